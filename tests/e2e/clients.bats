#!/usr/bin/env bats
# Real build systems. tests/clients/ has the other CMake combinations, and the heavy clients.
load helpers
load clients/projects

setup() {
  isolate
  use_toolkit 13
}

@test "CMake's CUDA language, with Ninja, under run" {
  check_cmake language Ninja run
}

@test "CMake's legacy FindCUDA, with Make, under run; the build directory then works alone" {
  check_cmake legacy "Unix Makefiles" run
  rm build/app
  plainly cmake --build build
  [[ -x build/app ]]
}

@test "CMake's FindCUDAToolkit, with Make, after env" {
  check_cmake toolkit "Unix Makefiles" env
}

@test "a build directory that cached the real nvcc builds under run, and env warns of it" {
  need cmake
  write_cmake_project legacy
  plainly cmake -B build
  through_run cmake --build build
  run -0 sh -c "cd build && '$SHIM' env"
  contains "$output" "has cached the real nvcc"
  rm -r build
  run -0 through_run cmake -B build "-DCUDA_TOOLKIT_ROOT_DIR:PATH=$REAL_ROOT"
  lacks "$output" "has cached"
  contains "$(cat build/CMakeCache.txt)" "CUDA_NVCC_EXECUTABLE:FILEPATH=$SHADOW/bin/nvcc"
}

@test "Meson" {
  need meson
  need ninja
  write_sources
  export CCACHE_DIR=$PWD/ccache
  cat >meson.build <<'END'
project('old', 'cpp', 'cuda')
executable('app', 'a.cu', 'main.cpp', cuda_args: '-arch=sm_20', dependencies: dependency('cuda'))
END
  run ! plainly sh -c 'meson setup plain && ninja -C plain'
  through_run meson setup build
  through_run ninja -C build
  equals "$(cubins build/app.p/a.cu.o)" sm_90
}

@test "a setup.py that takes its toolkit from CUDAHOME" {
  need python3
  write_sources
  cat >setup.py <<'END'
import os, shutil, subprocess
home = os.environ.get("CUDAHOME") or os.path.dirname(os.path.dirname(shutil.which("nvcc")))
assert all(os.path.exists(f"{home}/{part}") for part in ("bin/nvcc", "include", "lib64"))
subprocess.check_call([f"{home}/bin/nvcc", "-arch=sm_35", "-c", "--compiler-options", "'-fPIC'", "a.cu"])
subprocess.check_call(["g++", f"-I{home}/include", "main.cpp", "a.o", f"-L{home}/lib64", "-lcudart", "-o", "app"])
END
  run ! plainly python3 setup.py
  CUDAHOME=$REAL_ROOT through_run python3 setup.py
  equals "$(cubins app)" sm_90
}
