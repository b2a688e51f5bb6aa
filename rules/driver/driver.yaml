# What left the Driver API, or changed in it.
format: 2
rules:
  - id: context-create
    reason: CUDA 13.0 gave cuCtxCreate a fourth parameter, and changed the prefetch, capture and graph calls
    port: Write cuCtxCreate(&context, NULL, flags, device)
    dropped: "13.0"
    when:
      toolkits: ">=13.0"
      uses:
        - cuCtxCreate ( $arg , $arg , $arg )
        - cuMemPrefetchAsync ( $arg , $arg , $arg , $arg )
        - nvcc_shim_old_cuCtxCreate # as the preprocessor leaves it
      unless:
        uses: cuCtxCreate_v4
    do:
      headers:
        - &signatures {file: cuda.h, append: '#include "nvcc_shim/driver_signatures.h"'}

  - id: driver-signatures
    reason: CUDA 12.0 changed the parameters of cuGraphInstantiate, cuGraphExecUpdate and cuGetProcAddress
    port: &port Give the call the parameters that today's header declares
    when:
      toolkits: ">=12.0"
      uses:
        - cuGraphInstantiate ( $arg , $arg , $arg , $arg , $arg )
        - cuGraphExecUpdate ( $arg , $arg , $arg , $arg )
        - cuGetProcAddress ( $arg , $arg , $arg , $arg )
    do:
      headers:
        - *signatures

  - id: driver-memory-advice
    reason: CUDA 13.0 made cuMemAdvise take a location instead of a device
    port: *port
    when:
      toolkits: ">=13.0"
      uses: cuMemAdvise (
      error: no suitable constructor exists to convert from*CUmemLocation
    do:
      add: -DNVCC_SHIM_OLD_OVERLOADS

  - id: driver-enums
    reason: the driver's header no longer names the targets below 3.0, nor one device attribute
    port: Delete the lines that name the removed constants, or use the names that the header has now
    dropped: "12.0"
    when:
      toolkits: ">=12.0"
      uses:
        - CU_TARGET_COMPUTE_10
        - CU_TARGET_COMPUTE_11
        - CU_TARGET_COMPUTE_12
        - CU_TARGET_COMPUTE_13
        - CU_TARGET_COMPUTE_20
        - CU_TARGET_COMPUTE_21
        - CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS
      error:
        - 'error*"CU_TARGET_COMPUTE_'
        - 'error*"CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS"'
      forecast: $uses
    do:
      headers:
        - {file: cuda.h, append: '#include "nvcc_shim/driver_enums.h"'}

  - id: driver-pointer-types
    reason: CUDA 13.0 removed the PFN_ types that have no version, so they are restored with the calls that they were for
    port: Use the PFN_ type that has a version, and ask for that same version with cudaGetDriverEntryPointByVersion
    when:
      toolkits: ">=13.0"
      tools: [nvcc, gcc]
      includes: cudaTypedefs.h
      error: ['identifier "PFN_{}" is undefined', "error: 'PFN_{}' *not ", "unknown type name 'PFN_{}'"]
    do:
      add: ["-DPFN_{}=__typeof__(&{})", --pre-include=nvcc_shim/entry_points.h]
