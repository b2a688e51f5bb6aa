# What left the Runtime API, or changed in it.
format: 2
rules:
  - id: cuda-thread-calls
    reason: CUDA 13.0 removed cudaThreadSynchronize and the other cudaThread calls
    port: Write cudaDeviceSynchronize, cudaDeviceReset and so on
    dropped: "13.0"
    when:
      toolkits: ">=13.0"
      uses:
        - cudaThreadSynchronize
        - cudaThreadExit
        - cudaThreadSetLimit
        - cudaThreadGetLimit
        - cudaThreadSetCacheConfig
        - cudaThreadGetCacheConfig
      unless:
        uses:
          - $name cudaThreadSynchronize (
          - $name cudaThreadExit (
      error:
        - 'error*"cudaThread'
        - "error*'cudaThread"
      forecast: $uses
    do:
      headers:
        - {file: cuda_runtime_api.h, append: '#include "nvcc_shim/runtime_thread.h"'}

  - id: device-properties
    reason: CUDA 13.0 removed clockRate, computeMode and six other fields of cudaDeviceProp
    port: &port Ask cudaDeviceGetAttribute, as for cudaDevAttrClockRate
    dropped: "13.0"
    when:
      toolkits: ">=13.0"
      uses: &removed-fields
        - . clockRate
        - . memoryClockRate
        - . computeMode
        - . deviceOverlap
        - . kernelExecTimeoutEnabled
        - . maxTexture1DLinear
        - . singleToDoublePrecisionPerfRatio
        - . cooperativeMultiDeviceLaunch
        - -> clockRate
        - -> memoryClockRate
        - -> computeMode
        - -> deviceOverlap
        - -> kernelExecTimeoutEnabled
        - -> maxTexture1DLinear
        - -> singleToDoublePrecisionPerfRatio
        - -> cooperativeMultiDeviceLaunch
      also-uses: cudaDeviceProp
      unless:
        # Ported code keeps the attribute in a field of its own, under the old name.
        uses:
          - $name clockRate ;
          - $name clockRate =
          - $name memoryClockRate ;
          - $name memoryClockRate =
          - $name computeMode ;
          - $name computeMode =
          - $name deviceOverlap ;
          - $name deviceOverlap =
          - $name kernelExecTimeoutEnabled ;
          - $name kernelExecTimeoutEnabled =
      error:
        - 'error*"clockRate"'
        - 'error*"memoryClockRate"'
        - 'error*"computeMode"'
        - 'error*"deviceOverlap"'
        - 'error*"kernelExecTimeoutEnabled"'
        - 'error*"maxTexture1DLinear"'
        - 'error*"singleToDoublePrecisionPerfRatio"'
        - 'error*"cooperativeMultiDeviceLaunch"'
      forecast: $uses
    do:
      headers:
        - file: driver_types.h
          after: struct __device_builtin__ cudaDeviceProp
          find: int reserved[{}];
          with: |
            int reserved[{} - 8];
            #include "nvcc_shim/device_property_fields.h"
        - {file: cuda_runtime_api.h, append: '#include "nvcc_shim/device_properties.h"'}

  - id: device-properties-by-address
    reason: cudaGetDeviceProperties must fill the removed fields when it is called through a pointer too
    port: *port
    kind: safeguard
    when:
      toolkits: ">=13.0"
      tools: [nvcc, gcc]
      uses: ["cudaGetDeviceProperties ,", "cudaGetDeviceProperties ;", "cudaGetDeviceProperties )", "cudaGetDeviceProperties }"]
      also-uses: *removed-fields
    do:
      add: -DNVCC_SHIM_PROPERTIES_BY_ADDRESS

  - id: runtime-enums
    reason: CUDA 13.0 removed two device attributes
    port: Delete the lines that name the removed constants, or use the names that the header has now
    dropped: "13.0"
    when:
      toolkits: ">=13.0"
      uses: [cudaDevAttrCooperativeMultiDeviceLaunch, cudaDevAttrMaxTimelineSemaphoreInteropSupported]
      error:
        - 'error*"cudaDevAttrCooperativeMultiDeviceLaunch"'
        - 'error*"cudaDevAttrMaxTimelineSemaphoreInteropSupported"'
      forecast: $uses
    do:
      headers:
        - file: driver_types.h
          find: cudaDevAttrReserved96 = 96,
          with: |
            cudaDevAttrReserved96 = 96,
            #if !defined(cudaDevAttrCooperativeMultiDeviceLaunch) && !defined(NVCC_SHIM_HIDE_OLD_NAMES)
            cudaDevAttrCooperativeMultiDeviceLaunch = 96,
            #endif
            #if !defined(cudaDevAttrMaxTimelineSemaphoreInteropSupported) && !defined(NVCC_SHIM_HIDE_OLD_NAMES)
            cudaDevAttrMaxTimelineSemaphoreInteropSupported = 114,
            #endif

  - id: runtime-signatures
    reason: CUDA 12.0 and 13.0 changed the parameters of cudaMemPrefetchAsync, cudaMemAdvise and the graph calls
    port: Give the call the parameters that today's header declares
    when:
      toolkits: ">=12.0"
      uses:
        - cudaMemAdvise*
        - cudaMemPrefetchAsync*
        - cudaEventElapsedTime_v2
        - cudaGraphExecUpdate (
        - cudaGraphGetEdges*
        - cudaGraphNodeGetDepend*
        - cudaGraphAddDependencies*
        - cudaGraphRemoveDependencies*
        - cudaGraphAddNode*
        - cudaStreamGetCaptureInfo*
        - cudaStreamUpdateCaptureDependencies*
      error:
        - no suitable constructor exists to convert from*MemLocation
        - too few arguments in function call
        - too many arguments in function call
        - argument of type*is incompatible with parameter of type
        - identifier "cuda*_v2" is undefined
        - identifier "cuda*_v3" is undefined
      forecast:
        - cudaGraphExecUpdate ( $arg , $arg , $arg , $arg )
        - cudaGraphAddDependencies ( $arg , $arg , $arg , $arg )
        - cudaMemPrefetchAsync ( $arg , $arg , $arg )
        - cudaMemPrefetchAsync ( $arg , $arg , cudaCpuDeviceId
        - cudaMemAdvise ( $arg , $arg , $arg , cudaCpuDeviceId )
    do:
      add: -DNVCC_SHIM_OLD_OVERLOADS
      headers:
        - {file: cuda_runtime_api.h, append: '#include "nvcc_shim/runtime_signatures.h"'}

  - id: explicit-launch
    reason: CUDA 10.1 removed cudaConfigureCall, cudaSetupArgument and cudaLaunch
    port: Call cudaLaunchKernel
    dropped: "10.1"
    when:
      toolkits: ">=10.1"
      tools: [nvcc, gcc]
      uses: [cudaConfigureCall (, cudaSetupArgument (, cudaLaunch (]
      error:
        - identifier "cudaLaunch" is undefined
        - error*cudaConfigureCall
        - error*cudaSetupArgument
        - "error*'cudaLaunch'"
      warning:
        - implicit declaration of function 'cudaConfigureCall'
        - implicit declaration of function 'cudaSetupArgument'
        - implicit declaration of function 'cudaLaunch'
      forecast: $uses
    do:
      add: --pre-include=nvcc_shim/runtime_legacy.h

  - id: set-double
    reason: CUDA 13.0 removed cudaSetDoubleForDevice and cudaSetDoubleForHost
    port: &port-2 Delete the call
    dropped: "13.0"
    when:
      toolkits: ">=13.0"
      tools: [nvcc, gcc]
      uses: cudaSetDoubleFor*
      error: ['identifier "cudaSetDoubleFor*" is undefined', "error*'cudaSetDoubleFor"]
      warning: implicit declaration of function 'cudaSetDoubleFor
      forecast: $uses
    do:
      add: --pre-include=nvcc_shim/runtime_legacy.h

  - id: pointer-attributes
    reason: CUDA 11.0 removed memoryType and isManaged from cudaPointerAttributes
    port: Test the member type of cudaPointerAttributes, which is cudaMemoryTypeUnregistered for ordinary host memory
    dropped: "11.0"
    when:
      toolkits: ">=11.0"
      tools: [nvcc, gcc]
      uses: [. memoryType, -> memoryType, . isManaged, -> isManaged]
      also-uses: cudaPointerAttributes
      error:
        - '"cudaPointerAttributes" has no member'
        - "cudaPointerAttributes*has no member named"
      forecast: $uses
    do:
      add: --pre-include=nvcc_shim/pointer_attributes.h

  - id: sync-depth-limit
    reason: GPUs from 9.0 on refuse cudaLimitDevRuntimeSyncDepth, which no longer has anything to limit there
    port: *port-2
    kind: safeguard
    when:
      toolkits: ">=12.0"
      facts: old-code
      uses: cudaDeviceSetLimit ( cudaLimitDevRuntimeSyncDepth
    do:
      add: --pre-include=nvcc_shim/sync_depth.h

  - id: multi-device-launch
    reason: CUDA 13.0 removed cooperative launches across devices
    when:
      toolkits: ">=13.0"
      tools: [nvcc, gcc]
      uses: [cudaLaunchCooperativeKernelMultiDevice, this_multi_grid, multi_grid_group]
      error: [cudaLaunchCooperativeKernelMultiDevice, cudaLaunchParams, multi_grid]
      forecast: $uses
    do:
      hint: a cooperative launch across devices cannot be restored. CUDA 12.9 is the last toolkit that has it

  - id: profiler-initialize
    reason: CUDA 12.0 removed cudaProfilerInitialize
    when:
      toolkits: ">=12.0"
      tools: [nvcc, gcc]
      uses: cudaProfilerInitialize
      error: cudaProfilerInitialize
      forecast: $uses
    do:
      hint: >-
        cudaProfilerInitialize set up the command-line profiler, which is gone. Remove the call, or use CUDA 11.8, the
        last toolkit that has it
