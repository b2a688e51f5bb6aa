# What left the Runtime API, or changed in it.
format: 1
rules:
  - id: cuda-thread-calls
    reason: CUDA 13.0 removed cudaThreadSynchronize and the other cudaThread calls
    toolkits: ">=13.0"
    port: Write cudaDeviceSynchronize, cudaDeviceReset and so on
    forecast: true
    old-code: true
    uses:
      - cudaThreadSynchronize
      - cudaThreadExit
      - cudaThreadSetLimit
      - cudaThreadGetLimit
      - cudaThreadSetCacheConfig
      - cudaThreadGetCacheConfig
    unless:
      - $name cudaThreadSynchronize (
      - $name cudaThreadExit (
    error:
      - 'error*"cudaThread'
      - "error*'cudaThread"
    headers:
      - {file: cuda_runtime_api.h, append: '#include "nvcc_shim/runtime_thread.h"'}

  - id: device-properties
    reason: CUDA 13.0 removed clockRate, computeMode and six other fields of cudaDeviceProp
    toolkits: ">=13.0"
    port: Ask cudaDeviceGetAttribute, as for cudaDevAttrClockRate
    forecast: true
    old-code: true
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
    # Ported code keeps the attribute in a field of its own, under the old name.
    unless:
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
    toolkits: ">=13.0"
    port: Ask cudaDeviceGetAttribute, as for cudaDevAttrClockRate
    kind: safeguard
    tools: [nvcc, gcc]
    incidental: true
    uses: ["cudaGetDeviceProperties ,", "cudaGetDeviceProperties ;", "cudaGetDeviceProperties )", "cudaGetDeviceProperties }"]
    also-uses: *removed-fields
    add: -DNVCC_SHIM_PROPERTIES_BY_ADDRESS

  - id: runtime-enums
    reason: CUDA 13.0 removed two device attributes
    toolkits: ">=13.0"
    port: Delete the lines that name the removed constants, or use the names that the header has now
    forecast: true
    old-code: true
    uses: [cudaDevAttrCooperativeMultiDeviceLaunch, cudaDevAttrMaxTimelineSemaphoreInteropSupported]
    error:
      - 'error*"cudaDevAttrCooperativeMultiDeviceLaunch"'
      - 'error*"cudaDevAttrMaxTimelineSemaphoreInteropSupported"'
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
    toolkits: ">=12.0"
    port: Give the call the parameters that today's header declares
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
    # Code of this age was written for independent thread scheduling as often as not.
    incidental: true
    add: -DNVCC_SHIM_OLD_OVERLOADS
    headers:
      - {file: cuda_runtime_api.h, append: '#include "nvcc_shim/runtime_signatures.h"'}

  - id: explicit-launch
    reason: CUDA 10.1 removed cudaConfigureCall, cudaSetupArgument and cudaLaunch
    toolkits: ">=10.1"
    port: Call cudaLaunchKernel
    forecast: true
    old-code: true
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
    add: --pre-include=nvcc_shim/runtime_legacy.h

  - id: set-double
    reason: CUDA 13.0 removed cudaSetDoubleForDevice and cudaSetDoubleForHost
    toolkits: ">=13.0"
    port: Delete the call
    forecast: true
    old-code: true
    tools: [nvcc, gcc]
    uses: cudaSetDoubleFor*
    error: ['identifier "cudaSetDoubleFor*" is undefined', "error*'cudaSetDoubleFor"]
    warning: implicit declaration of function 'cudaSetDoubleFor
    add: --pre-include=nvcc_shim/runtime_legacy.h

  - id: pointer-attributes
    reason: CUDA 11.0 removed memoryType and isManaged from cudaPointerAttributes
    toolkits: ">=11.0"
    port: Test the member type of cudaPointerAttributes, which is cudaMemoryTypeUnregistered for ordinary host memory
    forecast: true
    tools: [nvcc, gcc]
    old-code: true
    uses: [. memoryType, -> memoryType, . isManaged, -> isManaged]
    also-uses: cudaPointerAttributes
    error:
      - '"cudaPointerAttributes" has no member'
      - "cudaPointerAttributes*has no member named"
    add: --pre-include=nvcc_shim/pointer_attributes.h

  - id: sync-depth-limit
    reason: GPUs from 9.0 on refuse cudaLimitDevRuntimeSyncDepth, which no longer has anything to limit there
    toolkits: ">=12.0"
    port: Delete the call
    kind: safeguard
    old: true
    uses: cudaDeviceSetLimit ( cudaLimitDevRuntimeSyncDepth
    add: --pre-include=nvcc_shim/sync_depth.h

  - id: multi-device-launch
    reason: CUDA 13.0 removed cooperative launches across devices
    toolkits: ">=13.0"
    forecast: true
    tools: [nvcc, gcc]
    uses: [cudaLaunchCooperativeKernelMultiDevice, this_multi_grid, multi_grid_group]
    error: [cudaLaunchCooperativeKernelMultiDevice, cudaLaunchParams, multi_grid]
    hint: a cooperative launch across devices cannot be restored. CUDA 12.9 is the last toolkit that has it

  - id: profiler-initialize
    reason: CUDA 12.0 removed cudaProfilerInitialize
    toolkits: ">=12.0"
    forecast: true
    tools: [nvcc, gcc]
    uses: cudaProfilerInitialize
    error: cudaProfilerInitialize
    hint: >-
      cudaProfilerInitialize set up the command-line profiler, which is gone. Remove the call, or use CUDA 11.8, the
      last toolkit that has it
