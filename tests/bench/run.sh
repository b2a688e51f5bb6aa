#!/usr/bin/env bash
# What the shim costs: for one call, and for whole compiles. docs/measurements.md has the method.
# usage: [ROUNDS=N] run.sh [calls] [hosts] [compiles] [targets] [survey]
set -eu
here=$(cd "$(dirname "$0")" && pwd)
rounds=${ROUNDS:-20}
cases=$here/../gpu/cases
shim=${SHIM:-$here/../../build/nvcc-shim}
toolkits=${TEST_TOOLKITS:-$here/../../build/toolkits}
for tool in hyperfine jq ccache /usr/bin/time; do
  command -v "$tool" >/dev/null || { echo "the benchmarks need the packages hyperfine, jq, ccache and time" >&2 && exit 1; }
done
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export LC_NUMERIC=C
export XDG_DATA_HOME=$work/data XDG_CACHE_HOME=$work/cache CCACHE_DIR=$work/ccache NVCC_SHIM_QUIET=1
real=$("$shim" explain --json -- --version | jq -r .nvcc)
cp "$cases/arch-sm20/main.cu" plain.cu

# Runs the commands in turn, $1 rounds of $2 runs, so that drift hits all alike. Prints a list of rounds, each with
# every command's best time in ms.
time_rounds() {
  local count=$1 runs=$2 round
  shift 2
  for ((round = 0; round < count; round++)); do
    hyperfine -N --style none --runs "$runs" --export-json "round$round.json" "$@" >/dev/null 2>&1
  done
  jq -s '[.[].results | map(.min * 1000)]' round*.json
  rm round*.json
}

best_times() {
  time_rounds "$@" | jq -r 'transpose | map(min) | @tsv'
}

# Prints the first command's median time, then its median ratio to each other command of the same round. One lucky run
# would decide a ratio of best times.
median_ratios() {
  time_rounds "$rounds" 1 "$@" |
    jq -r 'map([.[0], .[0] / .[1:][]]) | transpose | map(sort | .[length / 2 | floor]) | @tsv'
}

calls() {
  mkdir -p idle/bin
  cc -O2 "-DTARGET=\"$real\"" "$here/stand_in.c" -o idle/bin/nvcc
  cc -O2 "-DTARGET=\"$work/idle/bin/nvcc\"" "$here/bare_exec.c" -o bare
  cp "${real%/*}/nvcc.profile" idle/bin
  printf '#!/bin/bash\nexec "%s" "$@"\n' "$work/idle/bin/nvcc" >wrapper && chmod +x wrapper
  local nvcc link="-arch=sm_80 a.o -o app"
  nvcc=$(NVCC_SHIM_TOOLKIT=$work/idle "$shim" root)/bin/nvcc
  best_times 10 100 "idle/bin/nvcc $link" "./bare $link" "./wrapper $link" "ccache idle/bin/nvcc $link" "$nvcc $link" \
    "$nvcc -arch=sm_80 -c plain.cu" |
    awk '{ printf "added to a call, in ms: bare execv %.2f, bash wrapper %.2f, ccache %.2f, shim %.2f, shim with a scan %.2f\n",
           $2 - $1, $3 - $1, $4 - $1, $5 - $1, $6 - $1 }'
  /usr/bin/time -f "memory of a call: %M KB" "$nvcc" -arch=sm_80 a.o -o app
}

# What `run` adds: to any process, to a call of a compiler that does nothing, to sub-makes, and to a whole build.
hosts() {
  local i
  mkdir -p host/bin many
  echo 'int main(void) { return 0; }' >host/idle.c
  cc -O2 host/idle.c -o host/bin/gcc
  cp host/bin/gcc host/bin/idle
  export -f time_rounds best_times
  local timing='best_times 1 200 host/bin/idle "host/bin/gcc -O2 -c host/idle.c"'
  for ((i = 0; i < 20; i++)); do bash -c "$timing" && "$shim" run -- bash -c "$timing"; done | paste - - |
    awk '{ for (i = 1; i <= 4; i++) if (NR == 1 || $i < best[i]) best[i] = $i }
         END { printf "added under run: %.2f ms to a process, %.2f ms to a call of gcc\n", best[3] - best[1], best[4] - best[2] }'
  echo 'all: ; @:' >host/sub.mk
  # shellcheck disable=SC2016 # for make
  printf 'all: %s\nsub%%: ; @$(MAKE) -f sub.mk\n' "$(seq -f 'sub%g' 100 | xargs)" >host/Makefile
  median_ratios "$shim run -- make -s -C host" "make -s -C host" |
    awk '{ printf "100 sub-makes under run: %.0f ms, %.3f times\n", $1, $2 }'
  for ((i = 0; i < 40; i++)); do
    printf '#include <vector>\nint f%d(const std::vector<int> &v) { return v.at(%d); }\n' "$i" "$i" >"many/f$i.cpp"
  done
  # shellcheck disable=SC2016 # for make
  echo 'all: $(patsubst %.cpp,%.o,$(wildcard *.cpp))' >many/Makefile
  cp -r many many-plain
  printf '40 small files under run: %.3f times\n' \
    "$(rounds=$((rounds / 5)) cpu_ratio "$shim run -- make -sB -C many" "make -sB -C many-plain")"
}

