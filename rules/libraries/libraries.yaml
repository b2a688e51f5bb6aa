# cuFFT and cuBLAS.
# The `error` texts cover nvcc, gcc and the linker: `run` also looks for them in a failed build's output.
format: 1
rules:
  - id: cufft-status-codes
    reason: CUDA 13 removed three cuFFT status codes that error tables list
    toolkits: ">=13.0"
    port: Delete the lines that name the removed constants, or use the names that the header has now
    incidental: true
    uses: [CUFFT_INCOMPLETE_PARAMETER_LIST, CUFFT_PARSE_ERROR, CUFFT_LICENSE_ERROR]
    headers:
      - file: cufft.h
        append: "#include <nvcc_shim/cufft_status.h>"

  - id: cufft-compatibility-mode
    reason: cuFFT removed cufftSetCompatibilityMode; FFTW's padding, which it selects, is now always on
    toolkits: ">=10.0"
    port: Delete the call
    forecast: true
    old-code: true
    uses: cufftSetCompatibilityMode (
    unless: $name cufftSetCompatibilityMode (
    error:
      - 'error*"cufftSetCompatibilityMode"'
      - 'error*"CUFFT_COMPATIBILITY_FFTW_ALL"'
    headers:
      - file: cufft.h
        append: "#include <nvcc_shim/cufft_compatibility.h>"

  - id: cufft-own-constants
    reason: the source has its own copies of cuFFT's removed constants, so the restored ones are left out
    toolkits: ">=10.0"
    tools: [nvcc, gcc]
    incidental: true
    uses: [CUFFT_INCOMPLETE_PARAMETER_LIST, CUFFT_PARSE_ERROR, CUFFT_LICENSE_ERROR, CUFFT_COMPATIBILITY_FFTW_ALL]
    error:
      - 'CUFFT_* has already been'
      - 'declaration is incompatible with *CUFFT_'
      - 'CUFFT_* redeclared as different kind'
      - 'redeclaration of enumerator *CUFFT_'
      - 'redefinition of *CUFFT_'
      - 'conflicting declaration *CUFFT_'
    add: -DNVCC_SHIM_OWN_CUFFT
    hint: >-
      this project has its own copies of cuFFT's removed constants; set
      NVCC_SHIM_DISABLE=cufft-status-codes,cufft-compatibility-mode

  - id: cufft-native-layout
    reason: cuFFT no longer has a layout without padding
    toolkits: ">=8.0"
    forecast: true
    tools: [nvcc, gcc]
    uses: [CUFFT_COMPATIBILITY_NATIVE, CUFFT_COMPATIBILITY_FFTW_ASYMMETRIC]
    error:
      - "error: *CUFFT_COMPATIBILITY_NATIVE"
      - "error: *CUFFT_COMPATIBILITY_FFTW_ASYMMETRIC"
    hint: >-
      this code asks cuFFT for its layout without padding, which CUDA 7.5 was the last to have. Only in-place real
      transforms differ. If it has none, compile with -DCUFFT_COMPATIBILITY_NATIVE=CUFFT_COMPATIBILITY_FFTW_PADDING

  - id: cublas-in-device-code
    reason: CUDA 10 removed cuBLAS for device code
    toolkits: ">=10.0"
    forecast: true
    device-uses: cublas*
    error:
      - 'calling a __host__ function("cublas'
      - 'identifier "cublas*" is undefined in device code'
      - "Undefined reference to 'cublas"
      - "Unresolved extern function 'cublas"
    hint: >-
      this code calls cuBLAS from a kernel, which CUDA 9.2 was the last to allow. Build it with that toolkit, or make
      the calls from the host (the batched ones suit many small matrices)

  - id: cublas-both-headers
    reason: cuBLAS now refuses cublas.h followed by cublas_v2.h, which gave the new calls and the old helpers
    toolkits: ">=11.0"
    port: Include cublas_v2.h alone, and use its calls
    headers:
      - {file: cublas_v2.h, find: "#if defined(CUBLAS_H_)", with: "#if 0"}

  - id: cublas-static-not-installed
    reason: cuBLAS's static library is a package of its own, which is not installed; the shared one is linked
    toolkits: all
    tools: [nvcc, gcc]
    incidental: true
    option: -l
    value: cublas_static
    missing-library: true
    replace: cublas

  - id: cublaslt-static-not-installed
    reason: cuBLASLt's static library is a package of its own, which is not installed; the shared one is linked
    toolkits: all
    tools: [nvcc, gcc]
    incidental: true
    option: -l
    value: cublasLt_static
    missing-library: true
    replace: cublasLt

  - id: curand-static-not-installed
    reason: cuRAND's static library is a package of its own, which is not installed; the shared one is linked
    toolkits: all
    tools: [nvcc, gcc]
    incidental: true
    option: -l
    value: curand_static
    missing-library: true
    replace: curand

  - id: cublas-static-parts
    reason: CUDA 10.1 moved part of cuBLAS into cuBLASLt, which a static link must name
    toolkits: ">=10.1"
    tools: [nvcc, gcc]
    incidental: true
    option: -l
    value: cublas_static
    error: ["undefined reference to *cublasLt", "undefined symbol: cublasLt"]
    replace: [cublas_static, cublasLt_static]

  - id: cublaslt-two-parameters
    reason: CUDA 11.0 gave cublasLtMatmulDescCreate a parameter for the type in which it computes
    toolkits: ">=11.0"
    port: Give the call the parameters that today's header declares
    forecast: true
    tools: [nvcc, gcc]
    uses: cublasLtMatmulDescCreate ( $arg , $arg )
    error: [too few arguments, "error*cublasComputeType_t"]
    incidental: true
    add: --pre-include=nvcc_shim/cublaslt_create.h

  - id: nccl-all-gather
    reason: NCCL 2 changed the order of the parameters of ncclAllGather
    toolkits: all
    port: Write ncclAllGather(sent, received, count, type, communicator, stream)
    tools: [nvcc, gcc]
    uses: ncclAllGather (
    error:
      - 'is incompatible with parameter of type "void *"'
      - "invalid conversion from '*' to 'void*'"
      - "argument 2 of 'ncclAllGather' makes pointer from integer"
      - "no matching function for call to 'ncclAllGather"
    warning: "argument 2 of 'ncclAllGather' makes pointer from integer"
    incidental: true
    add: --pre-include=nvcc_shim/nccl_all_gather.h

  - id: library-outside-toolkit
    reason: this library is installed apart from the toolkit, so its removed calls are restored in a copy of its headers
    toolkits: all
    port: Nothing in the project has to change for this rule
    tools: [nvcc, gcc]
    os: linux
    includes: ["cusparse*.h", "npp*.h", cudnn.h, cufft.h]
    error: ['error*"cusparse', "error*'cusparse", 'error*"CUSPARSE_', "error*'CUSPARSE_", 'error*"npp', "error*'npp",
            'error*"NPP_', "error*'NPP_", 'error*"cudnn', "error*'cudnn", 'error*"CUDNN_', "error*'CUDNN_",
            'error*"cufft', "error*'cufft", 'error*"CUFFT_', "error*'CUFFT_"]
    warning: ["implicit declaration of function 'cusparse", "implicit declaration of function 'npp"]
    incidental: true
    search: &apart edited-library cusparse npp cudnn cufft curand
    include-first: $FOUND

  - id: library-outside-toolkit-old
    reason: this library is installed apart from the toolkit, so its old meanings are kept in a copy of its headers
    toolkits: all
    port: Nothing in the project has to change for this rule
    kind: safeguard
    tools: [nvcc, gcc]
    os: linux
    old: true
    includes: ["cusparse*.h", "npp*.h", cudnn.h, cufft.h, curand.h]
    incidental: true
    search: *apart
    include-first: $FOUND
