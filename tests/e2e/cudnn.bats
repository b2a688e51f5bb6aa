#!/usr/bin/env bats
# The calls of cuDNN 2 to 6, wherever cuDNN is installed. What they compute is checked by the GPU cases.
load helpers

setup() {
  isolate
  use_toolkit 13
  [[ -e $SHADOW/include/cudnn.h ]] || skip "needs cudnn.h"
  CASES=$REPO/tests/gpu/cases
  cat >old.c <<'END'
#include "cudnn.h"
#ifndef OWN_COPY
#error the build's own cuDNN was passed over
#endif
int f(cudnnFilterDescriptor_t filter, const int *sizes) {
  return cudnnSetFilterNdDescriptor(filter, CUDNN_DATA_FLOAT, 4, sizes) + CUDNN_CONVOLUTION_FWD_PREFER_FASTEST;
}
END
}

# A cuDNN of the build's own, in the folder $1.
copy_cudnn() {
  mkdir -p "$1"
  cp -L "$(dirname "$(realpath "$SHADOW/include/nvcc_shim/cudnn/cudnn_version.h")")"/cudnn*.h "$1"
  echo '#define OWN_COPY' >>"$1/cudnn.h"
}

@test "gcc and g++ get the old calls by themselves, with no warning" {
  local source language
  for source in cudnn-old-signatures/main.cu cudnn-numbered-names/main.c; do
    for language in c c++; do
      run -0 nvcc-shim run -- gcc -x "$language" -Wall -Wextra -Werror -fsyntax-only -I"$REAL_ROOT/include" "$CASES/$source"
      contains "$output" cudnn-old-
    done
  done
}

@test "the old calls are added to a cuDNN that -I, -isystem or CPATH names" {
  copy_cudnn "own cudnn"
  nvcc-shim run -- gcc -fsyntax-only -I"own cudnn" old.c
  nvcc-shim run -- g++ -fsyntax-only -isystem "own cudnn" old.c
  CPATH="$PWD/own cudnn" nvcc-shim run -- g++ -fsyntax-only old.c
  nvcc -x cu -ptx -I"own cudnn" old.c
}

@test "C gets a numbered name or an activation mode, of which it would only have warned" {
  local call
  for call in 'cudnnAddTensor_v3(0, 0, 0, 0, 0, 0, 0)' 'cudnnActivationForward(0, CUDNN_ACTIVATION_RELU, 0, 0, 0, 0, 0, 0)'; do
    printf '#include <cudnn.h>\nint f(void) { return %s; }\n' "$call" >a.c
    run -0 nvcc-shim run -- gcc -c a.c
    lacks "$output" warning
    lacks "$(nm -u a.o)" _v3
  done
  contains "$(nm -u a.o)" cudnnCreateActivationDescriptor
}

@test "with the pack, C may include cuda.h too, and the current forms still compile" {
  cat >current.c <<'END'
#include <cuda.h>
#include <cudnn.h>
int f(cudnnFilterDescriptor_t filter, cudnnActivationDescriptor_t activation) {
  return cudnnSetFilterNdDescriptor(filter, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NHWC, 4, (int[]){1, 2, 3, 4}) +
         cudnnActivationForward(0, activation, 0, 0, 0, 0, 0, 0);
}
END
  nvcc-shim run --with old-cudnn -- gcc -Wall -Werror -fsyntax-only -I"$REAL_ROOT/include" current.c \
    "$CASES/old-cudnn-pack-with-driver/main.c" "$CASES/cudnn-float-precision/main.c"
}

@test "current code gets no old form, and a plain mistake beside a cuDNN call still fails" {
  printf '#include <cudnn.h>\ndecltype(&cudnnSetFilterNdDescriptor) set = cudnnSetFilterNdDescriptor;\n' >a.cpp
  run -0 nvcc-shim run -- g++ -fsyntax-only a.cpp
  equals "$output" ""
  printf '#include <cudnn.h>\nint f() { return cudnnSetFilterNdDescriptor(0); }\n' >a.cpp
  run ! nvcc-shim run -- g++ -fsyntax-only a.cpp
  contains "$output" "a.cpp:2:"
}
