#!/usr/bin/env bats
# The face for cmake. rules/builds/cmake.ini has an example of each repair.
# CMake text is written in single quotes.
# shellcheck disable=SC2016
load helpers

setup() {
  isolate
  need cmake
  use_fake_toolkit 13.0 75 90
  PATH=$REAL_ROOT/bin:$ORIGINAL_PATH
}

project() {
  printf '%s\n' 'cmake_minimum_required(VERSION 3.18)' "project(p $1)" "${@:2}" >CMakeLists.txt
}

@test "a current project gets the same cache and output, and a real error appears once" {
  project NONE 'find_library(OPTIONAL nvToolsExt)' 'message(WARNING "NOTFOUND nvToolsExt")'
  cmake -B build >plain 2>&1 && mv build first
  "$SHIM" run -- cmake -B build >shim 2>&1
  diff plain shim
  diff first/CMakeCache.txt build/CMakeCache.txt
  project NONE 'message(FATAL_ERROR "not today")'
  run -1 "$SHIM" run -- cmake -B build
  equals "$(grep -c 'not today' <<<"$output")" 1
}

@test "a repair works from a script that discards the output, and lasts outside run" {
  project NONE 'find_library(NVTX libnvToolsExt.a nvToolsExt REQUIRED)'
  "$SHIM" run -- sh -c 'mkdir build && cd build && cmake .. >/dev/null 2>&1'
  cmake build
}

@test "a tree that was configured under run names CUDA's headers itself" {
  project C "include_directories(SYSTEM $SHADOW/include)" 'add_library(a a.c)'
  touch a.c
  "$SHIM" run -- cmake -G 'Unix Makefiles' -B build
  contains "$(cat build/CMakeFiles/a.dir/flags.make)" "$SHADOW/include"
}

@test "a toolkit in a definition or in CUDAToolkit_ROOT is redirected" {
  project NONE 'message("[${CUDA_TOOLKIT_ROOT_DIR} $ENV{CUDAToolkit_ROOT}]")'
  CUDAToolkit_ROOT=$REAL_ROOT run -0 "$SHIM" run -- sh -c 'cmake -B build -D CUDA_TOOLKIT_ROOT_DIR=/usr/local/cuda-8.0'
  contains "$output" "[$SHADOW $SHADOW]"
}

@test "behind a script named cmake, a step is repaired once" {
  mkdir wrapper
  printf '#!/bin/sh\nexec %s "$@"\n' "$(command -v cmake)" >wrapper/cmake && chmod +x wrapper/cmake
  project NONE 'find_library(NVTX libnvToolsExt.a nvToolsExt REQUIRED)' 'message(FATAL_ERROR "not today")'
  PATH=$PWD/wrapper:$PATH run -1 "$SHIM" run -- cmake -B build
  equals "$(grep -c 'not today' <<<"$output")" 1
}

@test "the same command under run keeps the cache of a tree that was configured plainly" {
  use_toolkit 13
  project 'C CUDA' 'option(DOUBLE "" OFF)'
  PATH=$REAL_ROOT/bin:$ORIGINAL_PATH
  local compiler command=(cmake -B build -DCMAKE_C_COMPILER=gcc -DCMAKE_CUDA_ARCHITECTURES=90)
  "${command[@]}" -DCMAKE_CUDA_COMPILER=nvcc -DDOUBLE=ON
  for compiler in nvcc "$REAL_NVCC"; do
    "$SHIM" run -- "${command[@]}" -DCMAKE_CUDA_COMPILER="$compiler"
    grep -qx DOUBLE:BOOL=ON build/CMakeCache.txt
  done
}

@test "with an accent and a space in the home, a tree names nothing in the temporary folder" {
  mkdir tmp
  project C 'find_program(NVCC nvcc REQUIRED)' 'set(HOME_OF_CUDA $ENV{CUDA_HOME} CACHE PATH "")'
  TMPDIR=$PWD/tmp XDG_DATA_HOME="$PWD/josé m" "$SHIM" run -- cmake -B build
  contains "$(cat build/CMakeCache.txt)" "NVCC:FILEPATH=$PWD/josé m/"
  run -1 grep -r /nvcc-shim-"$EUID" build
}

@test "a project that asks nvcc which architectures it has gets the true answer, and its own trials are still repaired" {
  use_toolkit 13
  echo 'int main() {}' >check.cu
  project CUDA 'foreach(arch 35 80 990)' \
    'execute_process(COMMAND ${CMAKE_CUDA_COMPILER} -arch=sm_${arch} -c ${CMAKE_SOURCE_DIR}/check.cu RESULT_VARIABLE failed)' \
    'if(NOT failed)' 'message(STATUS "has ${arch}")' 'endif()' 'endforeach()'
  run -0 "$SHIM" run -- cmake -B build -DCMAKE_CUDA_ARCHITECTURES=35
  equals "$(grep -e '-- has' <<<"$output")" "-- has 80"
  run -1 "$SHIM" run -- nvcc -arch=sm_35 -x cu -c /dev/null -o empty.o
  contains "$output" "Unsupported gpu architecture"
}
