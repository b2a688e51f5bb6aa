# Code that is compiled while the program runs. It never reaches nvcc, so the calls that compile it are wrapped, in a
# source that shows its age.
format: 1
rules:
  - id: nvrtc-old-code
    reason: NVRTC has lost the old targets, and with them lockstep warps and the shuffles and votes without _sync
    toolkits: ">=13.0"
    port: >-
      Give NVRTC the GPU's own architecture, and use __syncwarp and the _sync shuffles in the source that it compiles
    kind: safeguard
    uses: &calls [nvrtcCreateProgram (, nvrtcCompileProgram (, nvrtcGetPTX (]
    also-uses: &signs
      ['"compute_2"', '"compute_3"', '"compute_5"', '"compute_6"', '"compute_70"', '"compute_72"',
       '"=sm_2"', '"=sm_3"', '"=sm_5"', '"=sm_6"', '"=sm_70"', '"=sm_72"',
       '"__shfl("', '"__shfl_up("', '"__shfl_down("', '"__shfl_xor("', '"__ballot("', '"__any("', '"__all("',
       "cuCtxCreate ( $arg , $arg , $arg )", nvcc_shim_old_cuCtxCreate, cuDeviceComputeCapability (,
       cudaThreadSynchronize (, cudaThreadExit (]
    # A program that asks NVRTC for its targets chooses among them itself.
    unless: &current nvrtcGetSupportedArchs
    add: &wrapped -DNVCC_SHIM_OLD_NVRTC
    headers:
      - &wrappers
        file: nvrtc.h
        append: |
          #ifdef NVCC_SHIM_OLD_NVRTC
          #include "nvcc_shim/nvrtc_targets.h"
          #endif

  - id: nvrtc-old-code-host
    reason: NVRTC has lost the old targets, and with them lockstep warps and the shuffles and votes without _sync
    toolkits: ">=13.0"
    port: >-
      Give NVRTC the GPU's own architecture, and use __syncwarp and the _sync shuffles in the source that it compiles
    kind: safeguard
    tools: gcc
    option: &folders [-I, -isystem]
    value: &toolkit ["*cuda*", "*CUDA*", "*nvcc-shim*"]
    uses: *calls
    also-uses: *signs
    unless: *current
    add: *wrapped

  - id: nvrtc-lockstep
    reason: source for NVRTC shares values within a warp with no __syncwarp, so its PTX is kept in lockstep if it must be
    toolkits: ">=13.0"
    port: >-
      Wherever a thread reads what another in its warp has just written, put __syncwarp() between the write and the
      read. Only then raise -arch
    kind: safeguard
    tools: [nvcc, gcc]
    incidental: true
    uses: *calls
    also-uses: ['"__shared__ volatile"', '"volatile __shared__"', '"volatile float"', '"volatile int"', '"volatile double"',
                '"volatile unsigned"', '"volatile T"']
    unless: [*current, '"__syncwarp"']
    add: *wrapped

  - id: nvrtc-old-command
    reason: the command is for old code, whose NVRTC had the old targets and lockstep warps
    toolkits: ">=13.0"
    port: >-
      Give NVRTC the GPU's own architecture, and use __syncwarp and the _sync shuffles in the source that it compiles
    kind: safeguard
    old: true
    uses: *calls
    unless: *current
    add: *wrapped

  - id: nvrtc-old-code-12
    reason: NVRTC has lost the targets below 5.0, and takes shuffles and votes without _sync only below 7.0
    toolkits: ">=12.0 <13.0"
    port: >-
      Give NVRTC the GPU's own architecture, and use __syncwarp and the _sync shuffles in the source that it compiles
    kind: safeguard
    uses: *calls
    also-uses: &signs-12
      ['"compute_2"', '"compute_3"', '"=sm_2"', '"=sm_3"',
       '"__shfl("', '"__shfl_up("', '"__shfl_down("', '"__shfl_xor("', '"__ballot("', '"__any("', '"__all("']
    unless: *current
    add: *wrapped
    headers: [*wrappers]

  - id: nvrtc-old-code-12-host
    reason: NVRTC has lost the targets below 5.0, and takes shuffles and votes without _sync only below 7.0
    toolkits: ">=12.0 <13.0"
    port: >-
      Give NVRTC the GPU's own architecture, and use __syncwarp and the _sync shuffles in the source that it compiles
    kind: safeguard
    tools: gcc
    option: *folders
    value: *toolkit
    uses: *calls
    also-uses: *signs-12
    unless: *current
    add: *wrapped

  - id: jit-old-target
    reason: the source tells the driver to compile PTX for an old GPU, and the result would not run on this one
    toolkits: ">=12.0"
    port: Use CU_JIT_TARGET_FROM_CUCONTEXT
    kind: safeguard
    uses: &jit CU_JIT_TARGET
    also-uses: &old-targets [CU_TARGET_COMPUTE_10, CU_TARGET_COMPUTE_11, CU_TARGET_COMPUTE_12, CU_TARGET_COMPUTE_13,
                             CU_TARGET_COMPUTE_2*, CU_TARGET_COMPUTE_3*, CU_TARGET_COMPUTE_5*, CU_TARGET_COMPUTE_6*]
    unless: &new-targets [CU_TARGET_COMPUTE_8*, CU_TARGET_COMPUTE_9*]
    add: &for-context -DNVCC_SHIM_OLD_JIT_TARGET
    headers:
      - file: cuda.h
        append: |
          #ifdef NVCC_SHIM_OLD_JIT_TARGET
          #include "nvcc_shim/jit_target.h"
          #endif

  - id: jit-old-target-host
    reason: the source tells the driver to compile PTX for an old GPU, and the result would not run on this one
    toolkits: ">=12.0"
    port: Use CU_JIT_TARGET_FROM_CUCONTEXT
    kind: safeguard
    tools: gcc
    option: *folders
    value: *toolkit
    uses: *jit
    also-uses: *old-targets
    unless: *new-targets
    add: *for-context
