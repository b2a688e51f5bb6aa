# MATLAB's option files, and what its releases changed for MEX files. The files' other faults are in options.yaml.
format: 2
rules:
  - id: matlab-headers
    reason: the CUDA headers that MATLAB bundles belong to another release of nvcc
    about: surroundings
    when:
      option: [-I, -isystem]
      value: ["*sys?cuda?glnxa64?cuda?include*", "*sys?cuda?win64?cuda?include*"]
    do:
      drop: matched
  - id: matlab-tools
    reason: the libdevice and the tools that MATLAB bundles belong to another release of nvcc
    about: surroundings
    when:
      option: -ldir
      value: ["*bin?glnxa64*", "*bin?win64*", "*sys?cuda?glnxa64*", "*sys?cuda?win64*"]
    do:
      drop: [matched, --dont-use-profile]

  - id: matlab-separate-complex
    reason: since R2018a MATLAB's headers choose a newer API than mex links for, unless mex itself calls the compiler
    kind: safeguard
    when:
      facts: rewritten
      # mex.h may be several headers away from a file, and all of a MEX file's sources must agree. So the folder decides.
      option: [-I, -isystem]
      value: ["*MATLAB*extern?include*", "*matlab*extern?include*", "*Matlab*extern?include*", "*R20???*extern?include*",
              "*toolbox?*?gpu?extern?include*"]
      unless:
        option: ["*MATLAB_*_RELEASE*", "*MX_COMPAT_32*", "*TARGET_API_VERSION*"]
        uses: [MX_HAS_INTERLEAVED_COMPLEX, mxGetDoubles, mxGetSingles, mxGetComplex*, mxSetDoubles, mxSetSingles,
               mxSetComplex*, mxGetInt*, mxGetUint*, mxSetInt*, mxSetUint*]
    do:
      add: -DMATLAB_DEFAULT_RELEASE=R2017b
  - id: matlab-imaginary-part
    reason: since R2018a MATLAB's headers have mxGetPi and its kin only for the API that mex chooses by default
    about: surroundings
    when:
      tools: [nvcc, gcc]
      uses: [mxGetPi, mxSetPi, mxGetImagData, mxSetImagData]
      unless:
        option: ["*MATLAB_*_RELEASE*", "*MX_COMPAT_32*", "*TARGET_API_VERSION*"]
      error: ["error: *mx?etPi", "error: *mx?etImagData"]
      warning: ["implicit declaration of function 'mx?etPi", "implicit declaration of function 'mx?etImagData"]
      forecast: $uses
    do:
      add: -DMATLAB_DEFAULT_RELEASE=R2017b

  # No repair: -DMX_COMPAT_32 changes the size of mwSize, so it must hold for all of a MEX file's sources or for none.
  - id: matlab-int-dimensions
    reason: since R2017a mex makes dimensions and indices 64 bits wide, and this source has arrays of int for them
    when:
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
        - "no known conversion from '*int*' to '*mwSize ?'"
        - "no known conversion from '*int*' to '*mwIndex ?'"
        - "error: cannot initialize *'*int ?' with *'*mwSize ?'"
        - "error: cannot initialize *'*int ?' with *'*mwIndex ?'"
    do:
      hint: &compatible-dimensions >-
        this code takes MATLAB's dimensions or indices for arrays of int, as mex allowed up to R2016b. Give mex or mexcuda
        the option -compatibleArrayDims, or compile all of the MEX file's sources with -DMX_COMPAT_32
  - id: matlab-int-dimensions-in-c
    reason: C only warns when an array of int stands for MATLAB's 64-bit dimensions, and then reads the wrong numbers
    port: Keep dimensions in mwSize
    about: surroundings
    when:
      tools: [nvcc, gcc]
      uses: *sized
      warning:
        - "int ?' from incompatible pointer type '*mwSize ?'"
        - "int ?' from incompatible pointer type '*mwIndex ?'"
        - "expected '*mwSize ?'* but argument is of type '*int ?'"
        - "expected '*mwIndex ?'* but argument is of type '*int ?'"
        - "incompatible pointer types *'*int ?'*'*mwSize ?'"
        - "incompatible pointer types *'int[*]'*'*mwSize ?'"
        - "incompatible pointer types *'*int ?'*'*mwIndex ?'"
        - "incompatible pointer types *'int[*]'*'*mwIndex ?'"
    do:
      refuse: *compatible-dimensions

  - id: matlab-gpu-binder
    reason: current MATLAB releases have the mxGPU calls in libmwgpumexbinder, and old builds link only libmwgpu
    about: surroundings
    when:
      tools: [nvcc, gcc]
      option: -l
      value: mwgpu
      error: ["undefined reference to *mxGPU", "undefined reference to *mxInitGPU", "undefined reference to *mxIsGPUArray"]
    do:
      add: -lmwgpumexbinder
  - id: matlab-gpu-library
    reason: this MATLAB has no libmwgpu; current releases have the mxGPU calls in libmwgpumexbinder
    about: surroundings
    when:
      tools: [nvcc, gcc]
      option: -l
      value: mwgpu
      error: cannot find -lmwgpu
    do:
      replace: mwgpumexbinder
  - id: matlab-runtime
    reason: mexcuda links the CUDA runtime that MATLAB bundles, which lacks what this toolkit's objects call
    when:
      tools: [nvcc, gcc]
      option: -l
      value: mex
      error: "undefined reference to ?__cuda"
    do:
      hint: >-
        this link has no CUDA runtime, or only MATLAB's, which is older than the toolkit. Build with mex -f and the option
        file that nvcc-shim env --matlab names
