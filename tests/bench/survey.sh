#!/usr/bin/env bash
# Prints the time and peak memory of `nvcc-shim survey` on growing trees, made of copies of the GPU cases' sources.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
shim=$(realpath "${SHIM:-build/nvcc-shim}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export NVCC_SHIM_GPUS=9.0
mapfile -t sources < <(find "$here/../gpu/cases" -name '*.cu' -o -name '*.h' -o -name '*.cpp' | sort)
mkdir "$work/part"
for ((i = 0; i < 1000; i++)); do
  source=${sources[i % ${#sources[@]}]}
  cp "$source" "$work/part/$i.${source##*.}"
done
mkdir "$work/tree"
echo 'all: ; nvcc -arch=sm_20 0.cu' >"$work/tree/Makefile"
for ((thousands = 1; thousands <= 100; thousands++)); do
  cp -r "$work/part" "$work/tree/$thousands"
  [[ $thousands =~ ^10*$ ]] || continue
  env time -q -o "$work/took" -f "a survey of ${thousands}000 files: %e s, %M KB" "$shim" survey "$work/tree" >/dev/null || true
  cat "$work/took"
done
