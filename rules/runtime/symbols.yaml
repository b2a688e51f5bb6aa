# Device variables and kernels that are named by a string, as in cudaMemcpyToSymbol("table", ...). Such a call still
# compiles, and returns an error that old code seldom reads, so these rules cannot wait for the compiler to fail.
format: 2
rules:
  - id: symbol-names
    reason: CUDA 5.0 stopped finding device variables and kernels by their names
    port: &port Pass the variable itself, without quotes
    kind: safeguard
    dropped: "9.0"
    when:
      toolkits: ">=5.0"
      tools: [nvcc, gcc]
      uses:
        - cudaMemcpyToSymbol* ( "*
        - cudaMemcpyFromSymbol* ( $arg , "*
        - cudaGetSymbol* ( $arg , "*
        - cudaFuncGetAttributes ( $arg , "*
        - cudaFuncSetCacheConfig ( "*
        - "cudaMemcpyToSymbol* ( # $name"
        - "cudaMemcpyFromSymbol* ( $arg , # $name"
        - "cudaGetSymbol* ( $arg , # $name"
        - cudaMemcpyToSymbol* ( $name . c_str (
        - cudaMemcpyFromSymbol* ( $arg , $name . c_str (
        - cudaGetSymbol* ( $arg , $name . c_str (
    do:
      add: &by-name -DNVCC_SHIM_SYMBOL_NAMES
      headers:
        # No scan can tell that a variable holds a name. Code that is compiled for a target which the toolkit lacks is
        # old, and is being repaired anyway, so there overload resolution tells.
        - file: cuda_runtime_api.h
          append: |
            #if defined(NVCC_SHIM_SYMBOL_NAMES)
            #include "nvcc_shim/symbol_names.h"
            #elif defined(__CUDACC__) && defined(__CUDA_ARCH_LIST__) && CUDART_VERSION >= 13000
            #include "nvcc_shim/fallback.h"
            #if NVCC_SHIM_SPREAD(0, __CUDA_ARCH_LIST__, 0) < 700
            #include "nvcc_shim/symbol_names.h"
            #endif
            #endif

  - id: symbol-name-variables
    reason: CUDA 5.0 stopped finding device variables by their names, and the source passes a name in a variable
    port: *port
    kind: safeguard
    when:
      toolkits: ">=5.0"
      tools: [nvcc, gcc]
      uses:
        - cudaMemcpyToSymbol* ( name*
        - cudaMemcpyToSymbol* ( sym*
        - cudaMemcpyFromSymbol* ( $arg , name*
        - cudaMemcpyFromSymbol* ( $arg , sym*
        - cudaGetSymbol* ( $arg , name*
        - cudaGetSymbol* ( $arg , sym*
      also-uses: [char * name*, char * sym*]
      unless:
        uses: [void * sym*, __device__ $name * name*, __device__ const char * name*, __device__ $name * sym*]
    do:
      add: *by-name
