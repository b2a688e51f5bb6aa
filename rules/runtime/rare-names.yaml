# Removed names that few programs use, and the way out for those that are not restored.
format: 2
rules:
  - id: runtime-rare-forms
    reason: the runtime lost cudaDevicePropDontCare, and the old forms of three calls
    port: &port Give the call the parameters that today's header declares
    when:
      toolkits: ">=12.0"
      tools: [nvcc, gcc]
      uses:
        - cudaDevicePropDontCare
        - cudaGetDriverEntryPoint ( $arg , $arg , $arg )
        - cudaStreamGetCaptureInfo ( $arg , $arg , $arg )
        - cudaMemcpyBatchAsync ( $arg , $arg , $arg , $arg , $arg , $arg , $arg , $arg , $arg )
      error:
        - error*cudaDevicePropDontCare
        - error*cudaGetDriverEntryPoint
        - error*cudaStreamGetCaptureInfo
        - error*cudaMemcpyBatchAsync
        - too many arguments in function call
        - "error: cannot convert 'size_t*cudaStream_t"
    do:
      add: -DNVCC_SHIM_RUNTIME_FORMS
      headers:
        - file: cuda_runtime_api.h
          append: |
            #ifdef NVCC_SHIM_RUNTIME_FORMS
            #include "nvcc_shim/runtime_forms.h"
            #endif

  - id: driver-rare-forms
    reason: the driver's header lost CU_TARGET_COMPUTE_101, and the old forms of two calls
    port: *port
    when:
      toolkits: ">=12.0"
      tools: [nvcc, gcc]
      uses:
        - CU_TARGET_COMPUTE_101*
        - cuStreamGetCaptureInfo ( $arg , $arg , $arg )
        - cuMemcpyBatchAsync ( $arg , $arg , $arg , $arg , $arg , $arg , $arg , $arg , $arg )
      error:
        - error*CU_TARGET_COMPUTE_101
        - error*cuStreamGetCaptureInfo
        - error*cuMemcpyBatchAsync
        - arguments in function call
        - "error: cannot convert 'size_t*CUstream"
    do:
      add: -DNVCC_SHIM_DRIVER_FORMS
      headers:
        - file: cuda.h
          append: |
            #ifdef NVCC_SHIM_DRIVER_FORMS
            #include "nvcc_shim/driver_forms.h"
            #endif

  - id: sdk-utility-headers
    reason: shrUtils.h, shrQATest.h and the OpenGL helpers came with the GPU Computing SDK and the old samples
    port: >-
      Replace the SDK's macros by a check of your own that prints cudaGetErrorString, or by helper_cuda.h from
      NVIDIA's cuda-samples
    when:
      includes: [shrUtils.h, shrQATest.h, cutil_gl_inline.h, cutil_gl_error.h, helper_cuda_gl.h]
    do:
      headers:
        - {file: shrUtils.h, provide: sdk/shrUtils.h}
        - {file: shrQATest.h, provide: sdk/shrQATest.h}
        - {file: cutil_gl_inline.h, provide: sdk/cutil_gl_inline.h}
        - {file: cutil_gl_error.h, provide: sdk/cutil_gl_error.h}
        - {file: helper_cuda_gl.h, provide: sdk/helper_cuda_gl.h}

  - id: sdk-helper-missing
    reason: the shim's stand-ins for the SDK's headers lack its rarer helpers
    when:
      tools: [nvcc, gcc]
      uses: [sdkCompareBin2Bin*, sdkDumpBin, cutComparePPM, shrComparePPM, shrComparePGM, shrLoadRawFile]
      error: ["error*sdkCompareBin2Bin", "error*sdkDumpBin", "error*cutComparePPM", "error*shrCompareP", "error*shrLoadRaw"]
    do:
      hint: >-
        the shim has no stand-in for this helper. Get NVIDIA's samples of the release that the project names, and put
        their common/inc on CPATH: it then takes the place of the shim's headers

  - id: cub-classes
    reason: CUB removed GridBarrier, DeviceSpmv and TexRefInputIterator
    port: Use cooperative groups for a barrier across the grid, and cuSPARSE for sparse products
    when:
      toolkits: ">=13.0"
      uses: [GridBarrier, GridBarrierLifetime, DeviceSpmv, TexRefInputIterator]
      error: ["error*GridBarrier", "error*DeviceSpmv", "error*TexRefInputIterator", "name followed by \"::\" must be a class"]
    do:
      add: --pre-include=nvcc_shim/cub_classes.h
      headers:
        - {file: cccl/cub/grid/grid_barrier.cuh, provide: moved/cub_class.h}
        - {file: cccl/cub/device/device_spmv.cuh, provide: moved/cub_class.h}
        - {file: cccl/cub/iterator/tex_ref_input_iterator.cuh, provide: moved/cub_class.h}

  - id: cub-debug-synchronous
    reason: CUDA 13.0's CUB removed the last parameter, debug_synchronous, of its device-wide calls
    when:
      toolkits: ">=13.0"
      uses: [DeviceReduce, DeviceScan, DeviceRadixSort, DeviceSelect, DevicePartition, DeviceHistogram,
             DeviceRunLengthEncode, DeviceSegmented*, DeviceMergeSort]
      error: ["argument types are: (*, __nv_bool)", "argument types are: (*, bool)", "argument types are: (*, const __nv_bool)"]
    do:
      hint: >-
        if this is a call of CUB with a flag after the stream, remove the flag: it was debug_synchronous, which has done
        nothing since CUDA 12.0. CUDA 12.9 is the last toolkit that takes it

  - id: thrust-result-type
    reason: Thrust's function objects no longer name their argument and result types
    when:
      toolkits: ">=13.0"
      uses: [result_type, argument_type, first_argument_type, second_argument_type]
      also-uses: thrust
      error: ['class "cuda::*" has no member "result_type"', 'class "cuda::*" has no member "*argument_type"']
    do:
      hint: >-
        Thrust's own function objects, such as maximum, no longer have this member. Use their value type in its place,
        or CUDA 12.9, the last toolkit that has it

  - id: removed-runtime-symbol
    reason: the shim restores removed runtime calls in headers, so an object that was compiled without them still fails
    when:
      toolkits: ">=10.1"
      tools: [nvcc, gcc]
      facts: linux
      error:
        - undefined reference to*cudaConfigureCall
        - undefined reference to*cudaSetupArgument
        - undefined reference to*cudaThreadSynchronize
        - undefined reference to*cudaThreadExit
        - undefined reference to*cudaBindTexture
        - undefined reference to*cudaUnbindTexture
        - undefined reference to*__cudaRegisterTexture
        - undefined reference to*__cudaRegisterSurface
        - undefined reference to*cudaProfilerInitialize
    do:
      hint: >-
        this toolkit's runtime no longer has that call. If the object or library was built with an older toolkit, build it
        again through the shim. If its source declares the call itself, include cuda_runtime.h instead; from Fortran,
        call cudaDeviceSynchronize and cudaDeviceReset in place of the cudaThread calls
