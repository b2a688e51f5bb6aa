#!/usr/bin/env bats
# Removed runtime, driver and device-code names, as far as can be seen without a GPU.

load helpers

cases=$BATS_TEST_DIRNAME/../gpu/cases
sources=$BATS_TEST_DIRNAME/apis

setup() {
  isolate
  use_toolkit 13
}

# Runs the host compiler $1 in dialect $2, with every warning fatal.
strictly() {
  local language=c
  [[ $2 != c++* ]] || language=c++
  "$1" -std="$2" -Wall -Wextra -Wshadow -Werror -pedantic -Wno-long-long -isystem "$SHADOW/include" -x "$language" "${@:3}"
}

@test "the removed fields and calls keep their meaning in C and C++, with no library" {
  gcc -I"$SHADOW/include" -c "$sources/mock_runtime.c"
  for dialect in c89 c11 c++98 c++20; do
    strictly gcc "$dialect" "$sources/old_meaning.c" -x none mock_runtime.o -o app
    ./app
  done
}

@test "cudaDeviceProp keeps its size and its layout" {
  cat >size.c <<'END'
#include <cuda_runtime_api.h>
unsigned long layout[] = {sizeof(struct cudaDeviceProp), offsetof(struct cudaDeviceProp, reserved)};
END
  equals "$(gcc -I"$SHADOW/include" -S size.c -o - | grep quad)" "$(gcc -I"$REAL_ROOT/include" -S size.c -o - | grep quad)"
}

@test "a project's own macro or function of a removed name wins" {
  for way in 1 2 3 4 5; do
    for dialect in c89 c99 c++98 c++17; do
      strictly gcc "$dialect" -Wno-shadow -DWAY="$way" "$sources/own_names.c" -o app
      ./app
    done
  done
}

@test "changed calls compile in their old and their current form" {
  for dialect in c89 c++98 c++20; do
    strictly gcc "$dialect" -fsyntax-only "$sources/changed_calls.c"
  done
  for dialect in c99 c++11; do
    strictly gcc "$dialect" -fsyntax-only -DCUDA_API_PER_THREAD_DEFAULT_STREAM "$sources/changed_calls.c"
  done
}

@test "the headers may be included inside extern \"C\"" {
  printf 'extern "C" {\n#include <cuda.h>\n#include <cuda_runtime_api.h>\n}\nint f() { return cudaThreadExit(); }\n' >a.cpp
  strictly g++ c++11 -fsyntax-only a.cpp
}

@test "current code is not reported, and can take the address of a changed call" {
  cat >a.cu <<'END'
#include <cuda.h>
auto advise = &cudaMemAdvise;
auto create = &cuCtxCreate;
struct Timing { int clockRate; cudaDeviceProp *device; };
__device__ float saturate(float x) { return x; }
__global__ void k(double *sum, Timing t) { atomicAdd(sum, saturate(t.clockRate)); }
int f(CUcontext *context) { return cuCtxCreate(context, nullptr, 0, 0); }
END
  run -0 nvcc -arch=sm_90 -c a.cu
  equals "$output" ""
}

@test "each old program builds, and the notice names its rules" {
  while read -r name rules; do
    run -0 nvcc -ptx -arch=sm_35 "$cases/$name/main.cu"
    for rule in $rules; do contains "$output" "$rule"; done
  done <<'END'
thread-synchronize cuda-thread-calls sync-depth-limit
deviceprop-fields device-properties
runtime-signatures runtime-signatures explicit-launch pointer-attributes
unprefixed-device-functions unprefixed-device-functions cudacc-ver dropped-headers
END
}

@test "a project's own atomicAdd is the one that is called" {
  run -0 nvcc -arch=sm_90 -ptx "$cases/atomicadd-double/main.cu"
  contains "$output" own-atomic-add
  run -1 grep -Eq '(atom|red).*add.f64' main.ptx
  grep -q 'atom.*cas' main.ptx
}

@test "an atomicAdd for old targets only leaves the toolkit's to the others" {
  cat >a.cu <<'END'
#if __CUDA_ARCH__ < 600
__device__ double atomicAdd(double *, double) { return 0; }
#endif
__device__ float atomicAdd(float *, float) { return 0; }
__global__ void k(double *sum) { atomicAdd(sum, 1.0); }
END
  nvcc -arch=sm_90 -c --keep a.cu
  grep -Eq '(atom|red).*add.f64' a.ptx
}

@test "atomicAdd for double works on a target that is too low for the toolkit's" {
  use_toolkit 12
  run -0 nvcc -arch=sm_50 -ptx "$cases/atomicadd-double/toolkit.cu"
  contains "$output" atomic-add-double
  grep -q 'atom.*cas' toolkit.ptx
}

@test "an old Eigen gets __CUDACC_VER__ undefined, with a warning" {
  mkdir Eigen
  printf '#if defined __CUDACC_VER__ && __CUDACC_VER__ >= 70500\n#include "Half.h"\n#endif\n' >Eigen/Core
  echo 'namespace Eigen { struct half {}; int bits(half value) { return value.x; } }' >Eigen/Half.h
  echo '#include <Eigen/Core>' >a.cu
  run -0 nvcc -I. -ptx a.cu
  contains "$output" "tests of it see 0"
}

@test "a call that cannot be restored names the last toolkit that had it" {
  echo 'void f() { cudaLaunchCooperativeKernelMultiDevice(0, 2); }' >a.cu
  run ! nvcc -ptx a.cu
  contains "$output" "CUDA 12.9 is the last"
}

@test "kernels launched from another file or library link" {
  cp "$cases"/kernel-in-other-file/* .
  run -0 sh build.sh
  contains "$output" template-kernel-stubs
  [[ -x app ]]
}

@test "old code can launch an instance of a template kernel that another file's launch made" {
  printf 'template <class T> __global__ void fill(T *) {}\nvoid f(int *v) { fill<<<1, 1>>>(v); }\n' >made.cu
  printf 'template <class T> __global__ void fill(T *);\nint main() { fill<int><<<1, 1>>>(0); }\n' >main.cu
  nvcc -arch=sm_35 -c made.cu
  nvcc -arch=sm_35 main.cu made.o
}

@test "kernels that stay in their file leave the command alone" {
  cat >a.cu <<'END'
template <class T> __global__ void later(T *);
static __global__ void spare() {}
__global__ void __launch_bounds__(32) plain() {}
void f() { later<int><<<1, 1>>>(0); cudaLaunchKernel(plain, 1, 1, 0); }
template <class T> __global__ void later(T *) {}
template __global__ void later<int>(int *);
END
  equals "$(rules_for -arch=sm_90 -shared -Xcompiler -fPIC a.cu)" ""
  contains "$(rules_for -arch=sm_35 -c -Xcompiler -fPIC a.cu)" "template-kernel-stubs kernel-visibility"
}
