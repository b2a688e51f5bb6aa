# Where today's Thrust, CUB and libcu++ collide with what a project has of its own.
format: 2
rules:
  - id: own-cub
    reason: the project has an old CUB of its own, whose use of Thrust would now bring in the toolkit's CUB too, so it is compiled without Thrust
    port: Delete the project's CUB, and include the toolkit's <cub/cub.cuh>
    when:
      toolkits: ">=11.0"
      uses: [CUB_NS_PREFIX]
      error: &two-cubs
        - The version of CUB in your include path is not compatible
        - CUB requires a definition of CUB_NS_QUALIFIER
        - "error: cub/*.cuh: No such file"
      forecast: $uses
    do:
      add: -DNVCC_SHIM_OWN_CUB
      headers:
        - file: cccl/thrust/version.h
          prepend: &unless-old-cub "#if !defined(NVCC_SHIM_OWN_CUB) || !defined(CUB_NS_PREFIX) || defined(CUB_NS_QUALIFIER)"
          append: "#endif"
        - {file: thrust/version.h, prepend: *unless-old-cub, append: "#endif"}

  - id: own-cub-beside-thrust
    reason: the source uses Thrust, which works only with the toolkit's CUB, so that one takes the place of the project's
    when:
      toolkits: ">=11.0"
      includes: [thrust/device_*, thrust/host_vector.h, thrust/sort.h, thrust/scan.h, thrust/reduce.h, thrust/copy.h,
                 thrust/transform*, thrust/execution_policy.h, thrust/extrema.h, thrust/unique.h, thrust/fill.h]
      error: *two-cubs
    do:
      add-first: -I$INCLUDE/nvcc_shim/toolkit_cub
      headers:
        - {file: nvcc_shim/toolkit_cub/cub, link: cccl/cub}
        - {file: nvcc_shim/toolkit_cub/cub, link: cub}
      hint: >-
        this file includes both Thrust and the project's own old CUB, and the two cannot be compiled together. Change the
        #include of CUB to <cub/cub.cuh>, which is the toolkit's

  - id: own-cuda-namespace
    reason: since CUDA 12.0 Thrust brings a global namespace cuda, and the source means another by that name
    port: Write the project's namespace in full, as in cv::cuda::GpuMat
    when:
      toolkits: ">=12.0"
      tools: [nvcc, gcc]
      uses: "cuda ::"
      also-uses: using namespace
      error: ['"cuda" is ambiguous', ".c??:*reference to 'cuda' is ambiguous", ".h*:*reference to 'cuda' is ambiguous"]
    do:
      add: --pre-include=nvcc_shim/own_cuda_namespace.h
      # Thrust makes the paths of some headers from that name.
      headers:
        - {file: cccl/thrust/system/nvcc_shim_cuda, link: cccl/thrust/system/cuda}
        - {file: thrust/system/nvcc_shim_cuda, link: thrust/system/cuda}

  - id: using-namespace-thrust
    reason: after `using namespace thrust`, the names cuda and cub are ambiguous in the launch code that nvcc adds to the file
    port: >-
      Remove the using directive, and write thrust:: before each name
    when:
      toolkits: ">=12.0"
      uses: using namespace
      error: ["stub.c:*reference to 'cuda' is ambiguous", "stub.c:*reference to 'cub' is ambiguous"]
      forecast: using namespace thrust ;
    do:
      add: [-DNVCC_SHIM_USING_THRUST, -Xcompiler=-DNVCC_SHIM_STUB_NAMESPACES]
      headers:
        - {file: crt/host_runtime.h, append: '#include "../nvcc_shim/stub_namespaces.h"'}
        - file: cccl/thrust/system/cuda/config.h
          find: &nested-cub "namespace cub { using namespace CUB_NS_QUALIFIER; }"
          with: &aliased-cub |-
            #ifdef NVCC_SHIM_USING_THRUST
            namespace cub = CUB_NS_QUALIFIER;
            #else
            namespace cub { using namespace CUB_NS_QUALIFIER; }
            #endif
        - {file: thrust/system/cuda/config.h, find: *nested-cub, with: *aliased-cub}
        # Once the name cuda is ambiguous, nvcc writes these two lines of CUDA 13.2 in a form that g++ rejects. Both only
        # allow a faster kernel, so they can go.
        - file: cccl/cub/device/device_transform.cuh
          find: struct ::cuda::proclaims_copyable_arguments<CUB_NS_QUALIFIER::detail::__return_constant<T>>
          with: |

            #ifdef NVCC_SHIM_USING_THRUST
            struct nvcc_shim_unused_for_constants
            #else
            struct ::cuda::proclaims_copyable_arguments<CUB_NS_QUALIFIER::detail::__return_constant<T>>
            #endif
        - file: cccl/cub/device/dispatch/tuning/tuning_transform.cuh
          find: template <> struct ::cuda::proclaims_copyable_arguments<CUB_NS_QUALIFIER::detail::transform::always_true_predicate>
          with: |

            #ifdef NVCC_SHIM_USING_THRUST
            struct nvcc_shim_unused_for_predicates
            #else
            template <> struct ::cuda::proclaims_copyable_arguments<CUB_NS_QUALIFIER::detail::transform::always_true_predicate>
            #endif

  - id: own-nvtx-names
    reason: Thrust and CUB now include NVTX, and the project has its own stand-ins for NVTX's calls
    when:
      toolkits: ">=12.0"
      tools: [nvcc, gcc]
      includes: ["thrust/*", "cub/*"]
      error: ["nvtx3/*error", "error: macro ?nvtx* passed"]
    do:
      add: -DCCCL_DISABLE_NVTX

  - id: thrust-tuple-get
    reason: since CUDA 12.4, thrust::tuple has no member get
    port: Write thrust::get<N>(tuple)
    when:
      toolkits: ">=12.4"
      tools: [nvcc, gcc]
      uses: [. get <, -> get <, . template get <]
      error: ['tuple*" has no member "get"', "tuple*has no member named 'get'", "no member named 'get' in *tuple"]
    do:
      add: -DNVCC_SHIM_TUPLE_GET
      headers:
        - file: cccl/cuda/std/detail/libcxx/include/tuple
          prepend: &tuple-get "#include <nvcc_shim/thrust_tuple_get.h>"
          find: &tuple-base _BaseT __base_;
          with: &with-get _BaseT __base_; NVCC_SHIM_TUPLE_MEMBERS
        - {file: cccl/cuda/std/__tuple_dir/tuple.h, prepend: *tuple-get, find: *tuple-base, with: *with-get}
        - {file: cuda/std/detail/libcxx/include/tuple, prepend: *tuple-get, find: *tuple-base, with: *with-get}

  - id: thrust-tuple-ten-slots
    reason: until CUDA 12.4 every thrust::tuple had ten slots, and tuple_size took a class derived from one; the source counts on that
    port: Write the template for tuple<Types...>, and specialise cuda::std::tuple_size and tuple_element for derived classes
    when:
      toolkits: ">=12.4"
      forecast: &ten-slots "tuple < $name , $name , $name , $name , $name , $name , $name , $name , $name , $name >"
      uses: [*ten-slots, tuple_size <, tuple_element <]
      also-uses: thrust
      error: ["no instance of * matches the argument list", incomplete type]
    do:
      add: [-DNVCC_SHIM_THRUST_DETAILS, --pre-include=nvcc_shim/thrust_ten_slots.h]

  - id: thrust-in-host-file
    reason: in a .cpp file that nvcc compiles, Thrust and libcu++ use built-in functions that only .cu files have
    port: Nothing in the project has to change for this rule
    about: surroundings
    when:
      toolkits: ">=12.8 <13.3"
      includes: ["thrust/*", "cub/*", "cuda/*"]
      error: ["error: '__cvta_generic_to_shared' was not declared", "cub/*error: 'threadIdx' was not declared"]
    do:
      add: -DNVCC_SHIM_HOST_FILE
      headers:
        - file: cccl/cuda/std/__cccl/compiler.h
          find: &is-nvcc "#if defined(__NVCC__)"
          with: &compiles-cuda "#if defined(__NVCC__) && (defined(__CUDACC__) || !defined(NVCC_SHIM_HOST_FILE))"
        - {file: cuda/std/__cccl/compiler.h, find: *is-nvcc, with: *compiles-cuda}

  - id: thrust-experimental-random
    reason: CUDA 5.5 moved Thrust's normal_distribution out of the namespace random::experimental
    port: &port >-
      Remove experimental:: from the names
    when:
      toolkits: ">=9.0"
      tools: [nvcc, gcc]
      uses: "experimental :: normal_distribution"
      error: ['name followed by "::" must be', "experimental' has not been declared", "'experimental' in namespace"]
      forecast: $uses
    do:
      add: --pre-include=nvcc_shim/thrust_experimental.h

  - id: cooperative-groups-experimental
    reason: CUDA 12.0 moved tiles of several warps out of cooperative_groups::experimental
    port: *port
    when:
      toolkits: ">=12.0"
      uses: ["experimental :: block_tile_memory", "experimental :: this_thread_block", "experimental :: tiled_partition"]
      error: ['name followed by "::" must be', '"cooperative_groups*" has no member']
      forecast: $uses
    do:
      add: -DNVCC_SHIM_EXPERIMENTAL_GROUPS
      headers:
        - file: cooperative_groups.h
          append: |
            #ifdef NVCC_SHIM_EXPERIMENTAL_GROUPS
            #include <nvcc_shim/experimental_groups.h>
            #endif
