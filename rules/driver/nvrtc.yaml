# Code that is compiled while the program runs. It never reaches nvcc, so the calls that compile it are wrapped, in a
# source that shows its age.
format: 2
rules:
  - id: nvrtc-old-code
    reason: NVRTC has lost the old targets, and with them lockstep warps and the shuffles and votes without _sync
    port: &port >-
      Give NVRTC the GPU's own architecture, and use __syncwarp and the _sync shuffles in the source that it compiles
    kind: safeguard
    when:
      toolkits: ">=13.0"
      uses: &calls [nvrtcCreateProgram (, nvrtcCompileProgram (, nvrtcGetPTX (]
      # A program that asks NVRTC for its targets chooses among them itself.
      unless:
        uses: &current nvrtcGetSupportedArchs
      any:
        - tools: [nvcc, gcc]
          also-uses:
            ['"compute_2"', '"compute_3"', '"compute_5"', '"compute_6"', '"compute_70"', '"compute_72"',
             '"=sm_2"', '"=sm_3"', '"=sm_5"', '"=sm_6"', '"=sm_70"', '"=sm_72"',
             '"__shfl("', '"__shfl_up("', '"__shfl_down("', '"__shfl_xor("', '"__ballot("', '"__any("', '"__all("',
             "cuCtxCreate ( $arg , $arg , $arg )", nvcc_shim_old_cuCtxCreate, cuDeviceComputeCapability (,
             cudaThreadSynchronize (, cudaThreadExit (]
        - facts: old-code
    do:
      add: &wrapped -DNVCC_SHIM_OLD_NVRTC
      headers:
        - &wrappers
          file: nvrtc.h
          append: |
            #ifdef NVCC_SHIM_OLD_NVRTC
            #include "nvcc_shim/nvrtc_targets.h"
            #endif

  - id: nvrtc-lockstep
    reason: source for NVRTC shares values within a warp with no __syncwarp, so its PTX is kept in lockstep if it must be
    port: >-
      Wherever a thread reads what another in its warp has just written, put __syncwarp() between the write and the
      read. Only then raise -arch
    kind: safeguard
    when:
      toolkits: ">=13.0"
      tools: [nvcc, gcc]
      uses: *calls
      also-uses: ['"__shared__ volatile"', '"volatile __shared__"', '"volatile float"', '"volatile int"', '"volatile double"',
                  '"volatile unsigned"', '"volatile T"']
      unless:
        uses: [*current, '"__syncwarp"']
    do:
      add: *wrapped

  - id: nvrtc-old-code-12
    reason: NVRTC has lost the targets below 5.0, and takes shuffles and votes without _sync only below 7.0
    port: *port
    kind: safeguard
    when:
      toolkits: ">=12.0 <13.0"
      tools: [nvcc, gcc]
      uses: *calls
      also-uses:
        ['"compute_2"', '"compute_3"', '"=sm_2"', '"=sm_3"',
         '"__shfl("', '"__shfl_up("', '"__shfl_down("', '"__shfl_xor("', '"__ballot("', '"__any("', '"__all("']
      unless:
        uses: *current
    do:
      add: *wrapped
      headers: [*wrappers]

  - id: jit-old-target
    reason: the source tells the driver to compile PTX for an old GPU, and the result would not run on this one
    port: Use CU_JIT_TARGET_FROM_CUCONTEXT
    kind: safeguard
    when:
      toolkits: ">=12.0"
      tools: [nvcc, gcc]
      uses: CU_JIT_TARGET
      also-uses: [CU_TARGET_COMPUTE_10, CU_TARGET_COMPUTE_11, CU_TARGET_COMPUTE_12, CU_TARGET_COMPUTE_13,
                               CU_TARGET_COMPUTE_2*, CU_TARGET_COMPUTE_3*, CU_TARGET_COMPUTE_5*, CU_TARGET_COMPUTE_6*]
      unless:
        uses: [CU_TARGET_COMPUTE_8*, CU_TARGET_COMPUTE_9*]
    do:
      add: -DNVCC_SHIM_OLD_JIT_TARGET
      headers:
        - file: cuda.h
          append: |
            #ifdef NVCC_SHIM_OLD_JIT_TARGET
            #include "nvcc_shim/jit_target.h"
            #endif