# The median ratio of the first shell line's CPU time to the second's. They run at once on one core, so that whatever
# slows the machine slows both: taken in turns, compiles differ by more than the shim costs.
cpu_ratio() {
  local core round side
  core=$(awk -F'[^0-9]+' '/^Cpus_allowed_list/ { print $2 }' /proc/self/status)
  for ((round = 0; round <= rounds / 2; round++)); do
    for side in 1 2; do
      taskset -c "$core" hyperfine -N --style none --runs 1 --export-json "side$side.json" "sh -c '${!side}'" &
    done
    wait
    jq -s 'map(.results[0] | .user + .system) | .[0] / .[1]' side1.json side2.json
    rm side1.json side2.json
  done | jq -s 'sort | .[length / 2 | floor]'
}

# Label, arguments through the shim, arguments for plain nvcc.
compare() {
  printf '%s: %.3f times the hand fix\n' "$1" "$(cpu_ratio "$nvcc $2 -o shim.o" "$real $3 -o hand.o")"
}

compiles() {
  local nvcc native="-arch=sm_90 -c"
  export NVCC_SHIM_GPUS=9.0
  nvcc=$("$shim" root)/bin/nvcc
  printf '#ifdef OLD\n__global__ void old(int *v) { *v = __shfl(*v, 0); }\n#endif\n' | cat plain.cu - >might.cu
  sed 's/cudaGetLastError/cudaThreadSynchronize/' plain.cu >thread.cu
  sed 's/__shfl_down(/__shfl_down_sync(~0u, /' "$cases/lockstep-shuffle/main.cu" >fixed-shuffle.cu
  sed 's/atomicAdd(\(double\|sum\)/ownAdd(\1/' "$cases/atomicadd-double/main.cu" >fixed-atomic.cu
  nvcc=$real compare "plain nvcc against itself" "$native plain.cu" "$native plain.cu"
  compare "nothing to repair" "$native plain.cu" "$native plain.cu"
  compare "a flag repair" "-O $native plain.cu" "-O3 $native plain.cu"
  compare "an old architecture" "-arch=sm_35 -c plain.cu" "-gencode arch=compute_75,code=[sm_90,compute_75] -c plain.cu"
  compare "might need a repair, watched" "$native might.cu" "$native might.cu"
  compare "might need a repair, preprocessed" "-arch=compute_90 -c might.cu" "-arch=compute_90 -c might.cu"
  compare "a header repair" "$native thread.cu" "$native plain.cu"
  compare "a header repair, old architecture" "-arch=sm_35 -c thread.cu" "-gencode arch=compute_75,code=[sm_90,compute_75] -c plain.cu"
  compare "old shuffles" "$native $cases/lockstep-shuffle/main.cu" "-I$cases/lockstep-shuffle $native fixed-shuffle.cu"
  compare "a repair after a failed compile" "$native $cases/atomicadd-double/main.cu" "$native fixed-atomic.cu"
  NVCC_SHIM_WRITTEN_FOR=7.5 compare "old shuffles, with written-for" "$native $cases/lockstep-shuffle/main.cu" "-I$cases/lockstep-shuffle $native fixed-shuffle.cu"
  NVCC_SHIM_WRITTEN_FOR=7.5 compare "a header repair, with written-for" "$native thread.cu" "$native plain.cu"
  NVCC_SHIM_WRITTEN_FOR=7.5 compare "a repair after a failed compile, with written-for" "$native $cases/atomicadd-double/main.cu" "$native fixed-atomic.cu"
  compare "a sealed object" "$native $cases/cdp-no-rdc/main.cu" \
    "-arch=sm_90 -dc $cases/cdp-no-rdc/main.cu -o code.o && $real -arch=sm_90 -dlink code.o -lcudadevrt"
}

targets() {
  local nvcc real=$toolkits/12.9/bin/nvcc list=-Wno-deprecated-gpu-targets number
  [[ -x $real ]] || { echo "targets: skipped, since there is no CUDA 12.9 in $toolkits" && return; }
  export NVCC_SHIM_GPUS=9.0
  nvcc=$(NVCC_SHIM_TOOLKIT=$real "$shim" root)/bin/nvcc
  for number in 20 30 35 50 52 60 61; do list+=" -gencode arch=compute_$number,code=sm_$number"; done
  list+=" -gencode arch=compute_20,code=sm_21 -gencode arch=compute_61,code=compute_61 -c plain.cu"
  median_ratios "env NVCC_SHIM_TARGETS=local $nvcc $list" "env $nvcc $list" \
    "env $real -Wno-deprecated-gpu-targets -gencode arch=compute_61,code=sm_90 -c plain.cu" |
    awk '{ printf "targets: local %.0f ms, %.3f times plain nvcc for that target, and %.1f times as fast as keep\n", $1, $3, 1 / $2 }'
}

(($#)) || set -- calls hosts compiles targets survey
for part in "$@"; do
  case $part in
  calls) calls ;;
  hosts) hosts ;;
  compiles) compiles ;;
  targets) targets ;;
  survey) SHIM=$shim "$here/survey.sh" ;;
  *) echo "usage: run.sh [calls] [hosts] [compiles] [targets] [survey]" >&2 && exit 2 ;;
  esac
done
