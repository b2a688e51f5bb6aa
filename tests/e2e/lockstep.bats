#!/usr/bin/env bats
# Which commands keep lockstep warps. tests/gpu/cases/lockstep-* check the sums.

load helpers

setup() {
  isolate
  use_toolkit 13
  write_kernel
  echo '__global__ void k(int *v) { *v = __shfl_down(*v, 1) + __ballot(*v); }' >shuffle.cu
  echo '__global__ void k(int *v) { __shared__ volatile int s[64]; s[*v] += s[*v + 1]; }' >idiom.cu
}

ptx_target() {
  must nvcc -ptx "$@" -o out.ptx 2>stderr
  sed -n 's/^\.target //p' out.ptx
}

@test "old targets lower the PTX target and the macros together, to 61 where 61 was asked for" {
  printf '#define IS(n) (__CUDA_ARCH_LIST__ == n && (!defined __CUDA_ARCH__ || __CUDA_ARCH__ == n))\n#if !IS(WANTED)\n#error\n#endif\n' >>a.cu
  equals "$(ptx_target -arch=sm_35 -DWANTED=600 a.cu)" sm_60
  equals "$(ptx_target -arch=sm_61 -DWANTED=610 a.cu)" sm_61
  contains "$(nvcc -ptx -arch=sm_35 -DWANTED=600 a.cu -o /dev/stdout)" ".target sm_60"
}

@test "on CUDA 12 the virtual architecture stays low and only the real one rises" {
  use_toolkit 12.9
  contains "$(arguments_for -arch=sm_90 -c shuffle.cu)" "arch=compute_60,code=sm_90"
  equals "$(rules_for -arch=sm_52 -c shuffle.cu)" ""
  NVCC_SHIM_QUIET=1 run -0 nvcc -arch=sm_90 -Werror all-warnings -c shuffle.cu
  equals "$output" ""
}

@test "the repair adds no warning, from a shadow whose path has a space" {
  root=$("$SHIM" root --at "$PWD/my shadow")
  NVCC_SHIM_QUIET=1 run -0 "$root/bin/nvcc" -arch=sm_75 -t2 -Werror all-warnings -c shuffle.cu
  equals "$output" ""
}

@test "old votes are found behind #if even when only PTX is made" {
  printf '#ifdef __CUDA_ARCH__\n#define VOTE(p) __any(p)\n#else\n#define VOTE(p) 0\n#endif\n__global__ void k(int *v) { *v = VOTE(*v); }\n' >vote.cu
  equals "$(ptx_target -arch=compute_75 vote.cu)" sm_60
}

@test "modern code gets none of it" {
  cat >modern.cu <<'C'
#if __CUDACC_VER_MAJOR__ < 9
#define DOWN(v) __shfl_down(v, 1)
#else
#define DOWN(v) __shfl_down_sync(~0u, v, 1)
#endif
#define __ballot(p) __ballot_sync(~0u, p)
static __device__ __forceinline__ int never_called(int p) { return __all(p); }
__device__ int __shfl_xor(int *v) { return __shfl_xor_sync(~0u, *v, 1); }
__global__ void k(int *v) { *v = DOWN(*v) + __ballot(*v) + __shfl_xor(v); } // __any(x)
C
  equals "$(ptx_target -arch=sm_80 modern.cu)" sm_80
  nvcc -arch=sm_80 -c modern.cu 2>>stderr
  lacks "$(cat stderr)" nvcc-shim:
  equals "$(rules_for -c idiom.cu)" ""
}

@test "a mixed list keeps lockstep only for a GPU that the dropped target would have served" {
  list=(-gencode "arch=compute_35,code=compute_35" -gencode "arch=compute_75,code=sm_75")
  contains "$(rules_for "${list[@]}" -c a.cu)" lockstep-mixed-list
  lacks "$(NVCC_SHIM_GPUS=7.5 rules_for "${list[@]}" -c a.cu)" lockstep
  lacks "$(rules_for -gencode arch=compute_35,code=sm_35 -arch=sm_80 -c a.cu)" lockstep
}

