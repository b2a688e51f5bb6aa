#!/usr/bin/env bash
# Runs TAP programs, .bats files and rule tables, as many at once as JOBS or the cores allow, and prints totals.
#
# usage: run.sh PROGRAM-OR-FILE...
set -u
# Tests run make themselves, and must not inherit this make's options or jobs.
unset MAKEFLAGS MFLAGS MAKELEVEL
here=$(cd "$(dirname "$0")" && pwd)
results=$(mktemp -d)
trap 'rm -rf "$results"' EXIT

run_one() {
  local report status=0
  report=$(mktemp "$results/XXXXXX")
  case $1 in
  *.bats) bats --tap --print-output-on-failure "$1" ;;
  *.ini) "$here/rules/check.py" "$1" ;;
  *) CMOCKA_MESSAGE_OUTPUT=TAP "$1" ;;
  esac >"$report" 2>&1 || status=$?
  # A crash or a syntax error reports no test of its own.
  if ((status)) && ! grep -q '^not ok' "$report"; then
    echo "not ok - $1 ended with status $status" >>"$report"
  fi
  printf '# %s (%d s)\n%s\n' "$1" "$SECONDS" "$(<"$report")"
}
export -f run_one
export results here

printf '%s\0' "$@" | xargs -0 -n1 -P"${JOBS:-$(nproc)}" bash -c 'run_one "$@"' run_one
awk '/^(not )?ok / && tolower($0) ~ /# skip/ { skipped++; next }
     /^ok / { passed++ }
     /^not ok / { failed++; print }
     END { printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped; exit failed || !(passed + skipped) }' \
  "$results"/*
