#!/usr/bin/env bash
# On a GPU: what each repair costs when the program runs.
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
# Builds repairs.cu for the target $2, and prints the times of the rules that match $1 with them and without.
compare_repairs() {
  local build=(nvcc -O2 -arch="$2" "$here/repairs.cu" -lcufft -lcurand -lcudnn)
  NVCC_SHIM_WRITTEN_FOR=7.5 "${build[@]}" -o "$work/with" &
  NVCC_SHIM_WRITTEN_FOR=7.5 NVCC_SHIM_DISABLE=${1//|/,} "${build[@]}" -o "$work/without"
  wait $!
  "$work/with" >"$work/with.txt"
  "$work/without" | paste "$work/with.txt" - |
    awk -v rules="$1" '$1 ~ rules { printf "%s: %s ms with the repair, %s ms without, %.2f times\n", $1, $2, $4, $2 / $4 }'
}
compare_repairs lockstep-volatile native
compare_repairs 'loads-past-l1|pow-with-int|cufft-keeps-input|curand-old-order|cudnn-full-precision' sm_35
nvcc -O2 -arch=sm_35 "$here/launches.cu" -o "$work/watched"
NVCC_SHIM_DISABLE=failed-launch nvcc -O2 -arch=sm_35 "$here/launches.cu" -o "$work/unwatched"
echo "a launch: $("$work/watched") microseconds with the watch for failures, $("$work/unwatched") without"
nvcc -O2 "$here/cusparse.cpp" -lcusparse -o "$work/cusparse"
"$work/cusparse"
if [[ -n ${ORACLE_TOOLKIT-} ]]; then
  "$here/../gpu/textures/compare.sh" build "$work/textures"
  "$here/../gpu/textures/compare.sh" benchmark "$work/textures"
fi
