#!/usr/bin/env bats
# Headers that have moved or gone: the SDK's, Thrust's and CUB's, and the host library's.

load helpers

cases=$BATS_TEST_DIRNAME/../gpu/cases
sources=$BATS_TEST_DIRNAME/apis

setup() {
  isolate
  use_toolkit 13
}

@test "cutil.h reads options and files, compares and times, in C" {
  gcc -std=gnu89 -Wall -Wextra -Werror -I"$SHADOW/include" "$sources/sdk_files.c" -lm -o app
  ./app -size=12 --name=out
}

@test "the samples' helpers compute, and stop the program at a failed call" {
  g++ -Wall -Wextra -Werror -I"$SHADOW/include" "$sources/sdk_helpers.cpp" -o app
  run -1 ./app -size=12 --NAME=out
  contains "$output" 'code=3(failure) "argc"'
}

@test "every SDK header can stand beside the others, in C++98 too" {
  printf '#include <%s.h>\n' cutil_inline cutil_math helper_cuda helper_cuda_drvapi helper_functions >a.cpp
  g++ -std=c++98 -Wall -Werror -I"$SHADOW/include" -fsyntax-only a.cpp
}

@test "a project's own SDK header wins, even when its folder comes after the toolkit's" {
  mkdir common
  echo '#define OWN_COPY 1' | tee common/cutil.h >common/helper_cuda.h
  for header in cutil.h helper_cuda.h; do
    printf '#include <%s>\n#if !OWN_COPY || defined CUDA_SAFE_CALL || defined checkCudaErrors\n#error\n#endif\nint i;\n' "$header" >a.cu
    gcc -pedantic -Werror -I"$SHADOW/include" -Icommon -fsyntax-only -x c a.cu
    equals "$(rules_for -arch=sm_90 -I"$SHADOW/include" -Icommon -c a.cu)" ""
  done
}

@test "g++ finds Thrust, and its removed base classes" {
  printf '#include <thrust/functional.h>\nthrust::unary_function<int, int>::result_type i;\n' >a.cpp
  g++ -I"$SHADOW/include" -fsyntax-only a.cpp
}

@test "old Thrust code gets its dialect, its names and its free includes" {
  run -0 nvcc -std=c++11 -ptx "$cases/thrust-old-names/main.cu"
  for rule in thrust-dialect thrust-names thrust-includes; do contains "$output" "$rule"; done
}

@test "an error that only resembles Thrust's adds no Thrust, even when the scan is incomplete" {
  printf '#define HEADER <stdio.h>\n#include HEADER\n__global__ void k(float *v) { *v = saturate(*v); }\n' >a.cu
  run -0 nvcc -std=c++11 -ptx a.cu
  lacks "$output" thrust
}

@test "old CUB code gets its function objects and iterators" {
  cat >a.cu <<'END'
#include <cub/warp/warp_reduce.cuh>
__global__ void k(int *v) { *v = cub::Max()(cub::CountingInputIterator<int>(1)[2], int(cub::LaneId())); }
END
  run -0 nvcc -ptx a.cu
  contains "$output" cub-names
}

@test "a standard header that used to come for free is added, and is no sign of old CUDA code" {
  echo 'std::uint32_t f(int *v) { usleep(1); return std::accumulate(v, v + 1, 0); }' >a.cu
  run -0 nvcc -c a.cu
  contains "$output" include-numeric
  lacks "$output" lockstep
}

@test "read and write get <unistd.h>, unless they are the source's own" {
  echo 'int copy(char *c) { return read(0, c, 1) + write(1, c, 1); }' >a.cu
  run ! "$REAL_NVCC" -c a.cu
  run -0 nvcc -c a.cu
  contains "$output" include-unistd
  echo 'static float close(int) { return 0; } float f() { return close(1); }' >own.cu
  run -0 nvcc -c own.cu
  equals "$output" ""
}

@test "a dynamic exception specification selects C++14" {
  echo 'void f() throw(int) {}' >a.cu
  run -0 nvcc -c a.cu
  contains "$output" exception-specifications
}

@test "an old command links a prebuilt library that is not position-independent" {
  echo 'int table[9]; int old(int i) { return table[i]; }' >old.c
  echo 'int old(int); int main(void) { return old(1); }' >main.c
  gcc -O1 -fno-pic -c old.c
  ar rc libold.a old.o
  nvcc -arch=sm_35 main.c -L. -lold -o app
  ./app
}

check_new_glibc() {
  echo '__global__ void k(float *v) { *v = sinpif(*v) + rsqrt(cospi(1.0 * *v)); }' >a.cu
  run ! "$REAL_NVCC" -isystem "$sources/glibc-2.42" -c a.cu
  contains "$output" "exception specification is incompatible"
  nvcc -isystem "$sources/glibc-2.42" -c a.cu
}

@test "CUDA 12's math header agrees with glibc 2.42" {
  use_toolkit 12
  check_new_glibc
}

@test "CUDA 13.0's math header agrees with glibc 2.42" {
  use_toolkit 13.0
  check_new_glibc
}
