# Thrust, CUB and libcu++.
format: 2
rules:
  - id: cccl-folder
    reason: CUDA 13.0 moved Thrust, CUB and libcu++ to include/cccl, where only nvcc looks by itself
    port: Add the toolkit's include/cccl to the host compiler's include path
    when:
      toolkits: ">=13.0"
    do:
      headers:
        - {file: thrust, link: cccl/thrust}
        - {file: cub, link: cccl/cub}
        - {file: cuda, link: cccl/cuda}

  # NVIDIA/cccl#9134. Lockstep and the architecture repairs put code for less than 9.0 on such GPUs.
  - id: thrust-dependent-launch
    reason: on a GPU of 9.0 or later, Thrust's sorts and transforms start a kernel too early if they were compiled for an older one, so they launch in order
    port: Nothing in the project has to change for this rule
    kind: safeguard
    when:
      toolkits: ">=13.0"
    do:
      headers:
        - file: &launcher cccl/thrust/system/cuda/detail/core/triple_chevron_launch.h
          prepend: "#include <nvcc_shim/dependent_launch.h>"
        - {file: *launcher, find: if (dependent_launch), with: if (dependent_launch && NVCC_SHIM_KERNELS_WAIT)}

  - id: thrust-scan-in-output-type
    reason: until CUDA 9.0 Thrust's scans added in the output's type; in a narrower input type the sums overflow
    port: Read the input through a transform_iterator that converts it to the output's type
    kind: safeguard
    since: "11.0"
    when:
      toolkits: ">=12.0"
      facts: old-code
      uses: [inclusive_scan*, exclusive_scan*, reduce_by_key]
      also-uses: thrust
    do:
      add: -DNVCC_SHIM_WIDE_SCANS
      headers:
        - {file: &scans thrust/detail/scan.inl, prepend: &widening "#include <nvcc_shim/thrust_widening.h>"}
        - file: *scans
          find: strip_const(exec)), first, last, result
          with: strip_const(exec)), NVCC_SHIM_WIDENED(first, result), NVCC_SHIM_WIDENED(last, result), result
        - {file: *scans, find: "first1, last1, first2, result", with: "first1, last1, NVCC_SHIM_WIDENED(first2, result), result"}
        - {file: &sums thrust/detail/reduce.inl, prepend: *widening}
        - file: *sums
          find: keys_last, values_first, keys_output, values_output
          with: keys_last, NVCC_SHIM_WIDENED(values_first, values_output), keys_output, values_output

  - id: thrust-dialect
    reason: this toolkit's Thrust, CUB and libcu++ need C++17
    when:
      toolkits: ">=13.0"
      option: -std
      value: [c++03, c++11, c++14]
      includes: &library-headers ["thrust/*", "cub/*", "cuda/*", "cooperative_groups*"]
      error: &needs-17 ["require* at least C++*17", "requires compiler and library support for the ISO C++ 2011"]
      forecast: $uses
    do:
      replace: c++17

  - id: thrust-dialect-gnu
    reason: this toolkit's Thrust, CUB and libcu++ need C++17, also in a file that g++ compiles
    when:
      toolkits: ">=13.0"
      tools: gcc
      option: -std
      value: ["*++98", "*++03", "*++0x", "*++11", "*++1y", "*++14"]
      includes: *library-headers
      error: *needs-17
    do:
      replace: gnu++17

  - id: thrust-host-dialect
    reason: this toolkit's Thrust, CUB and libcu++ need C++17 of the host compiler too
    when:
      toolkits: ">=13.0"
      option: -Xcompiler
      value: ["-std=*++98", "-std=*++03", "-std=*++0x", "-std=*++11", "-std=*++1y", "-std=*++14"]
      includes: *library-headers
      error: *needs-17
    do:
      drop: matched

  - id: thrust-dialect-14
    reason: this toolkit's Thrust and CUB no longer compile as C++03
    when:
      toolkits: ">=11.0 <13.0"
      option: -std
      value: c++03
      includes: *library-headers
      also-uses: [thrust, cub, "cuda ::"]
      error: error
    do:
      replace: c++14

  - id: thrust-names
    reason: CUDA 13.0's Thrust removed unary_function, binary_function, identity, not1 and not2
    port: Remove the base classes unary_function and binary_function, and use cuda::std::identity and thrust::not_fn
    when:
      toolkits: ">=13.0"
      tools: [nvcc, gcc]
      uses: [unary_function, binary_function, identity <, not1 (, not2 (, unary_negate, binary_negate]
      also-uses: thrust
      error:
        - '"thrust" has no member*ary_function"'
        - '"thrust" has no member*ary_negate"'
        - '"thrust" has no member*"identity"'
        - '"thrust" has no member "not'
        - ary_function is not a template
        - identifier "identity" is undefined
        - identifier "not1" is undefined
        - identifier "not2" is undefined
        - "'identity' is not a member of 'thrust'"
        - "'not?' is not a member of 'thrust'"
        - "ary_negate' in namespace 'thrust'"
        - "'identity' in namespace 'thrust'"
      forecast: ["thrust :: unary_function", "thrust :: binary_function", "thrust :: identity <", "thrust :: not1 (", "thrust :: not2 ("]
    do:
      add: --pre-include=nvcc_shim/thrust_names.h
      headers:
        - file: cccl/thrust/functional.h
          append: |
            #ifndef __CUDACC__
            #include <nvcc_shim/thrust_bases.h>
            #endif

  - id: thrust-includes
    reason: Thrust's headers no longer include each other as freely as they did
    port: Include the header of each algorithm that the source calls, such as <thrust/sort.h>
    when:
      toolkits: ">=11.0"
      tools: [nvcc, gcc]
      any:
        - uses: "thrust ::"
          also-uses: thrust # these errors are too common to go by alone, as they would after an incomplete scan
          error:
            ['no member "adjacent_difference', 'no member "all_of', 'no member "any_of', 'no member "none_of',
             'no member "binary_search', 'no member "lower_bound', 'no member "upper_bound', 'no member "equal',
             'no member "copy', 'no member "count', 'no member "device', 'no member "distance', 'no member "min',
             'no member "max', 'no member "fill', 'no member "find', 'no member "for_each', 'no member "gather',
             'no member "generate', 'no member "host', 'no member "inner_product', 'no member "constant_iterator',
             'no member "discard_iterator', 'no member "permutation_iterator', 'no member "reverse',
             'no member "zip_iterator', 'no member "make_', 'no member "merge', 'no member "pair', 'no member "partition',
             'no member "reduce', 'no member "remove', 'no member "replace', 'no member "inclusive_scan',
             'no member "exclusive_scan', 'no member "scatter', 'no member "seq', 'no member "set_', 'no member "sort',
             'no member "stable_', 'no member "is_sorted', 'no member "swap', 'no member "system_error',
             'no member "cuda_category', 'no member "transform', 'no member "tuple', 'no member "get', 'no member "tie',
             'no member "unique', 'no member "raw_pointer_cast', 'no member "plus', 'no member "minus',
             'no member "multiplies', 'no member "greater', 'no member "less', 'incomplete type*thrust',
                  "' is not a member of 'thrust'", "' in namespace 'thrust' does not name"]
        - uses: using namespace thrust
          also-uses: using namespace thrust
          error:
            - identifier "*" is undefined
            - "' was not declared in this scope"
    do:
      add: --pre-include=nvcc_shim/thrust_everything.h

  - id: thrust-pinned-allocator
    reason: CUDA 12.0's Thrust removed experimental::pinned_allocator
    port: &port-2 Use thrust::universal_host_pinned_allocator
    dropped: "12.0"
    when:
      toolkits: ">=13.0"
      includes: thrust/system/cuda/experimental/pinned_allocator.h
    do:
      headers:
        - {file: cccl/thrust/system/cuda/experimental/pinned_allocator.h, provide: moved/pinned_allocator.h}

  - id: thrust-pinned-allocator-12
    reason: CUDA 12.0's Thrust removed experimental::pinned_allocator
    port: *port-2
    dropped: "12.0"
    when:
      toolkits: ">=12.0 <13.0"
      includes: thrust/system/cuda/experimental/pinned_allocator.h
    do:
      headers:
        - {file: thrust/system/cuda/experimental/pinned_allocator.h, provide: moved/pinned_allocator.h}

  - id: thrust-async
    reason: CUDA 13.0's Thrust removed its asynchronous algorithms, futures and optional
    when:
      toolkits: ">=13.0"
      tools: [nvcc, gcc]
      includes: ["thrust/async/*", thrust/future.h, thrust/event.h, thrust/optional.h]
      error: ["thrust/async/*: No such file", "thrust/future.h: No such file", "thrust/event.h: No such file",
              "thrust/optional.h: No such file"]
      forecast: $uses
    do:
      hint: thrust::async, thrust::future and thrust::optional are not restored. CUDA 12.9 is the last toolkit that has them

  - id: cub-names
    reason: CUB removed its function objects (Sum, Max), its iterators and several small helpers
    port: &port-3 Use cuda::std::plus, cuda::maximum and Thrust's iterators
    when:
      toolkits: ">=12.1"
      uses: ["cub ::", using namespace cub]
      also-uses: cub
      error:
        - namespace "cub" has no member
        - identifier "CUB_*" is undefined
        - identifier "Sum" is undefined
        - identifier "Max" is undefined
        - identifier "Min" is undefined
        - identifier "*putIterator" is undefined
      forecast: ["cub :: Sum", "cub :: Max", "cub :: Min", "cub :: LaneId", "cub :: Int2Type", "cub :: TransformInputIterator",
                 "cub :: CountingInputIterator"]
    do:
      add: --pre-include=nvcc_shim/cub_names.h

  - id: cub-iterator-headers
    reason: CUDA 13.0's CUB removed the headers of four iterators
    port: *port-3
    when:
      toolkits: ">=13.0"
      includes:
        - cub/iterator/constant_input_iterator.cuh
        - cub/iterator/counting_input_iterator.cuh
        - cub/iterator/transform_input_iterator.cuh
        - cub/iterator/discard_output_iterator.cuh
    do:
      headers:
        - {file: cccl/cub/iterator/constant_input_iterator.cuh, provide: moved/cub_iterator.h}
        - {file: cccl/cub/iterator/counting_input_iterator.cuh, provide: moved/cub_iterator.h}
        - {file: cccl/cub/iterator/transform_input_iterator.cuh, provide: moved/cub_iterator.h}
        - {file: cccl/cub/iterator/discard_output_iterator.cuh, provide: moved/cub_iterator.h}
