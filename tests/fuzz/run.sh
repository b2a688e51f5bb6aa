#!/usr/bin/env bash
# Usage: run.sh FUZZER TARGET CORPUS [LIBFUZZER-OPTION...]
# Prints the number of executions, or the report. A failing input is saved beside CORPUS; once it is mended, add it to
# seeds/TARGET. To try one input: FUZZ_TARGET=TARGET FUZZER FILE
set -euo pipefail
fuzzer=$1 target=$2 corpus=$3
shift 3
here=$(dirname "$0")
seeds=("$here/seeds/$target")
mkdir -p "$corpus"

# The words that the program and its rules look for make the dictionary.
case $target in
command | options) sources=(wrapper/command/*.c rules/options/options.yaml) ;;
scanner | preprocessed) sources=(wrapper/observe/*.c rules/*/device-*.yaml rules/*/lockstep.yaml) ;;
forwarders) sources=(wrapper/shadow/forwarders.c) ;;
output) sources=(wrapper/decide/findings.c wrapper/observe/symbols.c rules/host/links.yaml) ;;
journal) sources=(wrapper/run/digest.c) ;;
messages) sources=(wrapper/faces/cmake_errors.c wrapper/faces/make.c wrapper/run/advice.c) ;;
cache) sources=(wrapper/machine/*.c) ;;
rules) sources=(wrapper/config/*.c) ;;
*) sources=(wrapper/observe/*.c) ;;
esac
grep -ohE '"[-A-Za-z0-9_#<>:=. ]{2,40}"|\b__[a-z_]+\b' "${sources[@]}" | sed -E 's/^__.*/"&"/' | sort -u >"$corpus.words"

if FUZZ_TARGET=$target "$fuzzer" -dict="$corpus.words" -max_len=4096 -timeout=120 -print_final_stats=1 \
  -artifact_prefix="$corpus-" "$@" "$corpus" "${seeds[@]}" 2>"$corpus.log"; then
  echo "$target: $(sed -n 's/^stat::number_of_executed_units: *//p' "$corpus.log") executions, no fault"
else
  tail -n 100 "$corpus.log"
  exit 1
fi
