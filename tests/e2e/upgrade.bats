#!/usr/bin/env bats
# What a user of an earlier release has on disk works with this program. Each is built from the repository's history.
load helpers

# The first release, which brought format 1, and the last one that gave builds other paths for their compilers.
FIRST=0aa12c69d6a4cf6a84243f5388f9fab269038424
LATEST=b431fd8618ff0e3687714ecc5dadd714dbc265d1
OLD=$BATS_FILE_TMPDIR/$FIRST/build/nvcc-shim
RECENT=$BATS_FILE_TMPDIR/$LATEST/build/nvcc-shim

setup_file() {
  local release
  git -C "$REPO" cat-file -e "$FIRST" 2>/dev/null || return 0
  for release in "$FIRST" "$LATEST"; do
    mkdir "$BATS_FILE_TMPDIR/$release"
    git -C "$REPO" archive "$release" | tar -x -C "$BATS_FILE_TMPDIR/$release"
  done
  # libyaml 0.2.2 needs quotes round a ? in a list, and the first release had none.
  sed -i -E '/^ +value: \[-arch=sm_/s/-[-a-z]+=sm_.\?/"&"/g' "$BATS_FILE_TMPDIR/$FIRST/rules/options.yaml"
  for release in "$FIRST" "$LATEST"; do
    FETCH=no make -s -C "$BATS_FILE_TMPDIR/$release" CFLAGS=-O0
  done
}

setup() {
  [[ -x $OLD ]] || skip "needs git and the history back to ${FIRST:0:7}"
  isolate
  export XDG_DATA_HOME=$BATS_TEST_TMPDIR/data XDG_CACHE_HOME=$BATS_TEST_TMPDIR/cache
  NEW=$SHIM
  SHIM=$OLD use_toolkit 13
  write_kernel
}

check_user_rules() {
  local alone=(-arch=sm_90 -c a.cu)
  equals "$(arguments_for -site-tuning 3 -site-verbose -DSITE_OLD=1 "${alone[@]}")" "-DSITE_NEW ${alone[*]}"
  equals "$(arguments_for -G -DSITE_OLD=1 "${alone[@]}")" "-G -DSITE_OLD=1 ${alone[*]}"
  equals "$(arguments_for a.o -lsite)" a.o
  contains "$(explained '.arguments[], .warnings[]' -site-lines "${alone[@]}" | xargs)" "-lineinfo ${alone[*]}"
  contains "$(explained '.warnings[]' -site-lines "${alone[@]}")" "say -lineinfo"
  contains "$(explained .refusal -site-emulate "${alone[@]}")" "we have no emulator"
  contains "$(arguments_for -arch=sm_35 -c a.cu)" -DSITE_LOCKSTEP

  printf '#include <site/own.h>\nint site_type;\n__device__ int site_device();\nvoid site_call(int);\n' >b.cu
  echo '__global__ void k(int *v) { *v = site_device(); }' >>b.cu
  equals "$(rules_for -arch=sm_90 -c b.cu)" "site-uses site-device site-includes"
  echo 'int site_ported;' >>b.cu
  lacks "$(rules_for -arch=sm_90 -c b.cu)" site-uses

  echo 'int table[SITE_SIZE];' >size.cpp
  "$SHIM" run -- nvcc -c size.cpp
  echo 'int value = SITE_GONE;' >gone.cpp
  run ! "$SHIM" run -- nvcc -c gone.cpp
  contains "$output" "ask the help desk"

  local root
  root=$("$SHIM" root)
  equals "$(must "$SHIM" run --with site -- printenv SITE_PATH)" "$root/include/site"
  printf '#include <%s.h>\n' site/own site/vector_types library_types >all.c
  echo 'int all = SITE_OWN + SITE_FIRST + SITE_LAST + SITE_FLOAT + sizeof(int2);' >>all.c
  gcc -I"$root/include" -fsyntax-only all.c
  grep -q '#define CUDART_VERSION' "$root/include/library_types.h"
}

