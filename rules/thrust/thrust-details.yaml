# Thrust's former internals, on which libraries such as CUSP are built.
format: 2
rules:
  - id: thrust-detail-headers
    reason: Thrust removed headers under detail/ that libraries such as CUSP include
    port: &port Use <type_traits> and <cstdint> in place of Thrust's internals
    when:
      toolkits: ">=13.0"
      includes: &headers
        - thrust/detail/cstdint.h
        - thrust/detail/integer_traits.h
        - thrust/detail/numeric_traits.h
        - thrust/detail/util/blocking.h
        - thrust/detail/type_traits/has_trivial_assign.h
        - thrust/system/cuda/detail/guarded_cuda_runtime_api.h
        - thrust/detail/minmax.h
    do:
      headers:
        - {file: cccl/thrust/detail/cstdint.h, provide: moved/thrust_detail.h}
        - {file: cccl/thrust/detail/integer_traits.h, provide: moved/thrust_detail.h}
        - {file: cccl/thrust/detail/numeric_traits.h, provide: moved/thrust_detail.h}
        - {file: cccl/thrust/detail/util/blocking.h, provide: moved/thrust_detail.h}
        - {file: cccl/thrust/detail/type_traits/has_trivial_assign.h, provide: moved/thrust_detail.h}
        - {file: cccl/thrust/system/cuda/detail/guarded_cuda_runtime_api.h, provide: moved/thrust_detail.h}
        - {file: cccl/thrust/detail/minmax.h, provide: moved/thrust_minmax.h}

  - id: thrust-detail-headers-12
    reason: Thrust removed headers under detail/ that libraries such as CUSP include
    port: *port
    when:
      toolkits: ">=12.1 <13.0"
      includes: *headers
    do:
      headers:
        - {file: thrust/detail/cstdint.h, provide: moved/thrust_detail.h}
        - {file: thrust/detail/integer_traits.h, provide: moved/thrust_detail.h}
        - {file: thrust/detail/numeric_traits.h, provide: moved/thrust_detail.h}
        - {file: thrust/detail/util/blocking.h, provide: moved/thrust_detail.h}
        - {file: thrust/detail/type_traits/has_trivial_assign.h, provide: moved/thrust_detail.h}
        - {file: thrust/system/cuda/detail/guarded_cuda_runtime_api.h, provide: moved/thrust_detail.h}
        - {file: thrust/detail/minmax.h, provide: moved/thrust_minmax.h}

  - id: thrust-detail-names
    reason: Thrust removed type traits and macros that libraries such as CUSP use
    port: *port
    when:
      toolkits: ">=12.1"
      tools: [nvcc, gcc]
      uses: ["thrust :: detail ::", "thrust :: null_type", THRUST_DEPRECATED, __thrust_*]
      error:
        - namespace "thrust::*detail" has no member
        - '"thrust" has no member "null_type"'
        - identifier "THRUST_DEPRECATED" is undefined
        - identifier "__thrust_*" is undefined
        - "error: *namespace 'thrust::*detail'"
        - "error: * is not a member of 'thrust::*detail'"
        - "error: 'null_type' *'thrust'"
    do:
      add: -DNVCC_SHIM_THRUST_DETAILS
      headers:
        - file: cccl/thrust/detail/config.h
          append: &details |
            #ifdef NVCC_SHIM_THRUST_DETAILS
            #include <nvcc_shim/thrust_details.h>
            #endif
        - {file: thrust/detail/config.h, append: *details}

  - id: thrust-detail-missing
    reason: Thrust removed most of its former internals
    when:
      toolkits: ">=9.0"
      includes: ["thrust/detail/*", "thrust/system/cuda/detail/*", "thrust/iterator/detail/*"]
      error: "thrust/*detail/*: No such file"
    do:
      hint: >-
        this header was one of Thrust's internals, and is not restored. Use a release of the library that includes it
        which was made for CUDA 9.0 or later (for CUSP, the branch cuda10 or release 0.6), or put the Thrust that it was
        written for on the include path
