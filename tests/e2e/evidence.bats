#!/usr/bin/env bats
# Device code changes only on the compiler's evidence, and old code is found however it reaches nvcc.
# tests/lookalikes/ mixes the current programs here with many more.
load helpers

NEWER_BODY=$'__global__ void newer(int *v) {\n#if __CUDA_ARCH__ >= 750\n  *v = 123456;\n#endif\n}'

setup() {
  isolate
  use_toolkit 13
}

# The source on stdin gives plain nvcc's PTX with these options, and the shim says nothing.
is_left_alone() {
  cat >a.cu
  "$REAL_NVCC" "$@" -ptx a.cu -o plain.ptx
  run -0 nvcc "$@" -ptx a.cu -o shim.ptx
  lacks "$output" nvcc-shim:
  cmp plain.ptx shim.ptx
}

@test "old shuffles that are never compiled, and text like them, do not lower current code" {
  is_left_alone -arch=compute_90 <<'C'
#include <cstdio>
#include <nv/target>
template <class T> __device__ T unused(T x) { return __shfl_up(x, 1); }
__global__ void k(int *v) {
  NV_IF_ELSE_TARGET(NV_PROVIDES_SM_70, (*v = __shfl_xor_sync(~0u, *v, 1);), (*v = __shfl_xor(*v, 1);))
  if constexpr (sizeof *v == 2) asm("shfl.up.b32 %0, %0, 1, 0;" : "+r"(*v));
  printf("vote.any.total %d", *v);
}
C
}

@test "an #ifndef that defines another name is no include guard" {
  is_left_alone -arch=sm_90 <<'C'
__global__ void k(int *v) {
#ifndef __CUDACC_VER_MINOR__
#define HAS_NO_SYNC_SHUFFLES
  *v = __shfl_up(*v, 1);
#else
  *v = __shfl_up_sync(~0u, *v, 1);
#endif
}
C
}

@test "a project's own clockRate beside a cudaDeviceProp is no sign of old code" {
  is_left_alone <<C
struct Card { int warp = 0; int clockRate = -1; };
int speed(const cudaDeviceProp &device, Card card) { return device.warpSize * card.clockRate; }
$NEWER_BODY
C
}

@test "a host launch after a macro that takes __global__ is not a device launch" {
  is_left_alone -arch=sm_90 <<'C'
#define MAKE_CLEAR(kind) kind void clear(int *v) { *v = 0; }
MAKE_CLEAR(__global__)
void start(int *v) { clear<<<1, 1>>>(v); }
C
}

@test "a misspelt option does not lower the default architecture" {
  echo "$NEWER_BODY" >a.cu
  for option in -std=gnu++17 -Os --use-fast-math; do
    nvcc "$option" -ptx a.cu
    contains "$option $(<a.ptx)" 123456
  done
}

@test "a raised architecture keeps the branch that was asked for, or stops the build" {
  printf '%s\n' '__global__ void k(int *v) {' '#if __CUDA_ARCH__ / 100 == 2' '*v = 2;' '#elif __CUDA_ARCH__ / 100 == 3' \
    '*v = 3;' '#endif' '}' >a.cu
  nvcc -arch=sm_35 -ptx a.cu
  grep -q 'mov.*, 3;' a.ptx
  echo 'int built_for(cudaFuncAttributes found) { return found.ptxVersion; }' >>a.cu
  run ! nvcc -arch=sm_35 -ptx a.cu
  contains "$output" "nvcc-shim: error: a.cu"
}

@test "old code keeps lockstep behind a macro, a computed include, CR line ends, a large file and stdin" {
  echo '__global__ void sum(int *v) { __shared__ volatile int s[64]; s[*v] += s[*v + 16]; *v = s[0]; }' >sum.h
  { cat sum.h && echo 'void wait() { cudaThreadSynchronize(); }'; } >old.h
  { cat sum.h && printf '#define WAIT cudaThreadSynchronize\nvoid wait() { WAIT(); }\n'; } >macro.cu
  printf '#define OLD "old.h"\n#include OLD\n' >computed.cu
  { echo '// a comment' && cat old.h; } | tr '\n' '\r' >returns.cu
  { cat old.h && yes "// $(printf '%0100d' 0)" | head -n 90000; } >large.cu
  for source in macro.cu computed.cu returns.cu large.cu -; do
    nvcc -x cu -ptx "$source" -o a.ptx <old.h
    equals "$source $(grep '^.target' a.ptx)" "$source .target sm_60"
  done
}

@test "-cubin keeps one target when an old shuffle is repaired" {
  echo '__global__ void k(int *v) { *v = __shfl_up(*v, 1); }' >a.cu
  nvcc -arch=sm_90 -cubin a.cu
  grep -qa -e '-arch sm_90' a.cubin
}

@test "a link with no flags keeps the cubin that the shim chose for relocatable code" {
  write_kernel
  nvcc -arch=sm_35 -dc a.cu
  for gpus in 9.0 none; do
    NVCC_SHIM_GPUS=$gpus nvcc a.o -o "app-$gpus"
    grep -qa -e '-arch sm_90' "app-$gpus"
  done
}

@test "a lowering trial that fails for a passing cause does not cost later calls their lockstep" {
  export XDG_CACHE_HOME=$PWD/cache
  write_kernel
  mkdir broken
  printf '#!/bin/sh\ncase "$*" in *__CUDA_ARCH__=600*) exit 1 ;; esac\nexec %s "$@"\n' "$(command -v gcc)" >broken/gcc
  chmod +x broken/gcc
  PATH=$PWD/broken:$PATH run -0 nvcc -arch=sm_35 -ptx a.cu
  contains "$output" "does not let the shim lower"
  nvcc -arch=sm_35 -ptx a.cu
  grep -q '^.target sm_60' a.ptx
}
