# The shadow's nvToolsExt.h leads to NVTX 3, which has no library.
if(NOT TARGET CUDA::nvToolsExt)
  add_library(CUDA::nvToolsExt INTERFACE IMPORTED GLOBAL)
  get_filename_component(nvcc_shim_include "${CMAKE_CURRENT_LIST_DIR}/../../../include" ABSOLUTE)
  set_target_properties(CUDA::nvToolsExt PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${nvcc_shim_include}" INTERFACE_LINK_LIBRARIES dl)
endif()
