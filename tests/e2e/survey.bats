#!/usr/bin/env bats
# What survey foresees from reading a tree, and what rules and explain say.
load helpers

setup() {
  isolate
  use_toolkit 13
}

# The jq filter $1 applied to the survey of the working folder.
surveyed() {
  survives "$SHIM" survey --json | must jq -r "$1"
}

@test "it foresees each CUDA repair of the demo, builds nothing, and its command builds the demo" {
  cp "$REPO"/tests/demo/project/* .
  local before foreseen rule
  before=$(ls) foreseen=$(surveyed '.repairs[].rule')
  equals "$(ls)" "$before"
  contains "$(surveyed .written_for.evidence)" "the target sm_20 at Makefile:"
  NVCC_SHIM_LOG=$BATS_TEST_TMPDIR/log sh -c "$(surveyed .next)"
  [[ -x rowsums ]]
  for rule in $(jq -r 'select(.tool == "nvcc") | .edits[].rule' "$BATS_TEST_TMPDIR/log"); do contains "$foreseen" "$rule"; done
}

@test "a current project has nothing to repair, whatever lies in its comments and under its #if" {
  echo 'NVCC_FLAGS = -arch=sm_90 -std=c++17 # was -arch=sm_20' >Makefile
  printf '%s\n' '// cudaThreadSynchronize();' '#if CUDART_VERSION < 12000' 'texture<float> old;' '#endif' \
    '__global__ void sum(volatile int *v) { *v = __shfl_down_sync(~0u, *v, 1); }' >a.cu
  run -0 "$SHIM" survey
  contains "$output" "There is nothing to repair."
  lacks "$output" "need a look"
}

# shellcheck disable=SC2016 # for make and CMake
@test "a target that a build file keeps in a variable counts, and another number does not" {
  echo '__global__ void k() {}' >a.cu
  printf '%s\r\n' 'THREADS = 20' 'export CAP ?= 35' 'FLAGS = -arch=sm_$(CAP) -DTHREADS=$(THREADS)' >Makefile
  contains "$(surveyed .written_for.evidence)" "the target sm_35 at Makefile:2"
  sed -i s/35/90/ Makefile
  equals "$(surveyed '.repairs | length')" 0
  printf '%s\n' 'set(CAP 30)' 'set(FLAGS "-arch=compute_${CAP}")' >CMakeLists.txt
  contains "$(surveyed .written_for.evidence)" "the target sm_30 at CMakeLists.txt:1"
}

@test "a header that shows the project's age dates the sources too, and a copy of FindCUDA tells nothing" {
  echo 'texture<float> image;' >image.cuh
  printf '#include "image.cuh"\n__global__ void k(float *v) { *v = pow(*v, 3); }\n' >a.cu
  echo 'set(flags --device-emulation -D_DEVICEEMU)' >FindCUDA.cmake
  contains "$(surveyed '.repairs[].rule')" pow-with-int
  equals "$(surveyed '.refusals | length')" 0
}

@test "a refusal is foreseen with each place, and gives status 3" {
  printf '#include <nvgraph.h>\n' | tee one.cpp >two.cpp
  printf '__global__ void child() {}\n__global__ void k(int *v) { child<<<1, 1>>>(); cudaDeviceSynchronize(); *v = 1; }\n' >wait.cu
  run -3 "$SHIM" survey
  contains "$output" "one.cpp:1, two.cpp:1: nvGRAPH is not restored"
  contains "$output" "wait.cu:2: cudaDeviceSynchronize() in device code"
}

@test "what is missing comes with its install command" {
  use_fake_toolkit 13.0 75 90
  echo '#include <npp_not_installed.h>' >a.cu
  # shellcheck disable=SC2016 # for the shim
  echo 'rules: [{id: mine, reason: why, when: {includes: "npp_*", error: e, forecast: $uses}, do: {hint: it is missing, install: get it}}]' >.nvcc-shim.yaml
  echo 'for name, path in paths.iteritems(): pass' >setup.py
  contains "$(surveyed '.missing[].install')" "get it"
  contains "$(surveyed '.missing[].install')" "PATH=~/py27/bin:\$PATH nvcc-shim run -- sh -c 'python setup.py"
  touch npp_not_installed.h
  lacks "$(surveyed '.missing[].install')" "get it"
  unset NVCC_SHIM_TOOLKIT CUDA_HOME
  contains "$(NVCC_SHIM_GPUS=6.1 surveyed '.missing[].install')" cuda-version=12.9
}

@test "the next command has --written-for and --mount when they are due" {
  echo 'int kind = CURAND_RNG_PSEUDO_MTGP32;' >a.cu
  echo 'all: ; nvcc -arch=sm_35 a.cu' >Makefile
  equals "$(surveyed .next)" "nvcc-shim run --written-for RELEASE -- make"
  equals "$(surveyed '.results[].rule')" curand-old-order
  # shellcheck disable=SC2016 # for make
  echo 'CUDA := $(wildcard /usr/local/cuda-6.5)' >>Makefile
  equals "$(NVCC_SHIM_WRITTEN_FOR=11.2 surveyed .next)" "nvcc-shim run --mount -- make"
}

@test "a file as it was saved on Windows gives the same forecast" {
  printf 'all:\n\tnvcc -arch=sm_20 a.cu\n' >Makefile
  printf 'void wait() {\n  cudaThreadSynchronize();\n}\n' >a.cu
  local clean
  clean=$(surveyed .)
  sed -i 's/$/\r/' Makefile a.cu
  iconv -t UTF-16 a.cu -o a.cu
  equals "$(surveyed .)" "$clean"
}

@test "odd files cost a line at most, and their names stay text" {
  local name=$'odd \e[31m"\xff\n.cu'
  echo 'void wait() { cudaThreadSynchronize(); }' >"$name"
  head -c 100000 /dev/urandom >noise.h
  truncate -s 9M huge.h
  mkdir inner && ln -s .. inner/loop && ln -s self.h self.h && mkfifo pipe.cu
  run -0 "$SHIM" survey
  contains "$output" 'odd ?[31m"??.cu:1'
  contains "$output" "1 files or folders could not be read, such as huge.h"
  contains "$(surveyed '.repairs[].places[]')" $'odd \e[31m"'
}

@test "a folder that is not there is an error" {
  run -1 "$SHIM" survey missing
  contains "$output" "cannot survey missing"
}

@test "rules ID prints one rule in full, and every rule says how to do without it" {
  run -0 "$SHIM" rules Cuda-Thread-Calls
  contains "$output" "CUDA 13.0 removed cudaThreadSynchronize"
  contains "$output" 'error*"cudaThread'
  contains "$output" "cuda_runtime_api.h"
  contains "$output" "Write cudaDeviceSynchronize"
  run -1 "$SHIM" rules thread-calls
  contains "$output" "there are cuda-thread-calls"
  local id
  for id in $("$SHIM" rules | cut -d' ' -f1); do
    "$SHIM" rules "$id" | grep -qE 'for good|After a failure|stops the build' || equals "$id has no way out" ""
  done
}

@test "explain, given a build, says what it takes" {
  run -2 "$SHIM" explain -- make -j4
  contains "$output" "explain takes one compiler's command"
  contains "$output" "nvcc-shim run -- make -j4"
}

@test "a library that lies outside the toolkit is foreseen, and only then" {
  mkdir -p project apart && touch apart/curand.h
  echo 'all: ; nvcc -arch=sm_20 -c a.cu' >project/Makefile && echo '#include <curand.h>' >project/a.cu
  contains "$(CPATH=$PWD/apart must "$SHIM" survey project)" library-outside-toolkit
  lacks "$(CPATH='' must "$SHIM" survey project)" library-outside-toolkit
}

@test "old targets that a makefile keeps for old toolkits are no sign of age" {
  mkdir project && echo '__global__ void k() {}' >project/a.cu
  # shellcheck disable=SC2016 # for make
  printf '%s\n' 'ifeq ($(CUDA_MAJOR),13)' 'ARCH = -arch=sm_120' else 'ARCH = -arch=sm_35' endif >project/Makefile
  contains "$(must "$SHIM" survey project)" "nothing to repair"
  echo 'ARCH = -gencode arch=compute_35,code=sm_35 -gencode arch=compute_120,code=sm_120' >project/Makefile
  contains "$(must "$SHIM" survey project)" arch-too-old
}
