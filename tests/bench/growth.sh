#!/usr/bin/env bash
# Prints the processor time and peak memory of `nvcc-shim explain`, a link and the summary as one input grows.
# Needs a toolkit and GNU time.
set -euo pipefail
shim=$(realpath "${SHIM:-build/nvcc-shim}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_DATA_HOME=$work/data XDG_CACHE_HOME=$work/cache NVCC_SHIM_GPUS=9.0
runs=20

options() {
  seq -f '-DNAME_%.0f' "$1" >options
}

rules() {
  { echo rules: && seq "$1" | sed 's/.*/- {id: r&, reason: r, when: {option: -old&}, do: {drop: matched}}/'; } >.nvcc-shim.yaml
}

lines() {
  seq "$1" | sed 's/.*/__global__ void k&(float *v) { v[threadIdx.x] += &; }/' >a.cu
}

headers() {
  for i in $(seq "$1"); do
    seq -f "int f${i}_%.0f(int a);" 50 >"$i.h"
    echo "#include \"$i.h\""
  done >a.cu
}

# Prints the processor time and peak memory of one command.
measure_once() {
  env time -f '%U %S %M' -o time.txt "$@" >/dev/null 2>&1
  awk '{ printf " %.0f ms, %.1f MB |", ($1 + $2) * 1000, $3 / 1024 }' time.txt
}

# A link of C objects that all define the same variables.
common_symbols() {
  echo 'int shared, table[4];' >part.c && echo 'int main(void) { return 0; }' >main.c && gcc -c part.c main.c
  for i in $(seq "$1"); do cp part.o "part$i.o"; done
  measure_once "$shim" run -- gcc main.o part?*.o
}

journal_lines() {
  NVCC_SHIM_LOG=line "$shim" run -- nvcc -arch=sm_35 -E -x cu /dev/null >/dev/null 2>&1
  # shellcheck disable=SC2016 # for awk, and for the inner shell
  measure_once "$shim" run -- sh -c 'awk -v n="$0" "{ while (n--) print }" line >>"$NVCC_SHIM_JOURNAL"' "$1"
}

measure() {
  cd "$(mktemp -d -p "$work")"
  touch a.cu options
  "$1" "$2"
  local call=("$shim" explain -- -arch=sm_90 -optf options -c a.cu) TIMEFORMAT='%3U %3S' seconds kilobytes
  kilobytes=$(env time -f %M "${call[@]}" 2>&1 >/dev/null)
  seconds=$({ time for _ in $(seq $runs); do "${call[@]}" >/dev/null; done; } 2>&1)
  awk -v runs=$runs -v kb="$kilobytes" '{ printf " %.0f ms, %.1f MB |", ($1 + $2) * 1000 / runs, kb / 1024 }' <<<"$seconds"
}

"$shim" root >/dev/null
for input in options:200 rules:100 lines:1000 headers:100; do
  kind=${input%:*} usual=${input#*:}
  printf '| %s %s |' "$usual" "$kind"
  for factor in 1 10 100; do measure "$kind" $((usual * factor)); done
  echo
done
for input in common_symbols:200 journal_lines:10000; do
  kind=${input%:*} usual=${input#*:}
  printf '| %s %s |' "$usual" "${kind/_/ }"
  for factor in 1 10; do (cd "$(mktemp -d -p "$work")" && "$kind" $((usual * factor))); done
  echo
done
