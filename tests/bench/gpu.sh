#!/usr/bin/env bash
# On a GPU: what lockstep and the watch for failed launches cost, and the speed of texture references.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
settings=$("${SHIM:-$here/../../build/nvcc-shim}" env)
eval "$settings"
nvcc -O2 -arch=native "$here/lockstep.cu" -o "$work/native" &
nvcc -O2 -arch=sm_35 "$here/lockstep.cu" -o "$work/lockstep"
wait $!
"$work/native" >"$work/native.txt"
"$work/lockstep" >"$work/lockstep.txt"
paste "$work/lockstep.txt" "$work/native.txt" |
  awk '{ printf "%s: %s ms in lockstep, %s ms without, %.2f times\n", $1, $2, $4, $2 / $4 }'
nvcc -O2 -arch=sm_35 "$here/launches.cu" -o "$work/watched"
NVCC_SHIM_DISABLE=failed-launch nvcc -O2 -arch=sm_35 "$here/launches.cu" -o "$work/unwatched"
echo "a launch: $("$work/watched") microseconds with the watch for failures, $("$work/unwatched") without"
nvcc -O2 "$here/cusparse.cpp" -lcusparse -o "$work/cusparse"
"$work/cusparse"
if [[ -n ${ORACLE_TOOLKIT-} ]]; then
  "$here/../gpu/textures/compare.sh" build "$work/textures"
  "$here/../gpu/textures/compare.sh" benchmark "$work/textures"
fi
