# Headers that the toolkit has moved or dropped, and those that came with its samples.
format: 2
rules:
  - id: dropped-headers
    reason: the toolkit no longer has sm_11_atomic_functions.h, math_functions.hpp and their relatives
    port: Include cuda_runtime.h in place of the removed header
    dropped: "11.0"
    when:
      toolkits: ">=9.1"
      includes: [sm_11_atomic_functions.h, sm_12_atomic_functions.h, sm_13_double_functions.h, math_functions.hpp,
                 math_functions_dbl_ptx1.h, math_functions_dbl_ptx3.h, math_functions_dbl_ptx3.hpp,
                 device_functions.hpp, device_double_functions.hpp, device_functions_decls.h]
    do:
      headers:
        - {file: sm_11_atomic_functions.h, provide: moved/runtime.h}
        - {file: sm_12_atomic_functions.h, provide: moved/runtime.h}
        - {file: sm_13_double_functions.h, provide: moved/runtime.h}
        - {file: math_functions.hpp, provide: moved/runtime.h}
        - {file: math_functions_dbl_ptx1.h, provide: moved/runtime.h}
        - {file: math_functions_dbl_ptx3.h, provide: moved/runtime.h}
        - {file: math_functions_dbl_ptx3.hpp, provide: moved/runtime.h}
        - {file: device_functions.hpp, provide: moved/runtime.h}
        - {file: device_double_functions.hpp, provide: moved/runtime.h}
        - {file: device_functions_decls.h, provide: moved/runtime.h}

  - id: nvtx-headers
    reason: CUDA 12.9 dropped nvToolsExt.h in favour of nvtx3/
    port: Include nvtx3/nvToolsExt.h, and link no library for it
    when:
      toolkits: ">=12.9"
      includes: [nvToolsExt.h, nvToolsExtCuda.h, nvToolsExtCudaRt.h]
    do:
      headers:
        - {file: nvToolsExt.h, provide: moved/nvtx.h}
        - {file: nvToolsExtCuda.h, provide: moved/nvtx_cuda.h}
        - {file: nvToolsExtCudaRt.h, provide: moved/nvtx_cuda_runtime.h}

  - id: cutil-headers
    reason: cutil.h and its relatives came with the GPU Computing SDK, which ended with CUDA 4.2
    port: >-
      Replace the SDK's macros by a check of your own that prints cudaGetErrorString, or by helper_cuda.h from
      NVIDIA's cuda-samples
    dropped: "9.0"
    when:
      includes: [cutil.h, cutil_inline.h, cutil_inline_runtime.h, cutil_math.h]
    do:
      headers:
        - {file: cutil.h, provide: sdk/cutil.h}
        - {file: cutil_inline.h, provide: sdk/cutil_inline.h}
        - {file: cutil_inline_runtime.h, provide: sdk/cutil_inline_runtime.h}
        - {file: cutil_math.h, provide: sdk/cutil_math.h}

  # Current code includes these too, often from its own copy of the samples.
  - id: helper-headers
    reason: helper_cuda.h and its relatives came with the samples, which the toolkit no longer installs
    port: Copy the headers from the folder Common of NVIDIA's cuda-samples into the project
    when:
      includes: [helper_cuda.h, helper_cuda_drvapi.h, helper_functions.h, helper_image.h, helper_math.h,
                 helper_string.h, helper_timer.h]
    do:
      headers:
        - {file: helper_cuda.h, provide: sdk/helper_cuda.h}
        - {file: helper_cuda_drvapi.h, provide: sdk/helper_cuda_drvapi.h}
        - {file: helper_functions.h, provide: sdk/helper_functions.h}
        - {file: helper_image.h, provide: sdk/helper_image.h}
        - {file: helper_math.h, provide: sdk/helper_math.h}
        - {file: helper_string.h, provide: sdk/helper_string.h}
        - {file: helper_timer.h, provide: sdk/helper_timer.h}
