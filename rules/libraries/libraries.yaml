# cuFFT and cuBLAS.
# The `error` texts cover nvcc, gcc and the linker: `run` also looks for them in a failed build's output.
format: 2
rules:
  - id: cufft-status-codes
    reason: CUDA 13 removed three cuFFT status codes that error tables list
    port: Delete the lines that name the removed constants, or use the names that the header has now
    when:
      toolkits: ">=13.0"
      uses: [CUFFT_INCOMPLETE_PARAMETER_LIST, CUFFT_PARSE_ERROR, CUFFT_LICENSE_ERROR]
    do:
      headers:
        - file: cufft.h
          append: "#include <nvcc_shim/cufft_status.h>"

  - id: cufft-compatibility-mode
    reason: cuFFT removed cufftSetCompatibilityMode; FFTW's padding, which it selects, is now always on
    port: Delete the call
    dropped: "10.0"
    when:
      toolkits: ">=10.0"
      uses: cufftSetCompatibilityMode (
      unless:
        uses: $name cufftSetCompatibilityMode (
      error:
        - 'error*"cufftSetCompatibilityMode"'
        - 'error*"CUFFT_COMPATIBILITY_FFTW_ALL"'
      forecast: $uses
    do:
      headers:
        - file: cufft.h
          append: "#include <nvcc_shim/cufft_compatibility.h>"

  - id: cufft-own-constants
    reason: the source has its own copies of cuFFT's removed constants, so the restored ones are left out
    about: surroundings
    when:
      toolkits: ">=10.0"
      tools: [nvcc, gcc]
      uses: [CUFFT_INCOMPLETE_PARAMETER_LIST, CUFFT_PARSE_ERROR, CUFFT_LICENSE_ERROR, CUFFT_COMPATIBILITY_FFTW_ALL]
      error:
        - 'CUFFT_* has already been'
        - 'declaration is incompatible with *CUFFT_'
        - 'CUFFT_* redeclared as different kind'
        - 'redeclaration of enumerator *CUFFT_'
        - 'redefinition of *CUFFT_'
        - 'conflicting declaration *CUFFT_'
    do:
      add: -DNVCC_SHIM_OWN_CUFFT
      hint: >-
        this project has its own copies of cuFFT's removed constants; set
        NVCC_SHIM_DISABLE=cufft-status-codes,cufft-compatibility-mode

  - id: cufft-native-layout
    reason: cuFFT no longer has a layout without padding
    when:
      toolkits: ">=8.0"
      tools: [nvcc, gcc]
      uses: [CUFFT_COMPATIBILITY_NATIVE, CUFFT_COMPATIBILITY_FFTW_ASYMMETRIC]
      error:
        - "error: *CUFFT_COMPATIBILITY_NATIVE"
        - "error: *CUFFT_COMPATIBILITY_FFTW_ASYMMETRIC"
      forecast: $uses
    do:
      hint: >-
        this code asks cuFFT for its layout without padding, which CUDA 7.5 was the last to have. Only in-place real
        transforms differ. If it has none, compile with -DCUFFT_COMPATIBILITY_NATIVE=CUFFT_COMPATIBILITY_FFTW_PADDING

  - id: cublas-in-device-code
    reason: CUDA 10 removed cuBLAS for device code
    when:
      toolkits: ">=10.0"
      device-uses: cublas*
      error:
        - 'calling a __host__ function("cublas'
        - 'identifier "cublas*" is undefined in device code'
        - "Undefined reference to 'cublas"
        - "Unresolved extern function 'cublas"
      forecast: $uses
    do:
      hint: >-
        this code calls cuBLAS from a kernel, which CUDA 9.2 was the last to allow. Build it with that toolkit, or make
        the calls from the host (the batched ones suit many small matrices)

  - id: cublas-both-headers
    reason: cuBLAS now refuses cublas.h followed by cublas_v2.h, which gave the new calls and the old helpers
    port: Include cublas_v2.h alone, and use its calls
    when:
      toolkits: ">=11.0"
    do:
      headers:
        - {file: cublas_v2.h, find: "#if defined(CUBLAS_H_)", with: "#if 0"}

  - id: cublas-static-not-installed
    reason: cuBLAS's static library is a package of its own, which is not installed; the shared one is linked
    about: surroundings
    when:
      tools: [nvcc, gcc]
      facts: missing-library
      option: -l
      value: cublas_static
    do:
      replace: cublas

  - id: cublaslt-static-not-installed
    reason: cuBLASLt's static library is a package of its own, which is not installed; the shared one is linked
    about: surroundings
    when:
      tools: [nvcc, gcc]
      facts: missing-library
      option: -l
      value: cublasLt_static
    do:
      replace: cublasLt

  - id: curand-static-not-installed
    reason: cuRAND's static library is a package of its own, which is not installed; the shared one is linked
    about: surroundings
    when:
      tools: [nvcc, gcc]
      facts: missing-library
      option: -l
      value: curand_static
    do:
      replace: curand

  - id: cublas-static-parts
    reason: CUDA 10.1 moved part of cuBLAS into cuBLASLt, which a static link must name
    about: surroundings
    when:
      toolkits: ">=10.1"
      tools: [nvcc, gcc]
      option: -l
      value: cublas_static
      error: ["undefined reference to *cublasLt", "undefined symbol: cublasLt"]
    do:
      replace: [cublas_static, cublasLt_static]

  - id: cublaslt-two-parameters
    reason: CUDA 11.0 gave cublasLtMatmulDescCreate a parameter for the type in which it computes
    port: Give the call the parameters that today's header declares
    when:
      toolkits: ">=11.0"
      tools: [nvcc, gcc]
      uses: cublasLtMatmulDescCreate ( $arg , $arg )
      error: [too few arguments, "error*cublasComputeType_t"]
      forecast: $uses
    do:
      add: --pre-include=nvcc_shim/cublaslt_create.h

  - id: nccl-all-gather
    reason: NCCL 2 changed the order of the parameters of ncclAllGather
    port: Write ncclAllGather(sent, received, count, type, communicator, stream)
    when:
      tools: [nvcc, gcc]
      uses: ncclAllGather (
      error:
        - 'is incompatible with parameter of type "void *"'
        - "invalid conversion from '*' to 'void*'"
        - "argument 2 of 'ncclAllGather' makes pointer from integer"
        - "no matching function for call to 'ncclAllGather"
        - "incompatible integer to pointer conversion passing '*' to parameter of type 'void ?'"
      warning:
        - "argument 2 of 'ncclAllGather' makes pointer from integer"
        - "incompatible integer to pointer conversion passing '*' to parameter of type 'void ?'"
    do:
      add: --pre-include=nvcc_shim/nccl_all_gather.h

  - id: library-outside-toolkit
    reason: this library is installed apart from the toolkit, so its old calls and meanings are restored in a copy of its headers
    port: Nothing in the project has to change for this rule
    about: surroundings
    when:
      tools: [nvcc, gcc]
      search: edited-library cusparse npp cudnn cufft curand
      any:
        - facts: linux
          includes: ["cusparse*.h", "npp*.h", cudnn.h, cufft.h]
          error: ['error*"cusparse', "error*'cusparse", 'error*"CUSPARSE_', "error*'CUSPARSE_", 'error*"npp', "error*'npp",
                  'error*"NPP_', "error*'NPP_", 'error*"cudnn', "error*'cudnn", 'error*"CUDNN_', "error*'CUDNN_",
                  'error*"cufft', "error*'cufft", 'error*"CUFFT_', "error*'CUFFT_"]
          warning: ["implicit declaration of function 'cusparse", "implicit declaration of function 'npp"]
        - facts: [linux, old-code]
          includes: ["cusparse*.h", "npp*.h", cudnn.h, cufft.h, curand.h]
    do:
      add-first: -I$FOUND
