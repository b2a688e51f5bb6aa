# Names that projects defined for themselves before the toolkit took them. The project's stay the ones that it calls.
format: 2
rules:
  # Each of the toolkit's functions becomes a template, which loses to a plain function with the same parameters.
  - id: own-device-functions
    reason: the toolkit has since gained device functions that the project defines, such as __shfl_down for double
    port: &port Delete the project's own definition, or give it another name
    when:
      toolkits: ">=9.0"
      uses: [__shfl*, __ldg (, __funnelshift_*, __dp4a (, __dp2a_*, __syncwarp (, __activemask (, __fns (, __ballot_sync (,
             __any_sync (, __all_sync (, atomicMin (, atomicMax (, atomicAnd (, atomicOr (, atomicXor (]
      error:
        - function "__shfl*" has already been defined
        - function "__ldg*" has already been defined
        - function "__funnelshift_*" has already been defined
        - function "__dp*" has already been defined
        - function "__syncwarp*" has already been defined
        - function "__activemask*" has already been defined
        - function "__fns*" has already been defined
        - function "__*_sync*" has already been defined
        - function "atomic*long long *" has already been defined
        - redefinition of default argument
        - more than one instance of overloaded function "__shfl*" matches
        - more than one instance of overloaded function "__ldg" matches
      forecast: [$name __shfl_down ( double, $name __shfl_xor ( double, $name __shfl ( double]
    do:
      add: -DNVCC_SHIM_OWN_DEVICE_FUNCTIONS
      headers:
        - file: sm_30_intrinsics.h
          prepend: &yielding |
            #ifdef NVCC_SHIM_OWN_DEVICE_FUNCTIONS
            #define NVCC_SHIM_YIELDING template <class...>
            #else
            #define NVCC_SHIM_YIELDING
            #endif
          find: &static _DECL__ static
          with: &template _DECL__ NVCC_SHIM_YIELDING static
        - {file: sm_32_intrinsics.h, prepend: *yielding, find: *static, with: *template}
        - {file: sm_61_intrinsics.h, prepend: *yielding, find: *static, with: *template}
        - {file: sm_32_atomic_functions.h, prepend: *yielding, find: *static, with: *template}
        - {file: sm_30_intrinsics.hpp, prepend: *yielding, find: *static, with: *template}
        - {file: sm_32_intrinsics.hpp, prepend: *yielding, find: *static, with: *template}
        - {file: sm_61_intrinsics.hpp, prepend: *yielding, find: *static, with: *template}
        - {file: sm_32_atomic_functions.hpp, prepend: *yielding, find: *static, with: *template}

  - id: own-min-max
    reason: CUDA 8.0 gained min and max for long and size_t, which the project defines
    port: *port
    when:
      toolkits: ">=8.0"
      uses: [$name min (, $name max (]
      error: ['function "min(*long*" has already been defined', 'function "max(*long*" has already been defined']
    do:
      add: -DNVCC_SHIM_OWN_MIN_MAX
      headers:
        - file: crt/math_functions.h
          prepend: &yielding-math |
            #ifdef NVCC_SHIM_OWN_MIN_MAX
            #define NVCC_SHIM_YIELDING_MATH template <class...>
            #else
            #define NVCC_SHIM_YIELDING_MATH
            #endif
          find: &min "__MATH_FUNCTIONS_DECL__ {}long int min("
          with: &yielding-min "NVCC_SHIM_YIELDING_MATH __MATH_FUNCTIONS_DECL__ {}long int min("
        - file: crt/math_functions.h
          find: &max "__MATH_FUNCTIONS_DECL__ {}long int max("
          with: &yielding-max "NVCC_SHIM_YIELDING_MATH __MATH_FUNCTIONS_DECL__ {}long int max("
        - {file: crt/math_functions.hpp, prepend: *yielding-math, find: *min, with: *yielding-min}
        - {file: crt/math_functions.hpp, find: *max, with: *yielding-max}

  - id: own-half-functions
    reason: the toolkit has since gained functions for half that the project defines
    port: *port
    when:
      toolkits: ">=9.0"
      tools: [nvcc, gcc]
      uses: [half, __half, half2, __half2]
      error:
        - function "*half*" has already been defined
        - function "__h*" has already been defined
        - function "h*" has already been defined
        - more than one instance of overloaded function "__h*" matches
        - more than one instance of overloaded function "__*half*" matches
        - cannot overload functions distinguished by return type alone
        - "redefinition of '*__half*("
        - "redefinition of '*(*half"
        - "redefinition of '__*half*'"
        - "call of overloaded '__*half*' is ambiguous"
    do:
      add: -DNVCC_SHIM_OWN_HALF_FUNCTIONS
      headers:
        - file: cuda_fp16.h
          prepend: |
            #ifdef NVCC_SHIM_OWN_HALF_FUNCTIONS
            #define NVCC_SHIM_YIELDING_HALF template <class...>
            #else
            #define NVCC_SHIM_YIELDING_HALF
            #endif
          find: FP16_DECL__ static
          with: FP16_DECL__ NVCC_SHIM_YIELDING_HALF static

  - id: own-half-type
    reason: cuBLAS's and other headers now declare the name half, which the project has for something of its own
    when:
      toolkits: ">=7.5"
      tools: [nvcc, gcc]
      uses: [half, half2]
      error:
        - invalid redeclaration of type name "half"
        - invalid redeclaration of type name "half2"
        - typedef "half*" may not be used in an elaborated type specifier
        - '"half" is ambiguous'
        - '"half" has already been declared'
        - "conflicting declaration '* half'"
        - "conflicting declaration '* half2'"
        - "typedef redefinition with different types (*'__half"
        - "definition of type 'half*' conflicts with typedef"
        - "using typedef-name 'half*' after"
        - "reference to 'half' is ambiguous"
        - " half' redeclared as different kind"
    do:
      add: -DCUDA_NO_HALF

  - id: own-cusparse-error-string
    reason: cuSPARSE gained cusparseGetErrorString in CUDA 10.1, and the project has its own
    port: *port
    when:
      toolkits: ">=10.1"
      tools: [nvcc, gcc]
      uses: [cusparseGetErrorString ( cusparseStatus_t, cusparseGetErrorString ( const, cusparseGetErrorString ( int]
      error: ["error*cusparseGetErrorString", cannot overload functions distinguished by return type alone]
      forecast: $uses
    do:
      add: -DNVCC_SHIM_OWN_CUSPARSE_ERROR_STRING
      headers:
        - file: cusparse.h
          prepend: |
            #ifdef NVCC_SHIM_OWN_CUSPARSE_ERROR_STRING
            #define cusparseGetErrorString nvcc_shim_unused_cusparseGetErrorString
            #endif
          append: |
            #ifdef NVCC_SHIM_OWN_CUSPARSE_ERROR_STRING
            #undef cusparseGetErrorString
            #endif

  - id: own-cusparse-error-name
    reason: cuSPARSE gained cusparseGetErrorName in CUDA 10.1, and the project has its own
    port: *port
    when:
      toolkits: ">=10.1"
      tools: [nvcc, gcc]
      uses: [cusparseGetErrorName ( cusparseStatus_t, cusparseGetErrorName ( const, cusparseGetErrorName ( int]
      error: ["error*cusparseGetErrorName", cannot overload functions distinguished by return type alone]
      forecast: $uses
    do:
      add: -DNVCC_SHIM_OWN_CUSPARSE_ERROR_NAME
      headers:
        - file: cusparse.h
          prepend: |
            #ifdef NVCC_SHIM_OWN_CUSPARSE_ERROR_NAME
            #define cusparseGetErrorName nvcc_shim_unused_cusparseGetErrorName
            #endif
          append: |
            #ifdef NVCC_SHIM_OWN_CUSPARSE_ERROR_NAME
            #undef cusparseGetErrorName
            #endif

  - id: own-cublas-status-string
    reason: cuBLAS gained cublasGetStatusString in CUDA 11.4, and the project has its own
    port: *port
    when:
      toolkits: ">=11.4"
      tools: [nvcc, gcc]
      uses: [cublasGetStatusString ( cublasStatus_t, cublasGetStatusString ( const, cublasGetStatusString ( int]
      error: ["error*cublasGetStatusString", cannot overload functions distinguished by return type alone]
      forecast: $uses
    do:
      add: -DNVCC_SHIM_OWN_CUBLAS_STATUS_STRING
      headers:
        - file: cublas_api.h
          prepend: |
            #ifdef NVCC_SHIM_OWN_CUBLAS_STATUS_STRING
            #define cublasGetStatusString nvcc_shim_unused_cublasGetStatusString
            #endif
          append: |
            #ifdef NVCC_SHIM_OWN_CUBLAS_STATUS_STRING
            #undef cublasGetStatusString
            #endif

  - id: own-cublas-status-name
    reason: cuBLAS gained cublasGetStatusName in CUDA 11.4, and the project has its own
    port: *port
    when:
      toolkits: ">=11.4"
      tools: [nvcc, gcc]
      uses: [cublasGetStatusName ( cublasStatus_t, cublasGetStatusName ( const, cublasGetStatusName ( int]
      error: ["error*cublasGetStatusName", cannot overload functions distinguished by return type alone]
      forecast: $uses
    do:
      add: -DNVCC_SHIM_OWN_CUBLAS_STATUS_NAME
      headers:
        - file: cublas_api.h
          prepend: |
            #ifdef NVCC_SHIM_OWN_CUBLAS_STATUS_NAME
            #define cublasGetStatusName nvcc_shim_unused_cublasGetStatusName
            #endif
          append: |
            #ifdef NVCC_SHIM_OWN_CUBLAS_STATUS_NAME
            #undef cublasGetStatusName
            #endif
