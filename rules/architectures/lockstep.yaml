# The program acts on these rules by their ids; docs/results.md says how.
format: 2
signs:
  - id: lockstep-volta-features
    reason: the source uses features of compute capability 7.0 or later, so the whole file cannot be built for lockstep
    uses: [wmma, __nanosleep, __match_any_sync, __match_all_sync, __reduce_*, __grid_constant__, __cluster_dims__,
           __nv_bfloat16*, nv_bfloat16*, __nv_fp8*, __pipeline_*, memcpy_async, this_cluster, labeled_partition,
           NV_IF_TARGET, NV_IF_ELSE_TARGET, NV_DISPATCH_TARGET,
           'cuda :: barrier', 'cuda :: pipeline', 'cuda :: ptx', 'cuda :: latch', 'cuda :: counting_semaphore',
           'cuda :: binary_semaphore', '"mma."', '"ldmatrix"', '"cp.async"', '"mbarrier"', '"nanosleep"', '"redux.sync"',
           '"match.a"', '".acquire"', '".release"', '".relaxed"']
  - id: lockstep-dot-products
    reason: the source uses dot products, so its lockstep build must be for compute capability 6.1 and not 6.0
    uses: [__dp4a, __dp2a_lo, __dp2a_hi, '"dp4a."', '"dp2a."']

rules:
  - id: lockstep-old-targets
    reason: code for GPUs before compute capability 7.0 may count on a warp's threads running in step, so the shim keeps them in step
    port: &port >-
      Wherever a thread reads what another in its warp has just written, put __syncwarp() between the write and the
      read. Only then raise -arch
    kind: safeguard
    when:
      toolkits: ">=9.0"
  - id: lockstep-mixed-list
    reason: of the listed architectures, only a removed one below 7.0 would have served this GPU, so that code keeps its warps in step
    port: *port
    kind: safeguard
    when:
      toolkits: ">=9.0"
  - id: lockstep-default-arch
    reason: old code that names no architecture was built for one below 7.0, so it keeps its warps in step
    port: *port
    kind: safeguard
    when:
      toolkits: ">=13.0"

  - id: lockstep-intrinsics
    reason: shuffles and votes without _sync work only if the threads of a warp run in step
    port: >-
      Use __shfl_down_sync and its relatives, with a mask of the lanes that must take part. __activemask() is no such
      mask
    when:
      toolkits: ">=9.0"
      device-uses: [__shfl (, __shfl_up (, __shfl_down (, __shfl_xor (, __ballot (, __any (, __all (, ballot (, any (, all (,
                    '"shfl.up."', '"shfl.down."', '"shfl.bfly."', '"shfl.idx."',
                    '"vote.ballot."', '"vote.any."', '"vote.all."', '"vote.uni."']
      unless:
        uses: [$name __shfl (, $name __shfl_up (, $name __shfl_down (, $name __shfl_xor (, $name __ballot (,
               $name __any (, $name __all (, ballot (, any (, all (]
      error:
        - identifier "__shfl" is undefined
        - identifier "__shfl_up" is undefined
        - identifier "__shfl_down" is undefined
        - identifier "__shfl_xor" is undefined
        - function*"__shfl" matches
        - function*"__shfl_up" matches
        - function*"__shfl_down" matches
        - function*"__shfl_xor" matches
        - without '.sync' is not supported
      forecast: $uses

  # These texts are the reports of the shim's own step in front of ptxas, which reads the PTX.
  - id: lockstep-volatile
    reason: a kernel shares values within a warp with no __syncwarp, after a loop in which the warp may part
    port: *port
    kind: safeguard
    when:
      toolkits: ">=9.0"
      uses: [volatile, __activemask, '"activemask"']
      warning: "nvcc-shim step: kept lockstep in {}"

  - id: lockstep-unreached
    reason: in a cubin for 10.0 or later the shim cannot keep one kernel's warps in step, so it builds the whole file that way or stops
    port: *port
    kind: safeguard
    when:
      toolkits: ">=9.0"
      warning: "nvcc-shim step: cannot keep lockstep in {}"

  - id: lockstep-linked
    reason: relocatable code would lose its lockstep warps in a link with newer code or with the device runtime
    port: *port
    kind: safeguard
    when:
      toolkits: ">=9.0"

  - id: loads-past-l1
    reason: an old kernel waits for another block, and then reads with plain loads, which GPUs now keep in a stale cache
    port: Read the shared data through a volatile pointer, or with __ldcg
    kind: safeguard
    since: "11.0"
    when:
      toolkits: ">=9.0"
      facts: old-code
      uses: [volatile, atomicCAS, atomicExch, atomicAdd, atomicOr]
      warning: "nvcc-shim step: sent loads past L1 in {}"

  # Measured on 9.0: without ptxas's optimiser, lanes that left a loop apart do not meet again, and sums go wrong.
  - id: lockstep-debug
    reason: unoptimised code loses lockstep, so -G keeps its debug information but is optimised
    kind: safeguard
    when:
      toolkits: ">=11.7"
      facts: [compile, rewritten, lockstep]
      option: -G
    do:
      add: -dopt=on
  - id: lockstep-assembler-level
    reason: code that ptxas does not optimise loses lockstep, so -O0 becomes -O1
    kind: safeguard
    when:
      toolkits: ">=9.0"
      facts: [rewritten, lockstep]
      option: -Xptxas
      value: [-O0, --opt-level=0]
    do:
      replace: -O1