@test "a user's rules do the same before and after" {
  mkdir -p "$XDG_CONFIG_HOME/nvcc-shim"
  cp -r "$BATS_TEST_DIRNAME/released/site" "$XDG_CONFIG_HOME/nvcc-shim/rules.d"
  root=$("$OLD" root)
  SHIM=$OLD check_user_rules
  SHIM=$NEW check_user_rules
  equals "$("$NEW" root)" "$root"
}

@test "a settings file means the same before and after" {
  unset NVCC_SHIM_GPUS NVCC_SHIM_DRIVER NVCC_SHIM_TOOLKIT
  cat >.nvcc-shim.yaml <<END
format: 1
toolkit: $REAL_ROOT
gpus: [9.0, 8.6]
driver: 13.0
targets: local
disable: [bare-optimize, host-optimize]
with: [opencv, protobuf]
quiet: true
log: calls.log
source-encoding: GBK
END
  echo 'int value;' >a.cpp
  local seen=()
  for SHIM in "$OLD" "$NEW"; do
    run -0 "$SHIM" run -- nvcc -std=c++1y -c a.cpp
    equals "$output" ""
    seen+=("$(must "$SHIM" doctor --json | jq -c '.settings | [.toolkit, .gpus, .driver, .targets, .disable, .with,
      .quiet, .log, .["source-encoding"]]') $(arguments_for -Os -arch=all -c a.cu | sed -E 's/-(I ?|isystem[ =])[^ ]+ //g')")
  done
  contains "${seen[0]}" "-Os -c a.cu -gencode="
  equals "${seen[1]}" "${seen[0]}"
  equals "$(jq -r 'select(.given | index("a.cpp")).edits[].rule | select(startswith("dialect"))' calls.log | xargs)" "dialect-14 dialect-14"
}

@test "every kind of shadow is refreshed where it is" {
  for setting in WITH= WITH=opencv,protobuf,old-cudnn WITH=texture-fields DISABLE=cutil-headers; do
    root=$(env "NVCC_SHIM_$setting" "$OLD" root)
    equals "$setting $(must env "NVCC_SHIM_$setting" "$NEW" root)" "$setting $root"
    cmp "$NEW" "$root/bin/nvcc"
  done
  root=$("$OLD" root --at placed)
  equals "$("$NEW" root --at placed)" "$root"
  cmp "$NEW" "$root/bin/nvcc"
}

@test "a program linked into the shadow still starts, and its build goes on" {
  printf '#include <cuda_runtime.h>\n#include <cutil.h>\n' >main.cpp
  echo 'int main() { return *cudaGetErrorName(cudaSuccess) != 99; }' >>main.cpp
  cat >Makefile <<END
app: main.o ; g++ main.o -L$SHADOW/lib64 -Wl,-rpath,$SHADOW/lib64 -lcudart -o app
main.o: main.cpp ; $SHADOW/bin/nvcc -MD -c main.cpp
-include main.d
END
  "$OLD" run -- make
  ./app
  equals "$("$NEW" root)" "$SHADOW"
  contains "$(LD_LIBRARY_PATH='' ldd app)" "$SHADOW/lib64/libcudart"
  ./app
  touch main.cpp
  make
  ./app
}

@test "a CMake tree that holds links for its compiler and make keeps its cache, and builds in and outside run" {
  need cmake
  printf '%s\n' 'cmake_minimum_required(VERSION 3.18)' 'project(p CXX)' 'option(DOUBLE "" OFF)' \
    'add_library(old old.cpp)' >CMakeLists.txt
  printf '#include <cstddef>\nint most = std::numeric_limits<int>::max();\n' >old.cpp
  "$RECENT" run -- cmake -G 'Unix Makefiles' -B build -DCMAKE_CXX_COMPILER=g++ -DDOUBLE=ON
  contains "$(cat build/CMakeCache.txt)" "$SHADOW-compilers/"
  "$NEW" run -- cmake -B build -DCMAKE_CXX_COMPILER=g++
  grep -qx DOUBLE:BOOL=ON build/CMakeCache.txt
  cmp "$NEW" "$SHADOW/bin/nvcc"
  run -0 "$NEW" run -- cmake --build build
  contains "$output" "include-limits (1)"
  cmake --build build --clean-first
}
