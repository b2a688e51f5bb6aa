#!/usr/bin/env bats
# Kernels that launch kernels. tests/gpu/cases/{cdp,sealed}-* run the results.

load helpers

setup() {
  isolate
  use_toolkit 13
}

write_source() {
  printf '__global__ void child() {}\n%b\n' "$1" >a.cu
}

@test "launches are found in headers, macros, templates and device functions" {
  echo '__global__ void parent() { child<<<1, 1>>>(); }' >parent.h
  while read -r source; do
    write_source "$source"
    contains "$(rules_for -c a.cu) in $source" device-launch
  done <<'C'
#include "parent.h"
__global__ void parent() { child << <1, 1 >> >(); }
#define GO(k) k<<<1, 1>>>()\n__global__ void parent() { GO(child); }
#define KERNEL __global__ void\nKERNEL parent() { child<<<1, 1>>>(); }
template <class T> __global__ void parent() { child<<<1, 1>>>(); }\nvoid run() { parent<int><<<1, 1>>>(); }
struct S { int n; __device__ S() : n{1} { child<<<n, 1>>>(); } };\n__global__ void parent() { S s; }
C
}

@test "host launches, comments, strings and dead code are not launches" {
  while read -r source; do
    write_source "$source"
    equals "$(rules_for -c a.cu) in $source" " in $source"
  done <<'C'
__device__ int n;\nvoid run() { child<<<1, 1>>>(); }
__global__ void parent() { /* child<<<1, 1>>>(); */ const char *s = "child<<<1, 1>>>()", *r = R"(")child<<<)"; }
__global__ void parent() {\n#if 0\nchild<<<1, 1>>>();\n#endif\n}
__global__ void parent() {\n#if defined NEVER && NEVER > 1\nchild<<<1, 1>>>();\n#endif\n}
#define GO(k) k<<<1, 1>>>()\nvoid run() { GO(child); }
#ifdef A\n__global__ void parent(int) {\n#else\n__global__ void parent() {\n#endif\n}\nvoid run() { child<<<1, 1>>>(); }
C
}

@test "a launch that only the compiler can find is sealed, and dependency files name the object" {
  write_source '#define GO(k) k<<<1, 1>>>()\n__global__ void parent() { GO(child); }\nint main() {}'
  mkdir out
  run -0 nvcc -arch=sm_90 -c a.cu -MD -o out/a.o
  lacks "$output" error
  [[ $(head -n1 out/a.d) == "out/a.o :"* ]]
  g++ out/a.o -L"$SHADOW/lib64" -lcudart_static -ldl -lrt -lpthread -o app
  equals "$(ls out)" $'a.d\na.o'
}

@test "each of several sources is judged by itself" {
  write_source '__global__ void parent() { child<<<1, 1>>>(); }'
  echo '__global__ void plain() {}' >b.cu
  nvcc -arch=sm_90 -c a.cu b.cu
  contains "$(readelf -SW a.o)" __nv_sealed_fatbin
  lacks "$(readelf -SW b.o)" __nv_sealed_fatbin
}

@test "device variables stay private to a sealed object, and host variables public" {
  write_source '__device__ int count;\n__constant__ int table[2];\n__managed__ int both;\nint on_host;\n__global__ void parent() { child<<<count, table[both]>>>(); }'
  for level in -O0 -O3; do
    nvcc -arch=sm_90 "$level" -c a.cu
    equals "$(nm -gP --defined-only a.o | awk '$2 ~ /[BD]/ { print $1 }')" on_host
  done
}

@test "a sealed object links whichever way the host compiler was asked for LTO" {
  write_source '__global__ void parent() { child<<<1, 1>>>(); }\nint main() {}'
  links() { g++ -flto a.o -L"$SHADOW/lib64" -lcudart_static -ldl -lrt -lpthread -o app && rm a.o; }
  nvcc -arch=sm_90 -Xcompiler '-O2 -flto=auto -ffat-lto-objects' -c a.cu
  links
  nvcc -arch=sm_90 -forward-unknown-to-host-compiler -flto -c a.cu
  links
  NVCC_APPEND_FLAGS=-Xcompiler=-flto,-O2 nvcc -arch=sm_90 -c a.cu
  links
}

@test "an object that is not sealed keeps its LTO" {
  write_source '__global__ void parent() { child<<<1, 1>>>(); }'
  echo '__global__ void plain() {}' >b.cu
  nvcc -arch=sm_90 -Xcompiler -flto -dc a.cu -o own.o
  contains "$(readelf -SW own.o)" .gnu.lto_
  nvcc -arch=sm_90 -Xcompiler -flto -c a.cu b.cu
  contains "$(readelf -SW b.o)" .gnu.lto_
  lacks "$(readelf -SW a.o)" .gnu.lto_
}

@test "the user's own relocatable object is not sealed" {
  write_source '__global__ void parent() { child<<<1, 1>>>(); }'
  equals "$(rules_for -dc a.cu)" ""
  lacks "$(rules_for -rdc=true -arch=sm_35 -c a.cu)" seal-object
}

@test "a failed compile leaves no object and no temporary file" {
  write_source '__global__ void parent() { child<<<1, 1>>>(); }\nsyntax error'
  mkdir tmp
  TMPDIR=$PWD/tmp run ! nvcc -c a.cu
  equals "$(find . -mindepth 1 | sort | paste -sd' ')" "./a.cu ./tmp"
}

@test "on an old toolkit the target rises to 3.5" {
  use_fake_toolkit 8.0 20 21 30 35 50
  write_source '__global__ void parent() { child<<<1, 1>>>(); }'
  sed -i 's/^\*)$/*) [[ $* == *-rdc* ]] || { echo "error: requires separate compilation mode" >\&2; exit 1; }/' "$REAL_NVCC"
  NVCC_SHIM_GPUS=none nvcc a.cu
  equals "$(paste -sd' ' received)" "a.cu -rdc=true -lcudadevrt -gencode=arch=compute_35,code=sm_35 -gencode=arch=compute_35,code=compute_35"
}

@test "a device-side cudaDeviceSynchronize gets the old runtime below 9.0, and else a refusal" {
  write_source '__global__ void parent(int *v) { child<<<1, 1>>>(); cudaDeviceSynchronize(); ++*v; }\nint main() {}'
  NVCC_SHIM_GPUS=8.6 nvcc -arch=sm_35 a.cu -o app
  for gpus in 9.0 8.6,9.0 none; do
    NVCC_SHIM_GPUS=$gpus run -1 nvcc -rdc=true -c a.cu
    contains "$output" "a.cu:2: cudaDeviceSynchronize()"
    contains "$output" cudaStreamTailLaunch
  done
  equals "$(rules_for -arch=sm_80 -dc -DCUDA_FORCE_CDP1_IF_SUPPORTED a.cu)" ""
}

@test "a wait is left out only if it is last for every target, and for every caller" {
  write_source '__device__ void wait() { child<<<1, 1>>>(); cudaDeviceSynchronize(); }
__global__ void parent(int *v) {
  wait();
#if __CUDA_ARCH__ == READS
  ++*v;
#endif
}'
  targets=(-gencode 'arch=compute_80,code=sm_80' -gencode 'arch=compute_90,code=sm_90')
  run -1 nvcc "${targets[@]}" -DREADS=800 -c a.cu
  contains "$output" "after it _Z6parentPi goes on to ld.global"
  run -1 nvcc -arch=sm_90 -DREADS=1 -dc a.cu
  contains "$output" "_Z4waitv may return to another file"
  [[ ! -e a.o ]]
  run -0 nvcc -arch=sm_35 -G -DREADS=1 -c a.cu
  contains "$output" device-synchronize-last
}

@test "a sealed object keeps its coverage notes and split debug information beside it" {
  printf '__global__ void child() {}\n__global__ void parent() { child<<<1, 1>>>(); }\nint f() { return 1; }\n' >k.cu
  nvcc -arch=sm_90 -g -Xcompiler --coverage,-gsplit-dwarf -c k.cu
  [[ -e k.gcno && -e k.dwo ]]
}
