#!/usr/bin/env bats
# The preloaded library: what it catches, and the programs that it must not harm.
# Script text is written in single quotes.
# shellcheck disable=SC2016
load helpers

setup() {
  isolate
  use_two_fake_toolkits
  write_kernel
  echo 'int main(void) { return 0; }' >fine.c
  printf '#include <cstddef>\nint most = std::numeric_limits<int>::max();\n' >old.cpp
}

silently() {
  run -0 "$SHIM" run -- "$@"
  equals "$output" ""
}

@test "a script that names nvcc by a fixed path is repaired, whether that is installed or not" {
  local nvcc
  for nvcc in "$REAL_NVCC" /usr/local/cuda-8.0/bin/nvcc "$PWD/cuda-8.0/bin/nvcc"; do
    "$SHIM" run -- sh -c "$nvcc -arch=sm_20 -c a.cu"
    contains "$(cat received)" compute_75
    rm received
    "$SHIM" run -- "$nvcc" -arch=sm_30 -c a.cu
    contains "$(cat received)" compute_75
  done
  run -1 "$SHIM" run -- test -e /usr/local/cuda-8.0/bin/nvcc
}

@test "each of the C library's ways to start a program is caught, also from small stacks" {
  gcc -pthread "$BATS_TEST_DIRNAME/fakes/starter.c" -o starter
  mkdir -p cuda/bin
  PATH=$PWD/cuda/bin:$PATH NVCC_SHIM_LOG=$PWD/log "$SHIM" run -- ./starter /usr/local/cuda-8.0/bin/nvcc
  equals "$(jq -r '.edits[].rule' log | grep -c makefile-toolkit)" 36
}

@test "a search of PATH goes on past folders that have no nvcc" {
  need python3
  local search=/nonexistent/bin:$OTHER_ROOT/bin:/usr/bin:/bin
  "$SHIM" run -- env PATH="$search" nvcc -arch=sm_20 -c a.cu
  contains "$(cat received)" compute_50
  "$SHIM" run -- python3 -c 'import subprocess, sys; subprocess.check_call(sys.argv[2:], env={"PATH": sys.argv[1]})' \
    "$search" nvcc -arch=sm_30 -c a.cu -DSECOND
  contains "$(xargs <received)" "-DSECOND -gencode=arch=compute_50"
}

@test "a script named nvcc runs as it is, and the nvcc that it starts is repaired" {
  mkdir bin
  printf '#!/bin/sh\necho "$*" >given\nexec %s "$@"\n' "$REAL_NVCC" >bin/nvcc && chmod +x bin/nvcc
  "$SHIM" run -- bin/nvcc -arch=sm_20 -c a.cu
  equals "$(cat given)" "-arch=sm_20 -c a.cu"
  contains "$(cat received)" compute_75
}

@test "a build that clears its environment, or sets LD_PRELOAD, is still repaired and counted" {
  run -0 "$SHIM" run -- sh -ec 'env -i PATH=/usr/bin:/bin sh -c "g++ -c old.cpp"; LD_PRELOAD=libm.so.6 sh -c "g++ -c old.cpp"'
  contains "$output" "include-limits (2)"
}

@test "the build sees the compilers' own paths, so it can resolve one and find its siblings" {
  equals "$("$SHIM" run -- sh -c 'command -v g++; command -v make')" "$(command -v g++ && command -v make)"
  "$SHIM" run -- sh -c '"$(readlink -f "$(command -v g++)")" -Wall -fPIC -c old.cpp'
  CC=$(command -v gcc)
  equals "$(CC=$CC "$SHIM" run -- printenv CC C_INCLUDE_PATH)" "$CC"
}

@test "a project's own program named cc is not taken for a compiler" {
  printf '#!/bin/sh\necho ran >>runs\nexit 1\n' >cc && chmod +x cc
  LANGUAGE=de NVCC_SHIM_LOG=$PWD/log run -1 "$SHIM" run -- ./cc -c fine.c
  equals "$(cat runs)" ran
  [[ ! -e log ]]
}

@test "a compiler that a static shell starts is repaired" {
  need busybox
  ! ldd "$(command -v busybox)" 2>/dev/null || skip "needs a static busybox"
  "$SHIM" run -- busybox sh -c 'g++ -c old.cpp; exit $?'
}

