# MATLAB's option files, and what its releases changed for MEX files. The files' other faults are in options.yaml.
format: 1
rules:
  - id: matlab-headers
    reason: the CUDA headers that MATLAB bundles belong to another release of nvcc
    toolkits: all
    incidental: true
    option: [-I, -isystem]
    value: ["*sys?cuda?glnxa64?cuda?include*", "*sys?cuda?win64?cuda?include*"]
    drop: true
  - id: matlab-tools
    reason: the libdevice and the tools that MATLAB bundles belong to another release of nvcc
    toolkits: all
    incidental: true
    option: -ldir
    value: ["*bin?glnxa64*", "*bin?win64*", "*sys?cuda?glnxa64*", "*sys?cuda?win64*"]
    drop: true
    also-drop: --dont-use-profile

  - id: matlab-separate-complex
    reason: since R2018a MATLAB's headers choose a newer API than mex links for, unless mex itself calls the compiler
    toolkits: all
    kind: safeguard
    incidental: true
    repaired: true
    without-value: &api-chosen ["*MATLAB_*_RELEASE*", "*MX_COMPAT_32*", "*TARGET_API_VERSION*"]
    # mex.h may be several headers away from a file, and all of a MEX file's sources must agree. So the folder decides.
    option: [-I, -isystem]
    value: ["*MATLAB*extern?include*", "*matlab*extern?include*", "*Matlab*extern?include*", "*R20???*extern?include*",
            "*toolbox?*?gpu?extern?include*"]
    unless: [MX_HAS_INTERLEAVED_COMPLEX, mxGetDoubles, mxGetSingles, mxGetComplex*, mxSetDoubles, mxSetSingles,
             mxSetComplex*, mxGetInt*, mxGetUint*, mxSetInt*, mxSetUint*]
    add: -DMATLAB_DEFAULT_RELEASE=R2017b
  - id: matlab-imaginary-part
    reason: since R2018a MATLAB's headers have mxGetPi and its kin only for the API that mex chooses by default
    toolkits: all
    forecast: true
    tools: [nvcc, gcc]
    incidental: true
    without-value: *api-chosen
    uses: [mxGetPi, mxSetPi, mxGetImagData, mxSetImagData]
    error: ["error: *mx?etPi", "error: *mx?etImagData"]
    warning: ["implicit declaration of function 'mx?etPi", "implicit declaration of function 'mx?etImagData"]
    add: -DMATLAB_DEFAULT_RELEASE=R2017b

  # No repair: -DMX_COMPAT_32 changes the size of mwSize, so it must hold for all of a MEX file's sources or for none.
  - id: matlab-int-dimensions
    reason: since R2017a mex makes dimensions and indices 64 bits wide, and this source has arrays of int for them
    toolkits: all
    tools: [nvcc, gcc]
    uses: &sized [mxGetDimensions, mxSetDimensions, mxCreate*, mxGetIr, mxGetJc, mxSetIr, mxSetJc, mxCalcSingleSubscript]
    error:
      - 'error: *type "*mwSize ?"*type "*int ?"'
      - 'error: *type "*mwIndex ?"*type "*int ?"'
      - 'error: *type "*int ?"*type "*mwSize ?"'
      - 'error: *type "*int ?"*type "*mwIndex ?"'
      - "error: cannot convert '*mwSize?'* to '*int?'"
      - "error: cannot convert '*mwIndex?'* to '*int?'"
      - "error: cannot convert '*int?' to '*mwSize?'"
      - "error: cannot convert '*int?' to '*mwIndex?'"
    hint: &compatible-dimensions >-
      this code takes MATLAB's dimensions or indices for arrays of int, as mex allowed up to R2016b. Give mex or mexcuda
      the option -compatibleArrayDims, or compile all of the MEX file's sources with -DMX_COMPAT_32
  - id: matlab-int-dimensions-in-c
    reason: C only warns when an array of int stands for MATLAB's 64-bit dimensions, and then reads the wrong numbers
    toolkits: all
    port: Keep dimensions in mwSize
    tools: [nvcc, gcc]
    incidental: true
    uses: *sized
    warning:
      - "int ?' from incompatible pointer type '*mwSize ?'"
      - "int ?' from incompatible pointer type '*mwIndex ?'"
      - "expected '*mwSize ?'* but argument is of type '*int ?'"
      - "expected '*mwIndex ?'* but argument is of type '*int ?'"
    refuse: *compatible-dimensions

  - id: matlab-gpu-binder
    reason: current MATLAB releases have the mxGPU calls in libmwgpumexbinder, and old builds link only libmwgpu
    toolkits: all
    tools: [nvcc, gcc]
    incidental: true
    option: -l
    value: mwgpu
    error: ["undefined reference to *mxGPU", "undefined reference to *mxInitGPU", "undefined reference to *mxIsGPUArray"]
    add: -lmwgpumexbinder
  - id: matlab-gpu-library
    reason: this MATLAB has no libmwgpu; current releases have the mxGPU calls in libmwgpumexbinder
    toolkits: all
    tools: [nvcc, gcc]
    incidental: true
    option: -l
    value: mwgpu
    error: cannot find -lmwgpu
    replace: mwgpumexbinder
  - id: matlab-runtime
    reason: mexcuda links the CUDA runtime that MATLAB bundles, which lacks what this toolkit's objects call
    toolkits: all
    tools: [nvcc, gcc]
    option: -l
    value: mex
    error: "undefined reference to ?__cuda"
    hint: >-
      this link has no CUDA runtime, or only MATLAB's, which is older than the toolkit. Build with mex -f and the option
      file that nvcc-shim env --matlab names
