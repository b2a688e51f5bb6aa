#!/usr/bin/env bats
# Clients that are slow or large. Each test uses the cmake, sccache or python3 that is first on PATH.
load ../e2e/helpers
load ../e2e/clients/projects

setup() {
  isolate
  use_toolkit 13
}

teardown() {
  [[ ! -S ${SCCACHE_SERVER_UDS:-} ]] || plainly sccache --stop-server >/dev/null
}

@test "CMake's CUDA language, with Make, after env" {
  check_cmake language "Unix Makefiles" env
}

@test "CMake's legacy FindCUDA, with Ninja, after env" {
  check_cmake legacy Ninja env
}

@test "CMake's FindCUDAToolkit, with Ninja, under run" {
  check_cmake toolkit Ninja run
}

use_sccache() {
  need sccache
  sccache --version | grep -Eqv ' 0\.[0-8]\.' || skip "needs sccache 0.9 or later, for a server of its own"
  export SCCACHE_DIR=$PWD/sccache SCCACHE_SERVER_UDS=$BATS_TEST_TMPDIR/socket
  sccache --start-server 3>&-
}

@test "sccache as CMake's launcher" {
  use_sccache
  export CMAKE_CUDA_COMPILER_LAUNCHER=sccache CMAKE_CXX_COMPILER_LAUNCHER=sccache
  check_cmake language Ninja run
  sccache --show-stats | grep -E 'Cache (hits|misses) \(C/C\+\+\)'
}

@test "sccache called by its path gives no stale object, and refuses what it cannot finish" {
  use_sccache
  write_sources
  local sccache
  sccache=$(command -v sccache)
  "$sccache" "$SHADOW/bin/nvcc" -arch=sm_70 -c a.cu -o a.o
  equals "$(cubins)" sm_90
  NVCC_SHIM_GPUS=8.6 "$sccache" "$SHADOW/bin/nvcc" -arch=sm_70 -c a.cu -o a.o
  equals "$(cubins)" sm_86
  echo '__global__ void child() {} __global__ void parent() { child<<<1, 1>>>(); }' >b.cu
  run ! "$sccache" "$SHADOW/bin/nvcc" -arch=sm_80 -c b.cu -o b.o
  contains "$output" "sccache cannot finish"
  run ! "$sccache" "$SHADOW/bin/nvcc" -arch=sm_20 -c a.cu -o a.o
  contains "$output" "sccache cannot finish"
}

@test "PyTorch's cpp_extension" {
  python3 -c 'import torch; assert torch.version.cuda.startswith("13")' || skip "needs PyTorch for CUDA 13"
  need ninja
  write_sources
  echo 'extern "C" int answer() { return 42; }' >>a.cu
  cat >build.py <<'END'
import ctypes, os, sys
from torch.utils.cpp_extension import load
folder = sys.argv[1]
os.mkdir(folder)
load("old", ["a.cu"], extra_cuda_cflags=["-arch=sm_35"], build_directory=folder, is_python_module=False)
print(ctypes.CDLL(f"{folder}/old.so").answer())
END
  run ! plainly python3 build.py plain
  contains "$output" "Unsupported gpu architecture"
  run -0 --separate-stderr through_run python3 build.py build
  equals "${lines[-1]}" 42
  equals "$(cubins build/old.so)" sm_90
}
