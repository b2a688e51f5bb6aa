#!/usr/bin/env bats
# What run says at the end of a build.
load helpers

setup() {
  isolate
  use_toolkit 13
  write_kernel
}

@test "the outcome leads; then come the repairs, the warnings, the first cause and the next step" {
  echo 'int kind = CURAND_RNG_PSEUDO_MTGP32;' | cat <(echo 'enum { CURAND_RNG_PSEUDO_MTGP32 };') - >random.cu
  echo '#include <nvgraph.h>' >graph.cpp
  echo 'int f() { return typo; }' >typo.cpp
  run -1 "$SHIM" run -- sh -c 'nvcc -arch=sm_35 -ptx a.cu; nvcc -arch=sm_35 -ptx random.cu; g++ -c graph.cpp; g++ -c typo.cpp'
  summary=${output#*$'nvcc-shim: the build failed\nnvcc-shim: repairs in this build:'}
  contains "$summary" $'\n  routine: arch-too-old (2)\n'
  contains "$summary" $'\n  lockstep-old-targets (2): '
  contains "$summary" $'warnings:\n  random.cu:1: '
  contains "$summary" "first cause of the failure: graph.cpp:1:10: fatal error: nvgraph.h"
  contains "${lines[-1]}" "next: graph.cpp:1: nvGRAPH is not restored"
  run -0 "$SHIM" run -- nvcc -arch=sm_35 -ptx random.cu
  contains "$output" $'these may change results:\n  random.cu:1: '
}

@test "a failed compile is reported though the script goes on, with a command that can be pasted" {
  mkdir 'my op'
  echo '#include "gone.h"' >'my op/glue.cc'
  run -0 "$SHIM" run -- sh -c 'nvcc -arch=sm_35 -ptx a.cu; cd my*; g++ -c glue.cc; true'
  contains "$output" "ended with status 0, but 1 of its compiles failed"
  contains "$output" "first cause of the failure: glue.cc:1"
  contains "$(eval "${lines[-1]}")" "-c glue.cc"
}

@test "a trial compile whose errors the build throws away is not blamed" {
  echo 'int f() { return optional_feature; }' >trial.cpp
  run -1 "$SHIM" run -- sh -c 'nvcc -arch=sm_35 -ptx a.cu; g++ -c trial.cpp 2>/dev/null; exit 1'
  lacks "$output" optional_feature
}

@test "a failure that no rule mends costs one line, and a clean build none" {
  echo 'int f() { return typo; }' >typo.cpp
  run -1 "$SHIM" run -- g++ -c typo.cpp
  equals "$(grep nvcc-shim <<<"$output")" "nvcc-shim: the build failed, and no rule mends the compiler's error"
  run -0 "$SHIM" run -- nvcc -arch=sm_90 -ptx a.cu
  equals "$output" ""
}

@test "a restored name in a file that gcc compiles is named" {
  printf '#include <cuda_runtime.h>\nint wait(void) { return cudaThreadSynchronize(); }\n' >wait.c
  run -0 "$SHIM" run -- gcc -I"$REAL_ROOT/include" -c wait.c
  contains "$output" "cuda-thread-calls (1)"
}

@test "however many rules act, it fits a screen" {
  use_fake_toolkit 13.0 75 90
  local i options=()
  echo rules: >.nvcc-shim.yaml
  for ((i = 0; i < 40; i++)); do
    echo "  - {id: r$i, reason: why, toolkits: all, option: -old$i, drop: true, warn: mind}" >>.nvcc-shim.yaml
    options+=("-old$i")
  done
  run -0 "$SHIM" run -- sh -c 'nvcc -c a.cu "$@" 2>/dev/null' sh "${options[@]}"
  contains "$output" "r39 (1)"
  ((${#lines[@]} <= 24))
}

@test "it says when targets: local would save much, and only then" {
  use_fake_toolkit 13.0 75 80 86 90
  # shellcheck disable=SC2016 # for the inner shell
  local build='for i in 1 2 3 4 5; do nvcc -O -c a.cu "$@"; done' many=(-gencode=arch=compute_{75,80,86}",code=sm_90")
  contains "$("$SHIM" run -- sh -c "$build" sh "${many[@]}" 2>&1)" NVCC_SHIM_TARGETS=local
  run -0 "$SHIM" run -- sh -c "$build" sh -arch=sm_90
  lacks "$output" NVCC_SHIM_TARGETS
}

@test "a failure that has a hint is not also said to have no way out" {
  use_toolkit 13
  echo 'int main() {}' >a.cu
  run ! "$SHIM" run -- nvcc -arch=sm_35 a.cu -lcusolver_lapack_static
  contains "$output" "installed without that library"
  lacks "$output" "no rule mends"
}
