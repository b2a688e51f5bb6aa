#!/usr/bin/env bats
# The face for host compilers. rules/host/ has an example of each of its repairs; here is what it must leave alone.
load helpers

UNMENDED="nvcc-shim: the build failed, and no rule mends the compiler's error"

setup() {
  isolate
  use_toolkit 13
  echo 'int main(void) { return 0; }' >fine.c
  echo 'int main(void) { return typo; }' >typo.c
  echo 'int most = std::numeric_limits<int>::max();' | cat <(echo '#include <cstddef>') - >old.cpp
  export NVCC_SHIM_LOG=$PWD/log
}

# Checks that a command has the same status and output under run, which adds only the outcome of a failure.
same_under_run() {
  run "$@"
  local plain="$status $output"
  run "$SHIM" run -- "$@"
  equals "$status ${output%$'\n'"$UNMENDED"}" "$plain"
}

@test "a call that works runs once, as given, and makes the same object" {
  gcc -g -O2 -c fine.c -o plain.o
  run -0 "$SHIM" run -- gcc -g -O2 -c fine.c -o shim.o
  equals "$output" ""
  cmp plain.o shim.o
  equals "$(jq -c '[.format, .tool, .tries, .status, .given == .arguments]' log)" '[1,"gcc",1,0,true]'
}

@test "a real error appears once, byte for byte, even where a rule is tried for it" {
  printf '#include <functional>\nnamespace a { int ref; }\nnamespace b { int ref; }\nusing namespace a;\nusing namespace b;\nauto x = ref;\n' >clash.cpp
  echo 'int lost(void); int main(void) { return lost(); }' >lost.c
  echo 'char *text = 5;' >invalid.cpp
  gcc -c lost.c
  same_under_run gcc -c typo.c
  same_under_run g++ -c clash.cpp
  same_under_run g++ -c invalid.cpp
  same_under_run gcc -lm lost.o
  same_under_run gcc -Werror -Wunused-parameter -c -Dvoid='int n' lost.c
  same_under_run gcc -c missing.c
  same_under_run gcc --version
}

@test "a project's own isnan and xlocale.h stay its own" {
  mkdir own
  echo 'inline int isnan(const char *) { return 7; }' >own/xlocale.h
  printf '#include <cmath>\n#include <xlocale.h>\nint ask() { return isnan(""); }\n' >own.cpp
  g++ -Iown -c own.cpp -o plain.o
  run -0 "$SHIM" run -- g++ -Iown -c own.cpp -o shim.o
  equals "$output" ""
  cmp plain.o shim.o
}

@test "variables that C++ or C with values define twice still do not link" {
  echo 'int count; int main() {}' >a.cpp
  echo 'int count;' >b.cpp
  echo 'int count = 1; int main(void) { return 0; }' >a.c
  echo 'int count = 2;' >b.c
  g++ -c a.cpp b.cpp
  same_under_run g++ a.o b.o
  gcc -c a.c b.c
  same_under_run gcc a.o b.o
}

@test "on a terminal the error has its colours, and both streams keep their order" {
  need script
  TERM=xterm script -qec "gcc -c typo.c" /dev/null >plain </dev/null || true
  TERM=xterm script -qec "'$SHIM' run -- gcc -c typo.c" /dev/null >shim </dev/null || true
  contains "$(cat plain)" $'\e[01;31m'
  grep -vF "$UNMENDED" shim | cmp plain -
  mkdir tools
  printf '#!/bin/sh\necho one; echo two >&2; echo three\n' >tools/gcc
  chmod +x tools/gcc
  PATH=$PWD/tools:$PATH same_under_run gcc -c fine.c
}

@test "a configure step's test gets the compiler's own answer, and no library is added to its link" {
  cp old.cpp conftest.cpp
  run -1 "$SHIM" run -- g++ -c conftest.cpp
  echo 'char cudaMalloc(void); int main(void) { return cudaMalloc(); }' >conftest.c
  run -1 "$SHIM" run -- gcc conftest.c
  mkdir ../temporary
  # shellcheck disable=SC2016 # for the inner shell
  TMPDIR=$BATS_TEST_TMPDIR/temporary run -1 "$SHIM" run -- sh -c 'cp old.cpp "$TMPDIR/try.cpp" && g++ -c "$TMPDIR/try.cpp"'
}

@test "a call is repaired whatever its script is named, and wherever its messages go" {
  printf '#!/bin/sh\ng++ -c old.cpp\nexit $?\n' >configure_and_build.sh
  chmod +x configure_and_build.sh
  "$SHIM" run -- ./configure_and_build.sh
  "$SHIM" run -- sh -c 'g++ -c old.cpp 2>/dev/null'
}

