#!/usr/bin/env bats
# What a repair of a host compiler's call must not change, and the mistakes that must stay errors.
# Makefile and CMake text is written in single quotes.
# shellcheck disable=SC2016
load helpers

setup() {
  isolate
  use_fake_toolkit 13.0 75 90
  export LC_ALL=C
}

# Checks that a command fails under run with the plain compiler's own words.
fails_as_plain() {
  run -1 "$@"
  local plain=$output
  NVCC_SHIM_QUIET=1 run -1 "$SHIM" run -- "$@"
  equals "$output" "$plain"
}

@test "an added header heeds the macros that the source, or its config.h, sets first" {
  printf '#ifndef _CONFIG_H\n#define _CONFIG_H\n#define _GNU_SOURCE\n#define CODE 2\n#endif\n' >config.h
  printf '#include "config.h"\n#include <string.h>\n' >gnu.c
  echo 'int main(void) { char room[64]; uint32_t code = CODE; return *strerror_r(code, room, 64) != 78; }' >>gnu.c
  "$SHIM" run -- gcc -Werror gnu.c -o gnu
  ./gnu
  printf '#define NDEBUG\n#include <iostream>\nint main() { assert(false); }\n' >release.cpp
  "$SHIM" run -- g++ release.cpp -o release
  ./release
  printf '#undef NDEBUG\n#include <iostream>\nint main() { int ran = 0; assert(++ran); return !ran; }\n' >checked.cpp
  "$SHIM" run -- g++ -DNDEBUG checked.cpp -o checked
  ./checked
}

@test "a project's own major and minor stay its own" {
  echo 'int main(void) { return major(1203) != 12; }' >main.c
  echo 'int major(int v) { return v / 100; }' >version.c
  "$SHIM" run -- sh -ec 'gcc -std=gnu89 -Wall -c main.c; gcc main.o version.c -o app'
  ./app
}

@test "a file gets no other dialect if a shared class would then have two layouts" {
  printf '#include <iterator>\n#include "options.h"\nusing namespace std;\nstatic int next;\nint f() { return next; }\n' >a.cpp
  printf 'struct Options {\n#if __cplusplus >= 201103L\n  long spare[4];\n#endif\n  int count;\n};\n' >options.h
  run -1 "$SHIM" run -- g++ -c a.cpp
  contains "$output" "options.h:3: a.cpp needs -std=gnu++98"
  sed -i 's/long spare.*/Options(Options \&\&) = default; using Count = int; static constexpr int most = 1;/' options.h
  "$SHIM" run -- g++ -c a.cpp
}

@test "C variables are merged only where at most one has a value" {
  echo 'float level = 2.5f; int main(void) { return 0; }' >b.c
  echo 'int level = 0;' >a.c
  gcc -c a.c b.c
  fails_as_plain gcc a.o b.o
  echo 'float level; void set(void) { level = 0; }' >a.c
  gcc -c a.c
  "$SHIM" run -- gcc a.o b.o
}

@test "a link that asks for -pie, --shared or -Bstatic gets it or fails" {
  echo 'int g; int *f(void) { return &g; } int main(void) { return 0; }' >fixed.c
  gcc -fno-pic -c fixed.c
  run -1 "$SHIM" run -- gcc -pie fixed.o
  run -1 "$SHIM" run -- gcc --shared fixed.o
  echo 'int a(void); int main(void) { return a(); }' >main.c
  echo 'int b(void); int a(void) { return b(); }' >a.c
  echo 'int b(void) { return 0; }' >b.c
  gcc -fPIC -c main.c a.c b.c && ar rc liba.a a.o && ar rc libb.a b.o && gcc -shared b.o -o libb.so
  "$SHIM" run -- gcc main.o -L. -Wl,-Bstatic -lb -la -Wl,-Bdynamic -o app
  lacks "$(readelf -d app)" libb.so
}

@test "a warning that the command names stays an error" {
  echo '[[deprecated]] int old(); int f() { return old(); }' >a.cpp
  "$SHIM" run -- g++ -Werror -c a.cpp
  fails_as_plain g++ -Werror=deprecated-declarations -c a.cpp
  fails_as_plain g++ -Werror -Wdeprecated-declarations -c a.cpp
}

@test "a repair that only swaps one error for another is withdrawn" {
  printf '#include <vector>\nusing namespace std;\nint main() { int counter = 0; count++; return counter; }\n' >a.cpp
  fails_as_plain g++ -c a.cpp
}

