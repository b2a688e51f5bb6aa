# For a CMake configure step under `run` that has failed with `error`, and is then tried again. `add` and `search-path`
# go to cmake. Each `value` becomes its `replace` in the CMake files that the error names, as cmake reads them;
# an empty one stands for the start of the file.
format: 1
rules:
  - id: cmake-minimum-version
    reason: CMake 4 refuses projects that ask for a version below 3.5
    toolkits: all
    tools: cmake
    error: Compatibility with CMake < 3.5 has been removed
    add: -DCMAKE_POLICY_VERSION_MINIMUM=3.5

  - id: cmake-no-minimum-version
    reason: CMake 4 refuses projects that ask for no version
    toolkits: all
    tools: cmake
    error: No cmake_minimum_required command is present
    value: ""
    replace: "cmake_minimum_required(VERSION 3.5)\n"

  - id: cmake-old-policy
    reason: CMake 4 refuses the OLD behaviour of the policies from before 3.5
    toolkits: all
    tools: cmake
    error: may not be set to OLD behavior
    value: OLD
    replace: NEW
    warn: >-
      the project asks for an OLD policy that this CMake has dropped, and gets the NEW one. If it relies on the old
      behaviour, use CMake 3: pip install 'cmake<4'

  - id: cmake-hidden-findcuda
    reason: policy CMP0146 hides FindCUDA from projects that accept CMake 3.27 or later
    toolkits: all
    tools: cmake
    error: ['By not providing "FindCUDA.cmake"', 'Unknown CMake command "cuda_', 'Unknown CMake command "CUDA_']
    add: -DCUDA_DIR=$FILES/cmake

  - id: cmake-removed-library
    reason: the project looks for a library that is gone and whose code, if any is left, is in the headers
    toolkits: all
    port: Remove the search for that library from the CMake files
    tools: cmake
    error: ["NOTFOUND*cublas_device", "NOTFOUND*CUBLAS_DEVICE", "NOTFOUND*nvToolsExt", "NOTFOUND*NVTOOLSEXT",
            "NOTFOUND*NVTX", "NOTFOUND*CUDA_CUT_", "NOTFOUND*CUTIL", "NOTFOUND*nppicom",
            "Could not find * names: *nvToolsExt", "Could not find * names: *cublas_device",
            "Could not find * names: *cutil", "Failed to find nvToolsExt"]
    search-path:
      CMAKE_LIBRARY_PATH: $FILES/lib
      CMAKE_INCLUDE_PATH: $INCLUDE

  - id: cmake-nppi
    reason: CUDA 9.0 split libnppi into parts, and old copies of FindCUDA look for the whole
    toolkits: ">=9.0"
    tools: cmake
    error: "NOTFOUND*CUDA_nppi_LIBRARY"
    add: "-DCUDA_nppi_LIBRARY:STRING=$ROOT/lib64/libnppial.so;$ROOT/lib64/libnppicc.so;$ROOT/lib64/libnppidei.so;\
      $ROOT/lib64/libnppif.so;$ROOT/lib64/libnppig.so;$ROOT/lib64/libnppim.so;$ROOT/lib64/libnppist.so;\
      $ROOT/lib64/libnppisu.so;$ROOT/lib64/libnppitc.so"

  - id: cmake-samples-root
    reason: the project needs the folder of the samples, which the toolkit no longer installs
    toolkits: ">=11.6"
    tools: cmake
    error: "NOTFOUND*CUDA_SDK_ROOT_DIR"
    add: -DCUDA_SDK_ROOT_DIR=$ROOT/samples

  - id: cmake-nvtx-target
    reason: CUDA 12.9 dropped libnvToolsExt, so FindCUDAToolkit makes no target CUDA::nvToolsExt
    toolkits: ">=12.0"
    tools: cmake
    error: ["CUDA::nvToolsExt*not found", "Failed to find nvToolsExt"]
    add: -DCMAKE_PROJECT_INCLUDE_BEFORE=$FILES/cmake/nvtx_target.cmake

  - id: cmake-two-digit-version
    reason: FindCUDA or a copy of it reads only one digit before the point of an architecture or a version
    toolkits: ">=10.0"
    tools: cmake
    error: ["Unknown CUDA Architecture Name ??.?", "Could NOT find CUDA: Found unsuitable version"]
    value: ['[0-9]\\.[0-9]', '([0-9])\\.', '([0-9])[.]', 'release ([0-9]).']
    replace: ['[0-9]+\\.[0-9]', '([0-9]+)\\.', '([0-9]+)[.]', 'release ([0-9]+).']

  - id: cmake-architecture-check
    reason: CMake before 3.23 stops when nvcc builds for another architecture than it asked for
    toolkits: all
    tools: cmake
    error: The CMAKE_CUDA_ARCHITECTURES*do not all work with this compiler
    value: "FATAL_ERROR\n      \"The CMAKE_CUDA_ARCHITECTURES:"
    replace: "DEBUG\n      \"The CMAKE_CUDA_ARCHITECTURES:"

  - id: cmake-native
    reason: CMake finds no GPU for the architecture `native`, so it gets those of the setting NVCC_SHIM_GPUS
    toolkits: all
    tools: cmake
    error: 'ARCHITECTURES is set to "native", but no'
    add: -DCMAKE_CUDA_ARCHITECTURES_NATIVE=$GPUS

  - id: cmake-boost-system
    reason: Boost 1.89 removed the component system, which had been empty since 1.69
    toolkits: all
    tools: cmake
    error: 'Could not find a *configuration file *"boost_system"'
    add: -Dboost_system_DIR=$FILES/cmake