@test "versioned and prefixed names, CC and CXX, and the shadow's link outside run are all repaired" {
  need g++-12
  local real prefixed
  real=$(command -v g++) prefixed=$(gcc -dumpmachine)-g++
  # shellcheck disable=SC2016 # for the inner shell
  CXX="$real -O1" "$SHIM" run -- sh -ec 'g++-12 -c old.cpp; c++ -c old.cpp; $CXX -c old.cpp; $0 -c old.cpp' "$prefixed"
  run -0 env PATH=/usr/bin:/bin "$SHADOW/launchers/g++" -c old.cpp
  contains "$output" "repaired old.cpp: include-limits"
}

@test "explain takes a host compiler's command" {
  equals "$(rules_for g++ -c old.cpp)" include-limits
  equals "$(rules_for gcc -c fine.c)" ""
  [[ ! -e old.o && ! -e fine.o ]]
}

@test "standard input, response files and a missing compiler give the real tool's result or one line" {
  "$SHIM" run -- gcc -x c - -o from-stdin <fine.c
  ./from-stdin
  cp old.cpp 'my old.cpp'
  printf "%s\r\n" -c "'my old.cpp'" '-o "my old.o"' >arguments
  "$SHIM" run -- g++ @arguments
  [[ -s 'my old.o' ]]
  run -1 "$SHIM" run -- gcc @absent
  contains "$output" "cannot find @absent"
  ln -s "$SHIM" g++-99
  run -127 ./g++-99 -c old.cpp
  equals "$output" "nvcc-shim: cannot run ./g++-99: it is not on PATH"
}

@test "a wrapper that calls the compiler by name does not loop" {
  mkdir tools
  printf '#!/bin/sh\nexec g++ "$@"\n' >tools/g++
  chmod +x tools/g++
  PATH=$SHADOW/launchers:$PWD/tools:$PATH timeout 60 "$SHIM" run -- g++ -c old.cpp
  [[ -s old.o ]]
}

@test "ccache returns no object that a rule made once that rule is off" {
  need ccache
  export CCACHE_DIR=$PWD/ccache
  "$SHIM" run -- ccache g++ -c old.cpp
  "$SHIM" run -- ccache g++ -c old.cpp
  contains "$(ccache --print-stats | grep direct_cache_hit)" 1
  NVCC_SHIM_DISABLE=include-limits run -1 "$SHIM" run -- ccache g++ -c old.cpp
}

@test "nvcc's own calls of gcc go straight through" {
  write_kernel
  "$SHIM" run -- nvcc -arch=sm_90 -c a.cu
  equals "$(jq -r .tool log)" nvcc
}

@test "a copy in which a pointer is no longer ordered against 0 leaves no trace" {
  printf '#include "b.h"\nconst char *name = __FILE__;\n' >a.cpp
  echo 'inline bool is_set(char *p) { return p > 0; }' >b.h
  "$SHIM" run -- g++ -MMD -c a.cpp
  contains "$(cat a.d)" "a.o: a.cpp"
  lacks "$(cat a.d) $(strings a.o)" nvcc-shim-utf8
  contains "$(cat b.h)" "p > 0"
}

@test "a makefile's compiler by its path is repaired, and a program starts with the libraries that the shim chose" {
  printf '#include <cuda_runtime_api.h>\nint main() { int version; return cudaRuntimeGetVersion(&version); }\n' >>old.cpp
  # shellcheck disable=SC2016 # for make
  printf 'CXX = %s\nCUDA_DIR = /usr/local/cuda-7.5\napp: ; $(CXX) old.cpp -L$(CUDA_DIR)/lib64 -lcudart -o app\n' \
    "$(command -v g++)" >Makefile
  "$SHIM" run -- make
  equals "$(realpath "$(run_path app)")" "$(realpath "$REAL_ROOT/lib64")"
  env -u LD_LIBRARY_PATH ./app
}

@test "a compiler that speaks another language is repaired, and a real error stays in that language" {
  mkdir tools
  # shellcheck disable=SC2016 # for the script
  printf '#!/bin/sh\n[ "$LANGUAGE" = en ] && exec %s "$@"\n%s "$@" 2>/dev/null || { echo Fehler >&2; exit 1; }\n' \
    "$(command -v g++)"{,} >tools/g++
  chmod +x tools/g++
  export PATH=$PWD/tools:$PATH LANGUAGE=de
  "$SHIM" run -- g++ -c old.cpp
  run -1 "$SHIM" run -- g++ -c typo.c
  equals "${lines[0]}" Fehler
}