@test "what old compilers let through stays an error in code that is known to be newer, unless written-for says otherwise" {
  echo 'bool failed(int *status) { return status < 0; }' >a.cpp
  "$SHIM" run -- g++ -std=c++11 -c a.cpp
  fails_as_plain g++ -std=c++20 -c a.cpp
  NVCC_SHIM_WRITTEN_FOR=12.4 fails_as_plain g++ -c a.cpp
  "$SHIM" run --written-for 8.0 -- g++ -std=c++20 -c a.cpp
  run -1 "$SHIM" run --written-for eight -- true
  contains "$output" "such as 8.0"
}

@test "explain gives the code's age and its evidence" {
  write_kernel
  equals "$(explained '.["written-for"]' -arch=sm_30 -c a.cu)" "a CUDA before 11.0, by the target sm_30"
  equals "$(explained '.["written-for"]' -arch=sm_90 -c a.cu)" null
  contains "$("$SHIM" explain -- -std=c++20 -c a.cu)" "written for: CUDA 12.0 or later, by -std=c++20"
  equals "$(explained '.["written-for"]' -gencode=arch=compute_{75,80}",code=sm_80" -c a.cu)" \
    "CUDA 11.0 or later, by the target sm_80"
}

@test "one call's result depends on no other call" {
  mkdir -p include/hdf5/serial
  touch include/hdf5/serial/hdf5.h
  echo '#include <hdf5.h>' >io.cpp
  printf '#if __has_include(<hdf5.h>)\n#error the pack stayed on\n#endif\n' >main.cpp
  g++ -Iinclude -c main.cpp || skip "needs a machine without <hdf5.h>"
  "$SHIM" run -- sh -ec 'g++ -Iinclude -c io.cpp; g++ -Iinclude -c main.cpp'
  printf '#if __has_include(<new.h>)\nconstexpr int next = 0;\n#else\n#include <iterator>\nusing namespace std;\n' >a.cpp
  printf 'static int next;\n#endif\nint f() { return next; }\n' >>a.cpp
  "$SHIM" run -- g++ -Iinclude -c a.cpp
  touch include/new.h
  run -0 "$SHIM" run -- g++ -Iinclude -c a.cpp
  equals "$output" ""
}

@test "CMake's try_compile of a whole project gets the compiler's own answer" {
  need cmake
  mkdir check
  printf 'cmake_minimum_required(VERSION 3.18)\nproject(check CXX)\nadd_library(check check.cpp)\n' >check/CMakeLists.txt
  printf '#include <cstddef>\nint most = std::numeric_limits<int>::max();\n' >check/check.cpp
  printf '%s\n' 'cmake_minimum_required(VERSION 3.18)' 'project(p CXX)' 'add_subdirectory(check built)' \
    'try_compile(WORKS ${CMAKE_BINARY_DIR}/trial ${CMAKE_SOURCE_DIR}/check check)' >CMakeLists.txt
  "$SHIM" run -- sh -ec 'cmake -B build; cmake --build build'
  grep -q '^WORKS.*=FALSE' build/CMakeCache.txt
}

@test "a copy's path shows in no dependency file, debug information or __BASE_FILE__" {
  echo 'bool has(int *p) { return p > 0; } const char *base = __BASE_FILE__;' >a.cpp
  "$SHIM" run -- g++ -g -Wp,-MD,a.deps -c a.cpp
  lacks "$(cat a.deps) $(strings a.o)" nvcc-shim-utf8
  mv a.o first.o
  "$SHIM" run -- g++ -g -Wp,-MD,a.deps -c a.cpp
  cmp a.o first.o
}

@test "a compile that is tried twice writes its standard output once" {
  echo 'int f(int *p) { *p = 1; }' >a.cpp
  equals "$("$SHIM" run -- g++ -O2 -S a.cpp -o /dev/stdout 2>/dev/null | grep -c '\.file')" 1
}

@test "a try ends at a library's #error about the dialect, and a real error is shown whole" {
  printf '#if __cplusplus < 201703L\n#error "C++ versions less than C++17 are not supported."\n#include "endless.h"\n#endif\n' >a.cc
  mkfifo endless.h
  timeout 100 "$SHIM" run -- g++ -std=c++11 -c a.cc
  printf '#error "C++ versions less than C++17 are not supported."\n#include <regex>\nint a = typo;\n' >b.cc
  fails_as_plain g++ -std=c++11 -c b.cc
}

@test "the summary counts a repair in a folder of any name" {
  mkdir $'\xc3\x83\xc2\x9c"\\\xff' && cd $'\xc3\x83\xc2\x9c"\\\xff'
  printf '#include <cstddef>\nint most = std::numeric_limits<int>::max();\n' >old.cpp
  contains "$("$SHIM" run -- g++ -c old.cpp 2>&1)" "include-limits (1)"
}
