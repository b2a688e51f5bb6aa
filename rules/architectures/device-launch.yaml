# The program acts on these rules by their ids; docs/architectures.md says how.
format: 2
rules:
  - id: device-launch
    reason: a kernel that launches kernels needs relocatable code, the device runtime and compute capability 3.5
    port: &port Compile with -rdc=true, and link with nvcc and -lcudadevrt
    when:
      device-uses: [<<<, cudaLaunchDevice (, cudaGetParameterBuffer (, cudaMalloc (, cudaFree (, cudaMemcpyAsync (,
                    cudaMemsetAsync (, cudaGetLastError (, cudaPeekAtLastError (, cudaStreamCreateWithFlags (,
                    cudaEventCreateWithFlags (]
      error:
        - requires separate compilation mode
        - calling a __global__ function*is only allowed on the compute_35
        - Unresolved extern function 'cuda
        - Unresolved extern function '__cudaCDP2
      forecast: $uses

  - id: seal-object
    reason: an object whose kernels launch kernels needs a device link, which old builds lack, so the object gets one of its own
    port: *port
    when:
      facts: linux

  - id: device-synchronize
    reason: cudaDeviceSynchronize in device code exists only in the old device runtime, for GPUs below 9.0
    port: &port-2 Remove the call, and move any work after it into a kernel that is launched into cudaStreamTailLaunch
    when:
      toolkits: ">=12.0"
      device-uses: cudaDeviceSynchronize (
      error:
        - calling a __host__ function("cudaDeviceSynchronize") from a __
        - identifier "cudaDeviceSynchronize" is undefined in device code
        - cudaDeviceSynchronize*CUDA_FORCE_CDP1_IF_SUPPORTED
      forecast: $uses

  - id: device-synchronize-last
    reason: a grid ends only after its children, so a cudaDeviceSynchronize that nothing depends on is left out
    port: *port-2
    when:
      toolkits: ">=12.0"
    do:
      headers:
        - file: cuda_runtime.h
          append: |
            #ifdef NVCC_SHIM_NO_DEVICE_WAIT
            #include "nvcc_shim/device_wait.h"
            #endif
