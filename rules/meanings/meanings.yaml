# Old programs that still build, and would compute something else. Each rule needs a sign of the code's age, and each
# header is off until its rule defines a macro.
format: 2
rules:
  - id: failed-launch
    reason: old programs often ignore a launch's error and go on with zeros, so the first failure of each kernel is printed
    port: Check cudaGetLastError() after each launch
    kind: safeguard
    since: "13.0"
    when:
      toolkits: ">=10.0"
      facts: [linux, compile, old-code]
      uses: __global__
    do:
      # Only the host compiler's own options reach the stubs that nvcc writes.
      add: &report -Xcompiler=-DNVCC_SHIM_WATCH_LAUNCHES
      headers:
        - {file: &stubs crt/host_runtime.h, find: (void)cudaLaunchKernel(, with: NVCC_SHIM_LAUNCH cudaLaunchKernel(}
        - {file: *stubs, find: (void)__cudaLaunchKernel_helper(, with: NVCC_SHIM_LAUNCH __cudaLaunchKernel_helper(}
        - {file: *stubs, find: "__cudaRegisterFunction(handle, (const char*)funptr,", with: "__cudaRegisterFunction(handle, NVCC_SHIM_KERNEL((const char*)funptr),"}
        - {file: *stubs, append: '#include "../nvcc_shim/launches.h"'}

  - id: load-kernels-together
    reason: since CUDA 12.2 a kernel's first launch waits for those that are running, which may be waiting for it
    port: Call cudaFuncGetAttributes for each kernel before the first launch
    kind: safeguard
    when:
      toolkits: ">=12.2"
      facts: [linux, compile, old-code]
      uses: [cudaStreamCreate*]
      also-uses: [volatile, atomicCAS, atomicExch]
    do:
      add: [*report, -Xcompiler=-DNVCC_SHIM_LOAD_KERNELS_TOGETHER]

  - id: pending-launches
    reason: since CUDA 12.0, launches from the device past 2048 pending ones are dropped, so the limit is raised
    port: Raise cudaLimitDevRuntimePendingLaunchCount with cudaDeviceSetLimit
    kind: safeguard
    when:
      toolkits: ">=12.0"
      facts: [linux, compile, old-code]
      device-uses: <<<
      unless:
        uses: cudaLimitDevRuntimePendingLaunchCount
    do:
      add: [*report, -Xcompiler=-DNVCC_SHIM_PENDING_LAUNCHES]

  - id: host-function-in-kernel
    reason: since CUDA 11.3, a kernel that reaches an inline host function through a __host__ __device__ one is emptied
    kind: safeguard
    since: "12.0"
    when:
      toolkits: ">=11.3"
      facts: old-code
      any:
        - uses: __host__
          warning: "calling a __host__ function(*) from a __host__ __device__ function"
        # An old command may hide the warning.
        - option: -w
          uses: [__host__ __device__, __device__ __host__]
    do:
      add: -Xcicc=--fe-inlining

  - id: pow-with-int
    reason: before C++11, pow with an int exponent multiplied and was exact; now (int)pow(2.0f, 11) is 2047 in a kernel
    port: Multiply in a loop, or shift, where the result must be exact
    kind: safeguard
    since: "11.0"
    when:
      toolkits: ">=9.0"
      facts: [compile, old-code]
      uses: pow (
      unless:
        option: ["*++98", "*++03"]
    do:
      add: --pre-include=nvcc_shim/integer_powers.h

  - id: pointer-test-by-status
    reason: until CUDA 11.0 cudaPointerGetAttributes failed for ordinary host memory, and this code tells host memory by that failure
    port: Test the member type of cudaPointerAttributes, which is cudaMemoryTypeUnregistered for ordinary host memory
    kind: safeguard
    when:
      toolkits: ">=11.0"
      tools: [nvcc, gcc]
      facts: old-code
      uses: cudaPointerGetAttributes (
      unless:
        uses: [cudaMemoryTypeUnregistered, cudaMemoryTypeDevice, cudaMemoryTypeHost, cudaMemoryTypeManaged]
    do:
      add: --pre-include=nvcc_shim/pointer_attributes.h

  - id: cufft-keeps-input
    reason: since CUDA 10.1 an inverse real transform in two or three dimensions overwrites its input, so it gets a copy
    port: Copy the input before the inverse transform if it is needed afterwards
    kind: safeguard
    since: "11.1"
    when:
      toolkits: ">=10.1"
      tools: [nvcc, gcc]
      facts: [linux, old-code]
      uses: [CUFFT_C2R, CUFFT_Z2D, cufftExecC2R, cufftExecZ2D, cufftSetStream, cufftDestroy]
    do:
      add: -DNVCC_SHIM_CUFFT_KEEPS_INPUT
      headers:
        - file: cufft.h
          append: |
            #ifdef NVCC_SHIM_CUFFT_KEEPS_INPUT
            #include <nvcc_shim/cufft_input.h>
            #endif

  - id: cudnn-full-precision
    reason: since cuDNN 8 a convolution of floats is computed with 10 bits of mantissa, unless it is told otherwise
    port: Call cudnnSetConvolutionMathType with CUDNN_FMA_MATH
    kind: safeguard
    when:
      toolkits: ">=11.0"
      tools: [nvcc, gcc]
      facts: [linux, old-code]
      uses: cudnnCreateConvolutionDescriptor
      unless:
        uses: CUDNN_FMA_MATH
    do:
      add: -DNVCC_SHIM_CUDNN_FULL_PRECISION
      headers:
        - file: cudnn.h
          append: |
            #ifdef NVCC_SHIM_CUDNN_FULL_PRECISION
            #include <nvcc_shim/cudnn_full_precision.h>
            #endif

  - id: curand-old-order
    reason: since CUDA 11.0, cuRAND's MRG32k3a and MTGP32 give other numbers for the same seed
    port: Call curandSetGeneratorOrdering with CURAND_ORDERING_PSEUDO_LEGACY
    kind: meaning
    when:
      toolkits: ">=11.0"
      tools: [nvcc, gcc]
      facts: linux
      uses: [CURAND_RNG_PSEUDO_MRG32K3A, CURAND_RNG_PSEUDO_MTGP32]
      unless:
        uses: CURAND_ORDERING_PSEUDO_LEGACY
    do:
      add: -DNVCC_SHIM_CURAND_OLD_ORDER
      headers:
        - file: curand.h
          append: |
            #ifdef NVCC_SHIM_CURAND_OLD_ORDER
            #include <nvcc_shim/curand_order.h>
            #endif
