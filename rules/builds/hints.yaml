# Failures whose cause is known, and that no edit of the command or the headers can mend.
format: 2
rules:
  - id: nvgraph-removed
    reason: CUDA 11.0 removed nvGRAPH
    when:
      toolkits: ">=11.0"
      tools: [nvcc, gcc]
      includes: nvgraph.h
      error: "nvgraph.h*: No such file"
      forecast: $uses
    do:
      hint: nvGRAPH is not restored. CUDA 10.2 is the last toolkit that has it; RAPIDS cuGraph took its place

  - id: video-codec-headers
    reason: the video decoder's and encoder's headers are no longer part of the toolkit
    when:
      toolkits: ">=10.0"
      tools: [nvcc, gcc]
      includes: [nvcuvid.h, cuviddec.h, dynlink_nvcuvid.h, dynlink_cuviddec.h, nvEncodeAPI.h]
      error: ["cuvid*.h: No such file", "nvEncodeAPI.h: No such file"]
      forecast: $uses
    do:
      hint: this header is in NVIDIA's Video Codec SDK. Download that, and put its Interface folder on CPATH

  - id: cupti-events-removed
    reason: CUDA 13.0 removed CUPTI's event and metric calls
    when:
      toolkits: ">=13.0"
      tools: [nvcc, gcc]
      uses: [cuptiEvent*, cuptiMetric*]
      error: ['identifier "cupti*" is undefined', "cupti* was not declared", "cupti_*.h: No such file"]
      forecast: $uses
    do:
      hint: CUPTI's event and metric calls are not restored. CUDA 12.9 is the last toolkit that has them

  - id: sdk-headers-missing
    reason: the project needs headers of the old GPU Computing SDK, which was never part of the toolkit
    when:
      tools: [nvcc, gcc]
      includes: [shrUtils.h, shrQATest.h, cutil_gl_inline.h, cutil_gl_error.h, rendercheck_gl.h, helper_gl.h,
                 helper_cuda_gl.h, cuPrintf.cu, cuPrintf.cuh]
      error: ["shr*.h: No such file", "_gl*.h: No such file", "cuPrintf.cu*: No such file"]
    do:
      hint: >-
        this header came with NVIDIA's samples, and the shim has no stand-in for it. Get the samples of the release that
        the project names, and put the header's folder on CPATH

  - id: library-not-installed
    reason: the project links one of CUDA's libraries, and this toolkit was installed without it
    when:
      facts: [linux, link, missing-library]
      option: -l
      value: [cublas, cublasLt, cufft, curand, cusparse, cusolver, nvrtc, nvjpeg]
      error: ["cannot find -lcublas", "cannot find -lcufft", "cannot find -lcurand", "cannot find -lcus",
              "cannot find -lnvrtc", "cannot find -lnvjpeg"]
    do:
      hint: >-
        this toolkit was installed without that library. Install the package cuda-libraries-dev, from conda-forge or,
        with the toolkit's version after it (cuda-libraries-dev-13-0), from NVIDIA's repository

  - id: driver-library-missing
    reason: the project links libcuda, which comes with the driver, and this machine has none
    when:
      facts: [linux, link, missing-library]
      option: -l
      value: cuda
      error: "cannot find -lcuda:"
    do:
      hint: >-
        there is no driver here, and the toolkit lacks its stand-in. Install the package cuda-driver-dev, which has
        stubs/libcuda.so

  - id: abs-of-unsigned
    reason: since g++ 6, abs of an unsigned value is ambiguous; it used to mean two different things
    about: host
    when:
      tools: [nvcc, gcc]
      error: ["call of overloaded 'abs(*unsigned*' is ambiguous", "call of overloaded 'abs(size_t*' is ambiguous",
              "call of overloaded 'abs(uint*' is ambiguous"]
    do:
      hint: >-
        old compilers took abs of an unsigned value as abs of an int, or with std::abs as the value itself. The shim
        cannot tell which was meant: cast the argument to int or long, or remove the call

  - id: compiler-not-installed
    reason: the build files name the gcc of their day, which is not installed
    when:
      facts: linux
      error: ["g++-?: No such file", "g++-?.?: No such file", "gcc-?: No such file", "gcc-?.?: No such file",
              "g++-?: *not found", "g++-?.?: *not found", "gcc-?: *not found", "gcc-?.?: *not found"]
    do:
      hint: >-
        the build names an old gcc that is not installed. Name today's through the variable that holds it, as in
        make CC=gcc CXX=g++
