# Where policy CMP0146 hides FindCUDA, find_package(CUDA) looks for this file instead.
foreach(nvcc_shim_part "" _MAJOR _MINOR _PATCH _TWEAK _COUNT)
  unset(CUDA_VERSION${nvcc_shim_part}) # it is the version that was asked for
endforeach()
cmake_policy(PUSH)
cmake_policy(SET CMP0146 OLD)
include("${CMAKE_ROOT}/Modules/FindCUDA.cmake")
cmake_policy(POP)
