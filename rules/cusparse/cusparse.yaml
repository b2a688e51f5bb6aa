# cuSPARSE's removed calls. The `error` texts cover nvcc, gcc and the linker.
format: 2
rules:
  - id: cusparse-old-calls
    reason: CUDA 11 and 12 removed cuSPARSE's first generation of calls; they are rebuilt on the generic ones
    port: Use the generic calls, such as cusparseSpMV, cusparseSpMM, cusparseSpSV and cusparseSpGEMM
    dropped: "12.0"
    when:
      # The header leans on calls that cuSPARSE says its next major release will lack.
      toolkits: ">=11.3 <14.0"
      # The commonest. In a file without kernels, the rest serve without a notice.
      uses: [cusparseScsrmv (, cusparseDcsrmv (, cusparseCcsrmv (, cusparseZcsrmv (, cusparseScsrmm*, cusparseDcsrmm*,
             cusparseCcsrmm*, cusparseZcsrmm*, cusparseScsr2csc (, cusparseDcsr2csc (, cusparseSgtsv (, cusparseDgtsv (,
             cusparseCreateSolveAnalysisInfo (, cusparseCreateHybMat (, cusparseXcsrgemmNnz (, cusparseXcsrgeamNnz (]
      unless:
        uses: $name cusparse* (
      error: ['error*"cusparse', "error*'cusparse", 'error*"CUSPARSE_', "error*'CUSPARSE_", "error*csr*2Info_t"]
      forecast: $uses
    do:
      headers:
        - file: cusparse.h
          append: "#include <nvcc_shim/cusparse/removed.h>"

  - id: cusparse-own-names
    reason: the source has its own copies of cuSPARSE's removed names, so the restored ones are left out
    port: Delete the project's own definition, or give it another name
    about: surroundings
    when:
      toolkits: ">=11.3"
      tools: [nvcc, gcc]
      uses: [cusparse*, CUSPARSE_*, csrsv2Info*, csrsm2Info*, csrgemm2Info*]
      error:
        - 'invalid redeclaration of type name "cusparse'
        - 'invalid redeclaration of type name "csr'
        - '"cusparse*" has already been'
        - '"CUSPARSE_*" has already been'
        - 'declaration is incompatible with *cusparse'
        - "conflicting types for *cusparse"
        - "conflicting types for *csr"
        - "conflicting declaration *cusparse"
        - "conflicting declaration *csr*Info"
        - "redefinition of *cusparse"
        - "redeclaration of enumerator *CUSPARSE_"
        - "cusparse* redeclared as different kind"
        - "CUSPARSE_* redeclared as different kind"
        - "CUSPARSE_* conflicts with a previous declaration"
    do:
      add: -DNVCC_SHIM_OWN_CUSPARSE

  - id: cusparse-removed-in-11
    reason: CUDA 11 removed cuSPARSE's levels of a triangular matrix, and up to 11.2 cannot rebuild its other old calls
    when:
      toolkits: ">=11.0"
      tools: [nvcc, gcc]
      uses: cusparse*
      error:
        - "error: *cusparseGetLevelInfo"
        - "undefined reference to `cusparseGetLevelInfo"
        - 'identifier "cusparseSolveAnalysisInfo_t" is undefined'
        - "cusparseSolveAnalysisInfo_t* was not declared"
        - 'identifier "cusparseHybMat_t" is undefined'
        - "cusparseHybMat_t* was not declared"
        - 'identifier "cusparse*csrmv" is undefined'
        - "cusparse*csrmv* was not declared"
        - "undefined reference to `cusparse*csrmv'"
        - "undefined reference to `cusparse*csrmm"
        - "undefined reference to `cusparse*csrsv_"
        - "undefined reference to `cusparse*HybMat"
      forecast: cusparseGetLevelInfo
    do:
      hint: >-
        this code uses cuSPARSE calls that CUDA 10.2 was the last to have. But for cusparseGetLevelInfo, they are restored
        on CUDA 11.3 to 13 for source that includes <cusparse.h> and calls them by name. A library that was built with
        them must be built again

  - id: cusparse-removed-in-12
    reason: CUDA 12 removed cuSPARSE's interleaved COO format, and three setters and getters
    when:
      toolkits: ">=12.0"
      tools: [nvcc, gcc]
      uses: [cusparse*, CUSPARSE_FORMAT_COO_AOS]
      error:
        - "error: *cusparse*CooAoS"
        - "undefined reference to `cusparse*CooAoS"
        - "error: *CUSPARSE_FORMAT_COO_AOS"
        - "error: *cusparse*ColorAlgs"
        - "undefined reference to `cusparse*ColorAlgs"
        - "error: *cusparseSpMatSetStridedBatch"
        - "undefined reference to `cusparseSpMatSetStridedBatch"
      forecast: [cusparseCreateCooAoS, cusparseSetColorAlgs, cusparseSpMatSetStridedBatch]
    do:
      hint: >-
        this code uses a cuSPARSE call that CUDA 11.8 was the last to have, and it is not restored. Build it with that
        toolkit, or port it to cusparseCreateCoo, cusparseCooSetStridedBatch or cusparseCsrSetStridedBatch

  - id: cusparse-static-not-installed
    reason: cuSPARSE's static library is a package of its own, which is not installed; the shared one is linked
    about: surroundings
    when:
      tools: [nvcc, gcc]
      facts: missing-library
      option: -l
      value: cusparse_static
    do:
      replace: cusparse
