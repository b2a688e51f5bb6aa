#!/usr/bin/env bats
# The toolkit's folders in a compiler's arguments and variables.
# Makefile and CMake text is written in single quotes.
# shellcheck disable=SC2016
load helpers

MISSING=/usr/local/cuda-5.5

setup() {
  isolate
  export XDG_DATA_HOME=$BATS_TEST_TMPDIR/data
  use_two_fake_toolkits
  mkdir "$REAL_ROOT/lib64" later
  echo 'int one(void) { return 1; }' | gcc -shared -x c - -o "$REAL_ROOT/lib64/libone.so"
  echo 'int one(void); int main(void) { return !one(); }' >main.c
  echo toolkit >"$REAL_ROOT/include/which.h"
  echo other >"$OTHER_ROOT/include/which.h"
  echo later >later/which.h
  echo '#include <which.h>' >which.c
  "$SHIM" root >/dev/null
  export NVCC_SHIM_QUIET=1
}

# The header that gcc takes under run, with these arguments.
header_with() {
  must "$SHIM" run -- gcc -M which.c "$@" | grep -o '[^ ]*which\.h'
}

@test "an installed toolkit's headers come from its shadow, and keep their rank" {
  echo "-I$REAL_ROOT/include -Ilater" >arguments
  equals "$(header_with -I"$REAL_ROOT/include" -Ilater)" "$SHADOW/include/which.h"
  equals "$(header_with @arguments)" "$SHADOW/include/which.h"
  equals "$(header_with -I "$OTHER_ROOT/include/" -Ilater)" "$OTHER_SHADOW/include/which.h"
  equals "$(header_with -Ilater -I"$REAL_ROOT/include")" later/which.h
  equals "$(header_with -isystem "$REAL_ROOT/include" -Ilater)" later/which.h
  equals "$(CPATH=$OTHER_ROOT/include:later header_with)" "$OTHER_SHADOW/include/which.h"
  equals "$(NVCC_SHIM_TOOLKIT=$REAL_ROOT header_with -I"$OTHER_ROOT/include")" "$SHADOW/include/which.h"
}

@test "a missing toolkit's headers are the default shadow's, but a project's missing folder stays as it is" {
  equals "$(header_with -I$MISSING/include -Ilater)" "$SHADOW/include/which.h"
  equals "$(header_with -I"$PWD/build/cuda-13.0/include" -Ilater)" later/which.h
  equals "$(NVCC_SHIM_DISABLE=makefile-toolkit header_with -I$MISSING/include -Ilater)" later/which.h
}

@test "a call that names no toolkit finds the shadow's headers last, unless it asks for the compiler's own folders" {
  equals "$("$SHIM" run -- gcc -E -P - <which.c | xargs)" toolkit
  equals "$(C_INCLUDE_PATH=later "$SHIM" run -- gcc -E -P which.c | xargs)" later
  lacks "$("$SHIM" run -- gcc -v -E main.c 2>&1 | sed -n '/search starts/,/End of search/p')" "$SHADOW"
}

@test "nvcc's lists and options files are mended in place" {
  write_kernel
  echo "-I$REAL_ROOT/include" >options
  "$SHIM" run -- nvcc a.cu -Ilater,$MISSING/include -optf options -Xcompiler "-O2,-I$MISSING/include" \
    -L$MISSING/lib -lone -Xlinker -rpath -Xlinker "$SHADOW/lib64:/kept"
  contains "$(xargs <received)" "a.cu -Ilater,$SHADOW/include -I$SHADOW/include -Xcompiler -O2,-I$SHADOW/include"
  contains "$(xargs <received)" "-L$SHADOW/lib64 -lone -Xlinker -rpath -Xlinker $REAL_ROOT/lib64:/kept"
}

@test "a program's run path names the real toolkit, however the build spells it" {
  local words
  while read -r words; do
    "$SHIM" run -- sh -c "gcc main.c -o app $words"
    equals "$words: $(run_path app)" "$words: $REAL_ROOT/lib64"
    ./app
  done <<END
-L\$CUDA_HOME/lib64 -lone -Wl,-rpath,\$CUDA_HOME/lib64
-L\$CUDA_HOME/lib64 -lone -Wl,-rpath=\$CUDA_HOME/lib64
-L\$CUDA_HOME/lib64 -lone -Wl,-R\$CUDA_HOME/lib64/
-L\$CUDA_HOME/lib64 -lone -Xlinker -rpath -Xlinker \$CUDA_HOME/lib64
-L$MISSING/lib64 -lone -Wl,-rpath -Wl,$MISSING/lib64
-L$MISSING/lib64 -lone
$MISSING/lib64/libone.so
END
  LD_RUN_PATH=/mine "$SHIM" run -- gcc main.c -o app -L$MISSING/lib64 -lone
  equals "$(run_path app)" "/mine:$REAL_ROOT/lib64"
}

@test "a link that needs nothing of a missing toolkit, or names where it is to be installed, stays as it is" {
  echo 'int main(void) { return 0; }' >alone.c
  local words=(alone.c "-L$MISSING/lib64" -lm "-Wl,-rpath,$PWD/install/cuda-13.0/lib64")
  gcc "${words[@]}" -o plain
  "$SHIM" run -- gcc "${words[@]}" -o shim
  cmp plain shim
  "$SHIM" run -- gcc alone.c -Wl,-rpath,/opt/product/cuda-13.0/lib64 -o app
  contains "$(run_path app)" /opt/product/cuda-13.0/lib64
}

@test "a CMake project that links from the shadow installs, and its programs start without the shadow" {
  need cmake
  printf '%s\n' 'cmake_minimum_required(VERSION 3.18)' 'project(p C)' 'add_executable(app main.c)' \
    'target_link_libraries(app $ENV{CUDA_HOME}/lib64/libone.so)' 'install(TARGETS app)' \
    'set_target_properties(app PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)' >CMakeLists.txt
  "$SHIM" run -- sh -ec 'cmake -B build; cmake --build build; cmake --install build --prefix installed'
  rm -r "$XDG_DATA_HOME"
  build/app
  installed/bin/app
}

@test "a path that climbs out of CUDA_HOME reaches the real toolkit's neighbours" {
  mkdir "$REAL_ROOT/../neighbour"
  echo neighbour >"$REAL_ROOT/../neighbour/which.h"
  equals "$(CUDA_HOME=$REAL_ROOT "$SHIM" run -- sh -c 'gcc -E -P -I$CUDA_HOME/../neighbour which.c' | xargs)" neighbour
}
