#!/usr/bin/env bash
# Runs the examples of the rules that read a tool's messages against each other compiler, linker and toolkit that is
# installed. There, an example need only end as it should with its rule on: an older tool may not need the rule.
#
# usage: compilers.sh [gcc9|gcc15|gcc16|clang|ld.gold|ld.lld|mold|TOOLKIT-VERSION]...
set -u
here=$(cd "$(dirname "$0")" && pwd)
rules=$here/../../rules toolkits=${TEST_TOOLKITS:-$here/../../build/toolkits} status=0
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
(($#)) || set -- gcc9 gcc15 gcc16 clang ld.gold ld.lld mold 12.0 12.9 13.2 13.5

# Puts the program $2 into the folder that goes first on PATH, under the name $1.
stand_in() {
  local program
  program=$(command -v "$2") && printf '#!/bin/sh\nexec %q %s "$@"\n' "$program" "${3-}" >"$work/bin/$1" && chmod +x "$work/bin/$1"
}

for tool in "$@"; do
  rm -rf "${work:?}/bin" && mkdir "$work/bin"
  files=("$rules"/host/host-{dialects,includes,library}.ini) options=(--only-with --kind=run)
  case $tool in
  gcc*) stand_in gcc "$toolkits/$tool/bin/gcc" && stand_in g++ "$toolkits/$tool/bin/g++" ;;
  clang) stand_in gcc clang && stand_in g++ clang++ ;;
  ld.* | mold)
    files=("$rules/host/links.ini")
    stand_in ld "$tool" && stand_in gcc gcc "-B$work/bin" && stand_in g++ g++ "-B$work/bin"
    ;;
  *)
    files=("$rules"/{thrust,runtime,device-code,half,textures,driver}/*.ini) options=(--only-with --toolkit="$tool")
    [[ -x $toolkits/$tool/bin/nvcc ]]
    ;;
  esac || { echo "$tool: skipped, since it is not installed" && continue; }
  PATH=$work/bin:$PATH "$here/check.py" "${options[@]}" "${files[@]}" >"$work/report" || status=1
  grep -A8 '^not ok' "$work/report" | grep -v '^ok'
  echo "$tool: $(grep '^ok' "$work/report" | grep -vc '# skip') passed, $(grep -c '^not ok' "$work/report") failed, $(grep -c '# skip' "$work/report") skipped"
done
exit $status
