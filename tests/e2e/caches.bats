#!/usr/bin/env bats
# Compiler caches in front of the shim.
load helpers
load clients/projects

setup() {
  isolate
  export CCACHE_DIR=$BATS_TEST_TMPDIR/ccache
  unset CCACHE_COMPILERCHECK
  write_kernel
}

hits() {
  ccache --print-stats | awk '/^(direct|preprocessed)_cache_hit/ { sum += $2 } END { print sum }'
}

@test "the fingerprint follows the GPU, driver, toolkit, settings and rules, and nothing else" {
  use_fake_toolkit 12.0 50 75 90
  {
    "$SHIM" fingerprint
    use_fake_toolkit 13.0 75 90
    "$SHIM" fingerprint
    NVCC_SHIM_GPUS=8.6 "$SHIM" fingerprint
    NVCC_SHIM_DRIVER=12.4 "$SHIM" fingerprint
    NVCC_SHIM_TARGETS=local "$SHIM" fingerprint
    NVCC_SHIM_DISABLE=arch-too-old "$SHIM" fingerprint
    NVCC_APPEND_FLAGS=-G "$SHIM" fingerprint
    for flag in -G -g; do
      echo "rules: [{id: mine, reason: mine, toolkits: all, option: -O3, add: $flag}]" >.nvcc-shim.yaml
      "$SHIM" fingerprint
    done
  } >lines
  equals "$(sort -u lines | wc -l)" 9
  equals "$(NVCC_SHIM_QUIET=1 NVCC_SHIM_LOG=log "$SHIM" fingerprint)" "$(tail -1 lines)"
}

@test "ccache hits when nothing changed, and compiles again for another GPU" {
  need ccache
  use_toolkit 13
  "$SHIM" run -- ccache nvcc -arch=sm_20 -c a.cu -o a.o
  rm a.o
  "$SHIM" run -- ccache nvcc -arch=sm_20 -c a.cu -o a.o
  equals "$(hits) $(cubins)" "1 sm_90"
  eval "$("$SHIM" env)"
  NVCC_SHIM_GPUS=8.6 ccache nvcc -arch=sm_20 -c a.cu -o a.o
  equals "$(hits) $(cubins)" "1 sm_86"
}

@test "ccache still serves gcc, and keeps the user's own check" {
  need ccache
  use_fake_toolkit 13.0 75 90
  echo 'int main(void) { return 0; }' >a.c
  export CCACHE_COMPILERCHECK='cat version'
  for version in 1 1 2; do
    echo "$version" >version
    "$SHIM" run -- ccache gcc -c a.c
  done
  equals "$(hits)" 1
}

@test "ccache as a prefix and as links on PATH sees a compiler that has changed" {
  need ccache
  use_fake_toolkit 13.0 75 90
  mkdir links compilers
  ln -s "$(command -v ccache)" links/g++
  echo 'int main() { return RELEASE; }' >main.cpp
  for release in 7 123; do
    printf '#!/bin/sh\nexec %s -DRELEASE=%s "$@"\n' "$(command -v g++)" "$release" >compilers/g++
    chmod +x compilers/g++
    PATH=$PWD/links:$PWD/compilers:$PATH "$SHIM" run -- ccache g++ -c main.cpp
    g++ main.o -o app
    run "-$release" ./app
  done
}

@test "ccache sees an edit to a header that only the repaired dialect reads" {
  need ccache
  use_fake_toolkit 13.0 75 90
  printf '%s\n' '#include <iterator>' 'using namespace std;' 'static int next;' '#if __cplusplus < 201103L' \
    '#include "size.h"' '#endif' 'int main() { return next + SIZE; }' >old.cpp
  sed -i 's/^#endif/#else\nenum { SIZE };\n&/' old.cpp
  for size in 10 20 20; do
    echo "enum { SIZE = $size };" >size.h
    touch -d '1 minute ago' size.h old.cpp
    CCACHE_SLOPPINESS=include_file_ctime "$SHIM" run -- ccache g++ -c old.cpp
    g++ old.o -o app
    run "-$size" ./app
  done
  equals "$(hits)" 1
}

@test "ccache under the name nvcc does not loop, before or behind the shim" {
  need ccache
  use_fake_toolkit 13.0 75 90
  unset NVCC_SHIM_TOOLKIT
  mkdir masquerade
  ln -s "$(command -v ccache)" masquerade/nvcc
  for order in "$PWD/masquerade:$SHADOW/bin" "$SHADOW/bin:$PWD/masquerade"; do
    PATH=$order:$REAL_ROOT/bin:$ORIGINAL_PATH timeout 60 nvcc -arch=sm_20 a.cu
    contains "$(cat received)" compute_75
    rm received
  done
}

@test "sccache is bypassed for the shim with a notice, and gets everything else" {
  use_fake_toolkit 13.0 75 90
  mkdir tools
  printf '#!/bin/sh\necho "sccache got $*"\n' >tools/sccache
  chmod +x tools/sccache
  PATH=$PWD/tools:$PATH
  run -0 "$SHIM" run -- sh -c 'sccache gcc -c a.c && sccache nvcc -arch=sm_20 -c a.cu'
  contains "$output" "sccache got gcc -c a.c"
  lacks "$output" "sccache got nvcc"
  contains "$output" "sccache-bypass (1)"
  contains "$(cat received)" compute_75
  eval "$("$SHIM" env)"
  run -0 sccache nvcc -c a.cu
  contains "$output" "nvcc-shim: sccache-bypass"
}

@test "a second eval of env changes nothing" {
  use_fake_toolkit 13.0 75 90
  local first
  first=$("$SHIM" env)
  eval "$first"
  equals "$("$SHIM" env)" "$first"
}
