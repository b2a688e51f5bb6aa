# NPP's removed calls and libraries. The macros in the generated text are those of include/nvcc_shim/npp/forward.h.
format: 2
rules:
  - id: npp-without-context
    reason: CUDA 13 removed NPP's own stream, and every call that does not end in _Ctx; they are rebuilt on those that do
    port: Call the functions that end in _Ctx, with an NppStreamContext that you fill in
    dropped: "13.0"
    when:
      toolkits: ">=13.0"
      # The scan cannot tell the others from current calls, so in a file without kernels they serve without a notice.
      uses: [nppSetStream (, nppGetStream (, nppGetStreamContext (]
      unless:
        uses: [$name nppSetStream (, $name nppGetStream (, $name nppGetStreamContext (]
      error: ['identifier "npp*" is undefined', "'npp*' was not declared", "no arguments to 'npp"]
      forecast: $uses
    do:
      headers:
        # Thousands of the old calls are still declared, but no library has them. The exception is the other way round.
        - file: npp*.h
          for-each: NppStatus *_Ctx(..., NppStreamContext)
          except: nppiEvenLevelsHost_32s_Ctx
          undeclare: "{name}"
          append: NVCC_SHIM_NPP_FORWARD({name}, {name}_Ctx, ({parameters}), {arguments})
        - file: npp*.h
          for-each: NppStatus *_Ctx(..., size_t *, NppStreamContext)
          append: |-
            NVCC_SHIM_NPP_INT_SIZE_PLAIN({name}, ({parameters}), {arguments})
            #if defined(NVCC_SHIM_NPP_BY_SIZE_TYPE) && !defined({name})
            #define {name}(...) NVCC_SHIM_NPP_PICK({name}, NVCC_SHIM_NPP_LAST(__VA_ARGS__))(__VA_ARGS__)
            #endif
        - file: nppdefs.h
          append: |-
            #include <nvcc_shim/npp/context.h>
            #include <nvcc_shim/npp/forward.h>

  - id: npp-int-sizes
    reason: NPP's buffer sizes come back as size_t, and the source asks for an int; the old forms are added
    port: Keep buffer sizes in a size_t
    when:
      toolkits: ">=12.0"
      tools: [nvcc, gcc]
      uses: [nppi*, npps*]
      error:
        - 'argument of type "int *" is incompatible with parameter of type "size_t *"'
        - 'argument of type "Npp32s *" is incompatible with parameter of type "size_t *"'
        - "cannot convert *int* to *size_t"
        - "cannot convert *Npp32s* to *size_t"
    do:
      add: -DNVCC_SHIM_NPP_INT_SIZES
      headers:
        - file: npp*.h
          for-each: NppStatus *(..., size_t *)
          append: |-
            NVCC_SHIM_NPP_INT_SIZE({name}, ({parameters}), {arguments})
            #if defined(NVCC_SHIM_NPP_BY_SIZE_TYPE) && !defined({name})
            #define {name}(...) NVCC_SHIM_NPP_PICK({name}, NVCC_SHIM_NPP_LAST(__VA_ARGS__))(__VA_ARGS__)
            #endif
        - file: npp*.h
          for-each: NppStatus *(..., size_t *, NppStreamContext)
          append: |-
            NVCC_SHIM_NPP_INT_SIZE_CTX({name}, ({parameters}), {arguments})
            #if defined(NVCC_SHIM_NPP_BY_SIZE_TYPE) && !defined({name})
            #define {name}(...) NVCC_SHIM_NPP_PICK({name}, NVCC_SHIM_NPP_LAST_BUT_ONE(__VA_ARGS__))(__VA_ARGS__)
            #endif
        - file: nppdefs.h
          append: "#include <nvcc_shim/npp/forward.h>"

  - id: npp-old-names
    reason: NPP renamed status codes in CUDA 5.5, and removed nppGetGpuComputeCapability in 11.0
    port: Delete the lines that name the removed constants, or use the names that the header has now
    when:
      toolkits: ">=11.0"
      uses: [NPP_BAD_ARG_ERROR, NPP_COEFF_ERROR, NPP_RECT_ERROR, NPP_QUAD_ERROR, NPP_MEMFREE_ERR, NPP_MEMSET_ERR,
             NPP_MEMCPY_ERR, NPP_MEM_ALLOC_ERR, NPP_HISTO_NUMBER_OF_LEVELS_ERROR, NPP_MIRROR_FLIP_ERR, NPP_WARNING,
             NPP_INVALID_INPUT, NPP_POINTER_ERROR, NPP_ODD_ROI_WARNING, nppGetGpuComputeCapability (]
    do:
      headers:
        - file: nppdefs.h
          append: "#include <nvcc_shim/npp/old_names.h>"

  - id: npp-jpeg
    reason: CUDA 11 removed NPP's JPEG calls; those for baseline images are rebuilt, and run on the host
    port: Use nvJPEG
    dropped: "11.0"
    when:
      toolkits: ">=11.0"
      uses: [nppiDCTInitAlloc (, nppiDecodeHuffmanScanHost_JPEG*, nppiEncodeHuffmanScan_JPEG*]
      unless:
        uses: $name nppiDCTInitAlloc (
      error: ["error*ppiDCT", "error*ppi*codeHuffman"]
      forecast: $uses
    do:
      headers:
        - file: nppi.h
          append: "#include <nvcc_shim/npp/jpeg.h>"

  - id: npp-own-names
    reason: the source has its own copies of NPP's removed names, so the restored ones are left out
    port: Delete the project's own definition, or give it another name
    about: surroundings
    when:
      toolkits: ">=11.0"
      tools: [nvcc, gcc]
      uses: [nppi*, npps*, nppGet*, nppSetStream, NPP_*]
      error:
        - '"npp*" has already been'
        - '"NPP_*" has already been'
        - 'declaration is incompatible with * NPP_'
        - 'declaration is incompatible with * npp*('
        - "conflicting types for *npp"
        - "conflicting declaration * NPP_"
        - "redefinition of *npp"
        - "redefinition of *NPP_"
        - "redeclaration of enumerator *NPP_"
        - "npp* redeclared as different kind"
        - "NPP_* redeclared as different kind"
        - "NPP_* conflicts with a previous declaration"
        - "in expansion of macro *NVCC_SHIM_NPP_PICK"
    do:
      add: -DNVCC_SHIM_OWN_NPP

  - id: npp-removed
    reason: NPP lost its graph cuts in CUDA 8.0, its resizing by factors in 9.0, and its other JPEG calls in 11.0
    when:
      toolkits: ">=8.0"
      tools: [nvcc, gcc]
      uses: [nppi*, npps*, Nppi*]
      error:
        - 'identifier "npp*" is undefined'
        - 'identifier "Nppi*" is undefined'
        - "npp* was not declared"
        - "Nppi* was not declared"
        - "unknown type name *Nppi"
        - "undefined reference to `nppi*_JPEG"
        - "undefined reference to `nppiGraphcut"
        - "no matching function for call to *nppiResize_"
        - 'no instance of function template "nppiResize_*" matches'
      forecast: [nppiGraphcut*]
    do:
      hint: >-
        this NPP call is not restored. CUDA 10.2 is the last toolkit with all JPEG calls (see nvJPEG), 8.0 with the
        nppiResize that takes factors (see nppiResizeSqrPixel), and 7.5 with nppiGraphcut

  - id: npp-single-library
    reason: CUDA 5.5 split libnpp into parts
    dropped: "9.0"
    when:
      toolkits: ">=9.0"
      tools: [nvcc, gcc]
      facts: missing-library
      option: -l
      value: npp
    do:
      replace: [nppial, nppicc, nppidei, nppif, nppig, nppim, nppist, nppisu, nppitc, npps, nppc]

  - id: npp-image-library
    reason: CUDA 9.0 split libnppi into parts
    dropped: "9.0"
    when:
      toolkits: ">=9.0"
      tools: [nvcc, gcc]
      facts: missing-library
      option: -l
      value: nppi
    do:
      replace: [nppial, nppicc, nppidei, nppif, nppig, nppim, nppist, nppisu, nppitc]

  - id: npp-static-image-library
    reason: CUDA 9.0 split libnppi_static into parts
    dropped: "9.0"
    when:
      toolkits: ">=9.0"
      tools: [nvcc, gcc]
      facts: missing-library
      option: -l
      value: nppi_static
    do:
      replace: [nppial_static, nppicc_static, nppidei_static, nppif_static, nppig_static, nppim_static, nppist_static,
                nppisu_static, nppitc_static]

  # Every static link of NPP names this library. The next rule drops the other parts.
  - id: npp-static-not-installed
    reason: NPP's static libraries are a package of their own, which is not installed; the shared ones are linked
    about: surroundings
    when:
      toolkits: ">=9.0"
      tools: [nvcc, gcc]
      facts: missing-library
      option: -l
      value: nppc_static
    do:
      replace: [nppial, nppicc, nppidei, nppif, nppig, nppim, nppist, nppisu, nppitc, npps, nppc]

  - id: npp-not-installed
    reason: NPP is not installed; if the code needs it, the linker names the missing symbols
    when:
      toolkits: ">=9.0"
      tools: [nvcc, gcc]
      facts: missing-library
      option: -l
      value: [nppial, nppicc, nppidei, nppif, nppig, nppim, nppist, nppisu, nppitc, npp, nppc, npps, npp*_static]
    do:
      drop: matched