@test "an old-code repair brings lockstep with no architecture named" {
  contains "$(rules_for -G0 -c a.cu)" lockstep-default-arch
  lacks "$(rules_for -O -c a.cu)" lockstep
  lacks "$(rules_for -G0 -arch=sm_90 -c a.cu)" lockstep
  lacks "$(rules_for -O -arch=sm_90 -c idiom.cu)" lockstep
}

@test "a source that needs 7.0 as well builds, with the file and the risk named" {
  echo '__global__ void nap() { __nanosleep(1); }' >>idiom.cu
  lacks "$(rules_for -O -c idiom.cu)" lockstep
  run -0 nvcc -arch=sm_35 -c idiom.cu
  contains "$output" "warning: idiom.cu: the source needs compute capability 7.0 or later, so warps are not kept in lockstep"
  echo '__global__ void nap() { __nanosleep(1); }' >>shuffle.cu
  run ! nvcc -arch=sm_75 -c shuffle.cu
  contains "$output" "hint: shuffle.cu:1: the source has shuffles or votes without _sync"
}

@test "a toolkit on which the route fails gets a warning" {
  use_fake_toolkit 13.9 75 80 90
  sed -i 's/^\*)$/*) [[ $* != *--cicc-prefix* ]] || exit 1/' "$REAL_NVCC"
  run -0 nvcc -arch=sm_35 -c a.cu
  contains "$output" "a.cu: this toolkit does not let the shim lower the PTX target"
}

@test "lockstep code is never assembled without optimisation" {
  contains "$(arguments_for -arch=sm_35 -G -c a.cu)" -dopt=on
  contains "$(arguments_for -arch=sm_35 -Xptxas -v,-O0 -c a.cu)" "-Xptxas -v,-O1"
  lacks "$(arguments_for -arch=sm_80 -O -G -c a.cu)" -dopt
}

@test "Thrust's kernels start early only where they were compiled to wait" {
  cat >launch.cu <<'END'
#include <thrust/system/cuda/detail/core/triple_chevron_launch.h>
__global__ void kernel() {}
void launch() { thrust::cuda_cub::detail::triple_chevron(1, 1, 0, 0, true).doit_host(kernel); }
END
  early_launches() {
    must nvcc -O2 -c launch.cu "$@" && nm -u launch.o | awk '/cudaLaunchKernelExC/ { count++ } END { print count + 0 }'
  }
  equals "$(early_launches -arch=sm_35)" 0
  equals "$(early_launches -arch=sm_80)" 0
  equals "$(early_launches -arch=sm_90)" 1
  equals "$(early_launches -gencode arch=compute_80,code=sm_80 -gencode arch=compute_90,code=sm_90)" 1
  equals "$(NVCC_SHIM_DISABLE=thrust-dependent-launch early_launches -arch=sm_35)" 1
  use_toolkit 12.9
  equals "$(early_launches -arch=sm_35)" 0
}

@test "a Thrust type that crosses files is named as the cause" {
  printf '#include <thrust/device_ptr.h>\nvoid take(thrust::device_ptr<int>) {}\n' >>shuffle.cu
  run -0 nvcc -arch=sm_80 -c shuffle.cu
  contains "$output" "shuffle.cu: lockstep changed the architecture in Thrust's and CUB's type names"
}

@test "a refused kernel leaves no object that the next make would take for a finished one" {
  cat >sum.cu <<'END'
__global__ void sum(int *v, int *flag) {
    __shared__ volatile int s[64];
    int t = threadIdx.x, mine = v[t];
    for (int round = 0; round < 99 && mine > atomicAdd(flag, 0); round++) mine -= 3;
    s[t] = mine;
    v[t] = s[t] + s[t + 1];
}
__global__ void nap() { __nanosleep(1); }
END
  NVCC_SHIM_GPUS=12.0 run -1 nvcc -arch=sm_120 -c sum.cu
  contains "$output" "relies on its warp running in step"
  run -1 nvcc -arch=sm_60 -dlto -dc sum.cu -o named.o
  contains "$output" "without -dlto"
  equals "$(find . -name '*.o')" ""
}
