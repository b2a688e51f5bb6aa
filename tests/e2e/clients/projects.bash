# A small project for each client. All ask for sm_20, which plain nvcc rejects. The host files include a header that
# only the shadow has.
# shellcheck shell=bash

# The architectures of the cubins in the file $1 or a.o, from the note that ptxas leaves in each.
cubins() {
  grep -ao -e '-arch sm_[0-9]*' "${1:-a.o}" | cut -d' ' -f2 | sort -u | xargs
}

write_sources() {
  printf '__global__ void kernel(int *v) { *v = 1; }\nvoid launch() { kernel<<<1, 1>>>(0); }\n' >a.cu
  printf '#include <cuda_runtime.h>\nvoid launch();\nint main() { launch(); return cudaThreadSynchronize(); }\n' >main.cpp
}

# $1 is the route: language, legacy or toolkit.
write_cmake_project() {
  write_sources
  echo 'cmake_minimum_required(VERSION 3.18)' >CMakeLists.txt
  case $1 in
  language) cat <<'END' ;;
set(CMAKE_CUDA_ARCHITECTURES 20)
project(old CXX CUDA)
add_executable(app a.cu main.cpp)
target_include_directories(app PRIVATE ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
END
  legacy) cat <<'END' ;;
project(old CXX)
find_package(CUDA REQUIRED)
cuda_add_executable(app a.cu main.cpp OPTIONS -gencode arch=compute_20,code=sm_21)
END
  toolkit) cat <<'END' ;;
project(old CXX)
find_package(CUDAToolkit REQUIRED)
add_custom_command(OUTPUT a.o COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} -arch=sm_20 -c ${CMAKE_SOURCE_DIR}/a.cu)
add_executable(app main.cpp a.o)
target_link_libraries(app CUDA::cudart)
END
  esac >>CMakeLists.txt
}

# Runs a command with the real toolkit first on PATH.
plainly() {
  PATH=$REAL_ROOT/bin:$ORIGINAL_PATH "$@"
}

through_run() {
  plainly "$SHIM" run -- "$@"
}

through_env() (
  eval "$(plainly "$SHIM" env)"
  "$@"
)

# Builds the route $1 with the generator $2, through_$3, after plain nvcc has failed to.
check_cmake() {
  need cmake
  [[ $2 != Ninja ]] || need ninja
  write_cmake_project "$1"
  run ! plainly sh -c "cmake -G '$2' -B plain && cmake --build plain"
  "through_$3" cmake -G "$2" -B build
  "through_$3" cmake --build build
  equals "$(cubins build/app)" sm_90
}
