#!/usr/bin/env bats
# A real gcc 14 comes first on PATH. CUDA 12.0 takes gcc 12 at most.
load helpers

setup() {
  isolate
  [[ -x $TOOLKITS/gcc14/bin/g++ ]] || skip "needs gcc 14 in $TOOLKITS/gcc14"
  need g++-12
  ORIGINAL_PATH=$TOOLKITS/gcc14/bin:$ORIGINAL_PATH
  use_toolkit 12.0
  write_kernel
}

@test "an older g++ stands in for a gcc that is too new" {
  run ! "$REAL_NVCC" -c a.cu
  contains "$output" "unsupported GNU version"
  run -0 nvcc -O2 a.cu -o app
  contains "$output" host-compiler
  [[ $(readelf -p .comment app) == *") 12."* ]]
}

@test "MATLAB's flags compile, and the object links" {
  nvcc -c a.cu -O -DNDEBUG --std=c++11 '-gencode=arch=compute_21,code="sm_21,compute_21"' \
    --compiler-options=-ansi,-fexceptions,-fPIC
  nvcc a.o -o app
}

@test "the older g++ and a new glibc's math header go together" {
  nvcc -isystem "$BATS_TEST_DIRNAME/apis/glibc-2.42" -c a.cu
}

@test "host sources and links that work keep the new gcc" {
  echo 'int main() { return __GNUC__; }' >host.cpp
  run -0 nvcc -c host.cpp
  equals "$output" ""
  run -0 nvcc host.o -o app
  equals "$output" ""
  run -14 ./app
}

@test "a link that fails with the new gcc is tried with the older one" {
  # conda's gcc links against an older glibc than the system's g++ compiles for.
  printf '#include <stdlib.h>\nint main() { return arc4random_uniform(1); }\n' >host.cpp
  g++-12 -c host.cpp || skip "needs glibc 2.36"
  "$REAL_NVCC" host.o -o app && skip "this gcc 14 has glibc 2.36 too"
  run -0 nvcc host.o -o app
  contains "$output" host-compiler
  ./app
}

@test "the user's -ccbin is kept, wherever it is given" {
  equals "$(arguments_for -c a.cu -ccbin g++)" "-c a.cu -ccbin g++"
  equals "$(arguments_for -c a.cu --compiler-bindir=/usr/bin)" "-c a.cu --compiler-bindir=/usr/bin"
  equals "$(NVCC_PREPEND_FLAGS="-ccbin g++" arguments_for -c a.cu)" "-c a.cu"
  equals "$(NVCC_CCBIN=g++-12 arguments_for -c a.cu -ccbin g++)" "-c a.cu -ccbin g++"
  equals "$(arguments_for -c a.cu -allow-unsupported-compiler)" "-c a.cu -allow-unsupported-compiler"
}

@test "the default compiler gives way when FindCUDA names it by its path, and a chosen one does not" {
  run -0 nvcc -ccbin "$TOOLKITS/gcc14/bin/gcc" -M a.cu -o a.d
  run ! nvcc -ccbin "$TOOLKITS/gcc14/bin/g++" -M a.cu -o a.d
  contains "$output" "unsupported GNU version"
  echo 'int value;' >host.cpp
  run -0 nvcc -ccbin "$TOOLKITS/gcc14/bin/gcc" -c host.cpp
  equals "$output" ""
}

@test "NVCC_CCBIN, which 12.0 ignores, is passed on once" {
  export NVCC_CCBIN=g++-12
  run ! "$REAL_NVCC" -E a.cu -o a.ii
  equals "$(arguments_for -c a.cu)" "-c a.cu -ccbin g++-12"
  nvcc -E a.cu -o a.ii
  use_toolkit 13
  equals "$(arguments_for -c a.cu)" "-c a.cu"
}

@test "with no g++ that works, the package is named" {
  use_fake_toolkit 9.0 30 70
  mkdir "$REAL_ROOT/include/crt"
  printf '#if __GNUC__ > 6\n#error -- unsupported GNU version! gcc versions later than 6 are not supported!\n#endif\n' \
    >"$REAL_ROOT/include/crt/host_config.h"
  XDG_CACHE_HOME=$PWD/cache NVCC_SHIM_GPUS=none run nvcc -c a.cu
  contains "$output" "gcc 14 is too new for CUDA 9.0"
  contains "$output" "Install the package g++-6"
}

@test "gcc 14 gets the <cstdint> that older ones brought along" {
  use_toolkit 13
  printf '#include <string>\n__global__ void k(std::uint32_t *v) { *v = 1; }\n' >a.cu
  run ! "$REAL_NVCC" -ptx a.cu
  run -0 nvcc -c a.cu
  contains "$output" include-cstdint
  lacks "$output" host-compiler
}

@test "old code's objects link with gcc; modern code's are left alone, and run adds the C++ library" {
  use_toolkit 13
  write_kernel
  local link=(gcc a.o -L"$SHADOW/lib64" -lcudart -o app) gpus
  for gpus in none 9.0; do
    NVCC_SHIM_GPUS=$gpus nvcc -arch=sm_13 -c a.cu
    "${link[@]}"
  done
  equals "$(rules_for -arch=sm_90 -c a.cu)" ""
  nvcc -arch=sm_90 -c a.cu
  run ! "${link[@]}"
  run -0 "$SHIM" run -- "${link[@]}"
  contains "$output" "libstdcxx-not-linked (1)"
  lacks "$output" link-order
}
