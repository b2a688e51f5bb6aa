#!/usr/bin/env bash
# Runs the rules' examples against each other compiler, linker and toolkit that is installed. There, an example need only
# end as it should with its rule on: an older tool may not need the rule. `make test` has the usual tools.
#
# usage: [EXAMPLES='FILE.ini...'] compilers.sh [gcc9|gcc15|gcc16|clang|ld.gold|ld.lld|mold|TOOLKIT-VERSION]...
set -u
here=$(cd "$(dirname "$0")" && pwd)
toolkits=${TEST_TOOLKITS:-$here/../../build/toolkits}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
(($#)) || set -- gcc9 gcc15 gcc16 clang ld.gold ld.lld mold 12.0 12.9 13.2 13.5
read -ra examples <<<"${EXAMPLES-}"

# Puts the program $2 into the folder that goes first on PATH, under the name $1, with the arguments that follow.
stand_in() {
  local program
  program=$(command -v "$2") && printf '#!/bin/sh\nexec %q %s "$@"\n' "$program" "${*:3}" >"$bin/$1" && chmod +x "$bin/$1"
}

check() {
  local tool=$1 bin=$work/$1 options=(--other="$1" "--kind=run,shell,nvcc") report=$work/$1.report status=0
  mkdir "$bin"
  # CUDA 13.0 accepts neither, so nvcc keeps the usual g++.
  if [[ $tool == gcc16 || $tool == clang ]]; then
    NVCC_CCBIN=$(command -v g++) && export NVCC_CCBIN && options=(--other="$1" "--kind=run,shell")
  fi
  case $tool in
  gcc*) stand_in gcc "$toolkits/$tool/bin/gcc" && stand_in g++ "$toolkits/$tool/bin/g++" ;;
  clang) stand_in gcc "$toolkits/clang/bin/clang" && stand_in g++ "$toolkits/clang/bin/clang++" ;;
  ld.* | mold) options=(--other="$1" "--kind=run,shell") && stand_in ld "$tool" && stand_in gcc gcc "-B$bin" && stand_in g++ g++ "-B$bin" ;;
  *) options=(--other="$1" --toolkit="$tool") && [[ -x $toolkits/$tool/bin/nvcc ]] ;;
  esac || { echo "$tool: skipped, since it is not installed" && return; }
  PATH=$bin:$PATH "$here/check.py" "${options[@]}" "${examples[@]}" >"$report" || status=1
  grep -A8 '^not ok' "$report" | grep -v '^ok'
  echo "$tool: $(grep '^ok' "$report" | grep -vc '# skip') passed, $(grep -c '^not ok' "$report") failed, $(grep -c '# skip' "$report") skipped"
  ((status == 0)) || touch "$work/failed"
}

for tool in "$@"; do
  (($(jobs -rp | wc -l) < ${JOBS:-$(nproc)})) || wait -n
  check "$tool" &
done
wait
[[ ! -e $work/failed ]]
