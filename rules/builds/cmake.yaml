# For a CMake configure step under `run` that has failed with `error`, and is then tried again. `add` and `search-path`
# go to cmake. `rewrite` changes the CMake files that the error names, as cmake reads them;
# an empty text stands for the start of the file.
format: 2
rules:
  - id: cmake-minimum-version
    reason: CMake 4 refuses projects that ask for a version below 3.5
    when:
      tools: cmake
      error: Compatibility with CMake < 3.5 has been removed
    do:
      add: -DCMAKE_POLICY_VERSION_MINIMUM=3.5

  - id: cmake-no-minimum-version
    reason: CMake 4 refuses projects that ask for no version
    when:
      tools: cmake
      error: No cmake_minimum_required command is present
    do:
      rewrite:
        "": "cmake_minimum_required(VERSION 3.5)\n"

  - id: cmake-old-policy
    reason: CMake 4 refuses the OLD behaviour of the policies from before 3.5
    when:
      tools: cmake
      error: may not be set to OLD behavior
    do:
      rewrite:
        OLD: NEW
      warn: >-
        the project asks for an OLD policy that this CMake has dropped, and gets the NEW one. If it relies on the old
        behaviour, use CMake 3: pip install 'cmake<4'

  - id: cmake-hidden-findcuda
    reason: policy CMP0146 hides FindCUDA from projects that accept CMake 3.27 or later
    when:
      tools: cmake
      error: ['By not providing "FindCUDA.cmake"', 'Unknown CMake command "cuda_', 'Unknown CMake command "CUDA_']
    do:
      add: -DCUDA_DIR=$FILES/cmake

  - id: cmake-removed-library
    reason: the project looks for a library that is gone and whose code, if any is left, is in the headers
    port: Remove the search for that library from the CMake files
    when:
      tools: cmake
      error: ["NOTFOUND*cublas_device", "NOTFOUND*CUBLAS_DEVICE", "NOTFOUND*nvToolsExt", "NOTFOUND*NVTOOLSEXT",
              "NOTFOUND*NVTX", "NOTFOUND*CUDA_CUT_", "NOTFOUND*CUTIL", "NOTFOUND*nppicom",
              "Could not find * names: *nvToolsExt", "Could not find * names: *cublas_device",
              "Could not find * names: *cutil", "Failed to find nvToolsExt"]
    do:
      search-path:
        CMAKE_LIBRARY_PATH: $FILES/lib
        CMAKE_INCLUDE_PATH: $INCLUDE

  - id: cmake-nppi
    reason: CUDA 9.0 split libnppi into parts, and old copies of FindCUDA look for the whole
    when:
      toolkits: ">=9.0"
      tools: cmake
      error: "NOTFOUND*CUDA_nppi_LIBRARY"
    do:
      add: "-DCUDA_nppi_LIBRARY:STRING=$ROOT/lib64/libnppial.so;$ROOT/lib64/libnppicc.so;$ROOT/lib64/libnppidei.so;\
        $ROOT/lib64/libnppif.so;$ROOT/lib64/libnppig.so;$ROOT/lib64/libnppim.so;$ROOT/lib64/libnppist.so;\
        $ROOT/lib64/libnppisu.so;$ROOT/lib64/libnppitc.so"

  - id: cmake-samples-root
    reason: the project needs the folder of the samples, which the toolkit no longer installs
    when:
      toolkits: ">=11.6"
      tools: cmake
      error: "NOTFOUND*CUDA_SDK_ROOT_DIR"
    do:
      add: -DCUDA_SDK_ROOT_DIR=$ROOT/samples

  - id: cmake-nvtx-target
    reason: CUDA 12.9 dropped libnvToolsExt, so FindCUDAToolkit makes no target CUDA::nvToolsExt
    when:
      toolkits: ">=12.0"
      tools: cmake
      error: ["CUDA::nvToolsExt*not found", "Failed to find nvToolsExt"]
    do:
      add: -DCMAKE_PROJECT_INCLUDE_BEFORE=$FILES/cmake/nvtx_target.cmake

  - id: cmake-two-digit-version
    reason: FindCUDA or a copy of it reads only one digit before the point of an architecture or a version
    when:
      toolkits: ">=10.0"
      tools: cmake
      error: ["Unknown CUDA Architecture Name ??.?", "Could NOT find CUDA: Found unsuitable version"]
    do:
      rewrite:
        '[0-9]\\.[0-9]': '[0-9]+\\.[0-9]'
        '([0-9])\\.': '([0-9]+)\\.'
        '([0-9])[.]': '([0-9]+)[.]'
        'release ([0-9]).': 'release ([0-9]+).'

  - id: cmake-architecture-check
    reason: CMake before 3.23 stops when nvcc builds for another architecture than it asked for
    when:
      tools: cmake
      error: The CMAKE_CUDA_ARCHITECTURES*do not all work with this compiler
    do:
      rewrite:
        "FATAL_ERROR\n      \"The CMAKE_CUDA_ARCHITECTURES:": "DEBUG\n      \"The CMAKE_CUDA_ARCHITECTURES:"

  - id: cmake-native
    reason: CMake finds no GPU for the architecture `native`, so it gets those of the setting NVCC_SHIM_GPUS
    when:
      tools: cmake
      error: 'ARCHITECTURES is set to "native", but no'
    do:
      add: -DCMAKE_CUDA_ARCHITECTURES_NATIVE=$GPUS

  - id: cmake-boost-system
    reason: Boost 1.89 removed the component system, which had been empty since 1.69
    when:
      tools: cmake
      error: 'Could not find a *configuration file *"boost_system"'
    do:
      add: -Dboost_system_DIR=$FILES/cmake
