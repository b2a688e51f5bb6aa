# Old programs that still build, and would compute something else. Each rule needs a sign of the code's age, and each
# header is off until its rule defines a macro.
format: 1
rules:
  - id: failed-launch
    reason: old programs often ignore a launch's error and go on with zeros, so the first failure of each kernel is printed
    toolkits: ">=10.0"
    port: Check cudaGetLastError() after each launch
    kind: safeguard
    since: "13.0"
    old: true
    os: linux
    incidental: true
    phase: compile
    uses: __global__
    # Only the host compiler's own options reach the stubs that nvcc writes.
    add: &report -Xcompiler=-DNVCC_SHIM_WATCH_LAUNCHES
    headers:
      - {file: &stubs crt/host_runtime.h, find: (void)cudaLaunchKernel(, with: NVCC_SHIM_LAUNCH cudaLaunchKernel(}
      - {file: *stubs, find: (void)__cudaLaunchKernel_helper(, with: NVCC_SHIM_LAUNCH __cudaLaunchKernel_helper(}
      - {file: *stubs, find: "__cudaRegisterFunction(handle, (const char*)funptr,", with: "__cudaRegisterFunction(handle, NVCC_SHIM_KERNEL((const char*)funptr),"}
      - {file: *stubs, append: '#include "../nvcc_shim/launches.h"'}

  - id: load-kernels-together
    reason: since CUDA 12.2 a kernel's first launch waits for those that are running, which may be waiting for it
    toolkits: ">=12.2"
    port: Call cudaFuncGetAttributes for each kernel before the first launch
    kind: safeguard
    old: true
    os: linux
    incidental: true
    phase: compile
    uses: [cudaStreamCreate*]
    also-uses: [volatile, atomicCAS, atomicExch]
    add: [*report, -Xcompiler=-DNVCC_SHIM_LOAD_KERNELS_TOGETHER]

  - id: pending-launches
    reason: since CUDA 12.0, launches from the device past 2048 pending ones are dropped, so the limit is raised
    toolkits: ">=12.0"
    port: Raise cudaLimitDevRuntimePendingLaunchCount with cudaDeviceSetLimit
    kind: safeguard
    old: true
    os: linux
    incidental: true
    phase: compile
    device-uses: <<<
    unless: cudaLimitDevRuntimePendingLaunchCount
    add: [*report, -Xcompiler=-DNVCC_SHIM_PENDING_LAUNCHES]

  - id: host-function-in-kernel
    reason: since CUDA 11.3, a kernel that reaches an inline host function through a __host__ __device__ one is emptied
    toolkits: ">=11.3"
    kind: safeguard
    since: "12.0"
    old: true
    incidental: true
    uses: __host__
    warning: "calling a __host__ function(*) from a __host__ __device__ function"
    add: &inline-early -Xcicc=--fe-inlining
  - id: host-function-in-kernel-unwarned
    reason: an old command hides the warning that a kernel reaches a host function, which since CUDA 11.3 empties it
    toolkits: ">=11.3"
    kind: safeguard
    since: "12.0"
    old: true
    incidental: true
    option: -w
    uses: [__host__ __device__, __device__ __host__]
    add: *inline-early

  - id: pow-with-int
    reason: before C++11, pow with an int exponent multiplied and was exact; now (int)pow(2.0f, 11) is 2047 in a kernel
    toolkits: ">=9.0"
    port: Multiply in a loop, or shift, where the result must be exact
    kind: safeguard
    since: "11.0"
    old: true
    incidental: true
    phase: compile
    uses: pow (
    without-value: ["*++98", "*++03"]
    add: --pre-include=nvcc_shim/integer_powers.h

  - id: pointer-test-by-status
    reason: until CUDA 11.0 cudaPointerGetAttributes failed for ordinary host memory, and this code tells host memory by that failure
    toolkits: ">=11.0"
    port: Test the member type of cudaPointerAttributes, which is cudaMemoryTypeUnregistered for ordinary host memory
    kind: safeguard
    tools: [nvcc, gcc]
    old: true
    incidental: true
    uses: cudaPointerGetAttributes (
    unless: [cudaMemoryTypeUnregistered, cudaMemoryTypeDevice, cudaMemoryTypeHost, cudaMemoryTypeManaged]
    add: --pre-include=nvcc_shim/pointer_attributes.h

  - id: cufft-keeps-input
    reason: since CUDA 10.1 an inverse real transform in two or three dimensions overwrites its input, so it gets a copy
    toolkits: ">=10.1"
    port: Copy the input before the inverse transform if it is needed afterwards
    kind: safeguard
    since: "11.1"
    tools: [nvcc, gcc]
    old: true
    os: linux
    incidental: true
    uses: [CUFFT_C2R, CUFFT_Z2D, cufftExecC2R, cufftExecZ2D, cufftSetStream, cufftDestroy]
    add: -DNVCC_SHIM_CUFFT_KEEPS_INPUT
    headers:
      - file: cufft.h
        append: |
          #ifdef NVCC_SHIM_CUFFT_KEEPS_INPUT
          #include <nvcc_shim/cufft_input.h>
          #endif

  - id: cudnn-full-precision
    reason: since cuDNN 8 a convolution of floats is computed with 10 bits of mantissa, unless it is told otherwise
    toolkits: ">=11.0"
    port: Call cudnnSetConvolutionMathType with CUDNN_FMA_MATH
    kind: safeguard
    tools: [nvcc, gcc]
    old: true
    os: linux
    incidental: true
    uses: cudnnCreateConvolutionDescriptor
    unless: CUDNN_FMA_MATH
    add: -DNVCC_SHIM_CUDNN_FULL_PRECISION
    headers:
      - file: cudnn.h
        append: |
          #ifdef NVCC_SHIM_CUDNN_FULL_PRECISION
          #include <nvcc_shim/cudnn_full_precision.h>
          #endif

  - id: curand-old-order
    reason: since CUDA 11.0, cuRAND's MRG32k3a and MTGP32 give other numbers for the same seed
    toolkits: ">=11.0"
    port: Call curandSetGeneratorOrdering with CURAND_ORDERING_PSEUDO_LEGACY
    kind: meaning
    tools: [nvcc, gcc]
    os: linux
    incidental: true
    uses: [CURAND_RNG_PSEUDO_MRG32K3A, CURAND_RNG_PSEUDO_MTGP32]
    unless: CURAND_ORDERING_PSEUDO_LEGACY
    add: -DNVCC_SHIM_CURAND_OLD_ORDER
    headers:
      - file: curand.h
        append: |
          #ifdef NVCC_SHIM_CURAND_OLD_ORDER
          #include <nvcc_shim/curand_order.h>
          #endif