@test "Bear's build is repaired, and it still records the compile" {
  need bear
  "$SHIM" run -- bear -- sh -c 'g++ -c old.cpp; exit $?'
  contains "$(jq -r '.[].file' compile_commands.json)" old.cpp
}

@test "where a compiler is out of reach, the summary names links for CC and CXX that work" {
  cat >blind.c <<'END'
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    char line[4096];
    snprintf(line, sizeof line, "PATH=/usr/bin:/bin %s -c old.cpp", getenv("CXX") ? getenv("CXX") : "g++");
    setenv("LD_PRELOAD", "", 1);
    return system(line) != 0;
}
END
  gcc blind.c -o blind
  unset CXX
  run -1 "$SHIM" run -- ./blind
  contains "${lines[-1]}" "CXX=$SHADOW/launchers/g++ nvcc-shim run -- ./blind"
  PATH=${SHIM%/*}:$PATH bash -c "${lines[-1]}"
  [[ -s old.o ]]
  run -1 "$SHIM" run -- gcc -c -Dreturn=typo fine.c
  lacks "$output" CXX=
}

@test "sanitized programs run, also with options of their own" {
  gcc -fsanitize=address fine.c -o address || skip "needs AddressSanitizer"
  ./address || skip "needs a kernel that AddressSanitizer runs on"
  echo 'const char *__asan_default_options(void) { return "detect_leaks=0"; }' >options.c
  gcc -fsanitize=address,undefined fine.c options.c -o own
  silently sh -ec './address; ./own; ASAN_OPTIONS=detect_leaks=0 ./address; env -i ./address'
}

@test "the library names no version of any symbol, so a program on an older glibc starts" {
  local library=$SHADOW/launchers/preload/native.so
  contains "$(readelf -V "$library")" "No version information"
  local old=$TOOLKITS/glibc2.17/x86_64-conda-linux-gnu/sysroot
  [[ -d $old ]] || skip "needs glibc 2.17 in $TOOLKITS"
  echo 'int system(); int execlp(); int main(void) { return execlp("g++", "g++", "-c", "old.cpp", (char *)0); }' >old.c
  gcc -w --sysroot="$old" -B"$old/usr/lib64" -L"$old/usr/lib64" -L"$old/lib64" old.c -o old \
    "-Wl,--dynamic-linker=$old/lib64/ld-linux-x86-64.so.2,--disable-new-dtags,-rpath,$old/lib64"
  run -0 "$SHIM" run -- env LD_LIBRARY_PATH= ./old
  lacks "$output" ld.so
  [[ -s old.o ]]
}

@test "a 32-bit program runs without a word from the loader" {
  [[ -x /lib/ld-linux.so.2 ]] || skip "needs the 32-bit loader"
  echo 'void _start(void) { __asm__("mov $1, %eax; xor %ebx, %ebx; int $0x80"); }' >small.c
  gcc -m32 -nostdlib -pie -fPIE small.c -o small
  ./small || skip "needs a kernel that runs 32-bit programs"
  silently ./small
}

@test "a server that outlives the run goes on starting programs without complaint" {
  mkfifo go over
  "$SHIM" run -- sh -c '(read -r _ <go; g++ -c old.cpp 2>said; env true 2>>said; echo >over) >/dev/null 2>&1 &'
  echo >go && read -r _ <over
  [[ -s old.o ]]
  lacks "$(cat said)" LD_PRELOAD
}

@test "a run within a run has one library, and a shadow that has lost its shim stops no compile" {
  equals "$(NVCC_SHIM_QUIET=1 "$SHIM" run -- env NVCC_SHIM_TOOLKIT="$OTHER_ROOT" "$SHIM" run -- printenv LD_PRELOAD)" \
    "$OTHER_SHADOW/launchers/preload/\$PLATFORM/libnvcc-shim.so"
  XDG_DATA_HOME=$PWD/data silently sh -c 'rm "$CUDA_HOME/bin/nvcc" && gcc -c fine.c'
}

@test "a pager gets its keys" {
  need python3
  seq 100 >licence
  local pager
  for pager in more less; do
    need "$pager"
    echo "all: ; @$pager licence" >Makefile
    python3 "$BATS_TEST_DIRNAME/fakes/typist.py" q "$SHIM" run -- sh -c "$pager licence; make"
  done
}
