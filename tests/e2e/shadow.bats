#!/usr/bin/env bats
# Finding nvcc, and the shadow toolkit.

load helpers

setup() {
  isolate
  write_kernel
}

top_of() {
  realpath "$(must "$1" --dryrun -c a.cu 2>&1 | sed -n 's/^#\$ TOP=//p' | tail -n1)"
}

@test "the shadows of NVIDIA's and conda's layouts are whole toolkits" {
  for version in 13 12.9; do
    use_toolkit "$version"
    contains "$(top_of nvcc)" "$SHADOW"
    [[ -f $SHADOW/include/cuda_runtime.h && -f $SHADOW/lib64/libcudart_static.a ]]
    nvcc a.cu -o app
  done
  NVCC_SHIM_TOOLKIT='' "$SHADOW/targets/x86_64-linux/bin/nvcc" -arch=sm_35 -c a.cu
}

@test "Debian's layout gets a root, and keeps its gcc off PATH" {
  use_fake_toolkit 11.8 35 50 90
  home=$PWD/usr/lib/nvidia-cuda-toolkit
  mkdir -p usr/bin usr/include usr/lib/x86_64-linux-gnu
  mv "$REAL_ROOT" "$home" && rm -r "${home:?}/include"
  echo 'PATH += elsewhere:' >"$home/bin/nvcc.profile"
  cp "$home/bin/nvcc" "$home/bin/gcc"
  echo '// NVIDIA' >usr/include/cuda_runtime.h
  touch usr/include/stdio.h usr/lib/x86_64-linux-gnu/libcudart.so
  printf '#!/bin/sh\n\nexec %s "$@"\n' "$home/bin/nvcc" >usr/bin/nvcc && chmod +x usr/bin/nvcc
  root=$(NVCC_SHIM_TOOLKIT='' PATH=$PWD/usr/bin:$ORIGINAL_PATH "$SHIM" root)
  [[ -f $root/include/cuda_runtime.h && -f $root/lib64/libcudart.so && ! -e $root/include/stdio.h && ! -e $root/bin/gcc ]]
  grep -q '^TOP' "$root/bin/nvcc.profile"
}

@test "a bare link, a copy and a wrapper that calls back do not loop" {
  use_fake_toolkit 12.4 50 90
  unset NVCC_SHIM_TOOLKIT
  mkdir link copy wrapper
  ln -s "$SHIM" link/nvcc && cp "$SHIM" copy/nvcc
  printf '#!/bin/sh\nexec nvcc "$@" -DSITE\n' >wrapper/nvcc && chmod +x wrapper/nvcc
  PATH=$PWD/link:$PWD/copy:$PWD/wrapper:$REAL_ROOT/bin:/usr/bin:/bin timeout 60 nvcc -O -c a.cu
  contains "$(paste -sd' ' received)" "-O3 -c a.cu"
  equals "$(grep -c SITE received)" 1
}

@test "a missing nvcc says where the shim looked" {
  NVCC_SHIM_TOOLKIT=$PWD/nowhere run -1 "$SHIM" root
  contains "$output" "NVCC_SHIM_TOOLKIT: no real nvcc at $PWD/nowhere"
}

@test "making a shadow never writes to the toolkit, nor replaces other files" {
  root=$(find_toolkit 13) || skip "needs CUDA 13"
  touch before
  NVCC_SHIM_TOOLKIT=$root "$SHIM" root --at fresh
  equals "$(find "$root/" -newer before)" ""
  mkdir mine && touch mine/file
  NVCC_SHIM_TOOLKIT=$root run -1 "$SHIM" root --at mine
  [[ -f mine/file ]]
}

@test "the shadow's headers win over an -I or -isystem of the real folder" {
  use_toolkit 13
  echo 'int main() { return cudaThreadSynchronize(); }' >old.cu
  nvcc -arch=sm_90 -I"$REAL_ROOT/include" -c old.cu
  "$SHIM" run -- nvcc -arch=sm_90 -isystem "$REAL_ROOT/include" -c old.cu
}

@test "text added to a header stays within its guard, so that gcc reads it once" {
  use_fake_toolkit 13.0 75 90
  while IFS='|' read -r name text times; do
    printf '%b\n' "$text" >"$REAL_ROOT/include/$name.h"
    echo "rules: [{id: more, reason: ours, toolkits: all, headers: [{file: $name.h, prepend: first}, {file: $name.h, append: last}]}]" \
      >.nvcc-shim.yaml
    printf '#include <%s.h>\n' "$name" "$name" | gcc -E -P -H -I"$("$SHIM" root)/include" - >text 2>opened
    equals "$name $(grep -c '^first' text) $(grep -c '^last' text) $(grep -c "^\. .*/$name.h" opened)" "$name $times $times $times"
    grep -qx 'line 3' text
  done <<'C'
ifndef|#ifndef G\n#define G\nline __LINE__\n#if 1\n#else\n#endif\n#endif // G|1
defined|/* #if */ #  if !defined( G )\r\n#define G\r\nline __LINE__\r\n#endif|1
none|\n\nline __LINE__|2
partial|#ifndef G\n#define G\nline __LINE__\n#endif\nagain|2
branches|#ifndef G\n#define G\nline __LINE__\n#else\nagain\n#endif|2
condition|#if !defined(G) && 1\n#define G\nline __LINE__\n#endif|2
undefined|#ifndef G\n\nline __LINE__\n#endif|2
C
}

# A stand-in toolkit of the test's own, whose cuda_runtime_api.h a rule edits.
use_private_toolkit() {
  export XDG_DATA_HOME=$PWD/data
  use_fake_toolkit 13.0 75 90
  mkdir -p "$REAL_ROOT/include/cccl/thrust"
  echo 'api 1' >"$REAL_ROOT/include/cuda_runtime_api.h"
  printf '#include "cuda_runtime_api.h"\nincluder 1\n' >"$REAL_ROOT/include/includer.h"
  echo 'leaf 1' >"$REAL_ROOT/include/leaf.h"
  echo toolkit >"$REAL_ROOT/include/cccl/thrust/version.h"
  "$SHIM" root >/dev/null
}

@test "a header that is overwritten in place is seen by the next call" {
  use_private_toolkit
  for name in leaf includer cuda_runtime_api; do
    echo "newer $name" >>"$REAL_ROOT/include/$name.h"
    nvcc -c a.cu
    contains "$(cat "$SHADOW/include/$name.h")" "newer $name"
  done
  [[ -L $SHADOW/include/leaf.h && ! -L $SHADOW/include/includer.h ]]
}

@test "a damaged shadow is mended by a compile, and deep damage by root" {
  use_private_toolkit
  for file in bin/nvcc.profile include/leaf.h include/nvcc_shim/texture.h .nvcc-shim-watch; do
    rm "$SHADOW/$file"
    nvcc -c a.cu
    [[ -e $SHADOW/$file ]]
  done
  : >"$SHADOW/include/nvcc_shim/sdk/timer.h"
  "$SHIM" root
  [[ -s $SHADOW/include/nvcc_shim/sdk/timer.h ]]
}

@test "a file size limit costs the shadow, not the compile" {
  use_fake_toolkit 13.0 75 90
  ln -s "$SHIM" nvcc
  XDG_DATA_HOME=$PWD/data TMPDIR=$PWD run -0 bash -c 'ulimit -c 0 -f 64 && ./nvcc -arch=sm_35 -c a.cu'
  contains "$output" "File too large"
  contains "$(cat received)" compute_75
}

@test "with a noexec home the shadow goes to the temporary directory" {
  use_fake_toolkit 13.0 75 90
  mkdir home
  unshare -rm mount -t tmpfs none home || skip "needs mount namespaces"
  XDG_DATA_HOME=$PWD/home TMPDIR=$PWD run -0 unshare -rm sh -c \
    "mount -t tmpfs -o noexec none home && '$SHIM' run -- nvcc -arch=sm_35 -c a.cu"
  contains "$output" "does not let programs run"
  contains "$(cat received)" compute_75
}

@test "the user's own Thrust wins for nvcc" {
  use_toolkit 13
  mkdir -p site/thrust
  echo site >site/thrust/version.h
  echo '#include <thrust/version.h>' >b.cu
  nvcc -E -I"$SHADOW/include" -isystem site b.cu | grep -qx site
  CPATH=site nvcc -E b.cu | grep -qx site
}

@test "gcc finds the toolkit's Thrust, but the user's search paths first" {
  use_private_toolkit
  mkdir -p site/thrust other
  echo site | tee site/thrust/version.h >site/leaf.h
  echo other | tee other/cuda_runtime.h >other/leaf.h
  echo '#include <thrust/version.h>' >thrust.cpp
  echo '#include <leaf.h>' >leaf.c
  equals "$(g++ -E -P -I"$SHADOW/include" thrust.cpp | xargs)" toolkit
  equals "$("$SHIM" run -- g++ -E -P thrust.cpp | xargs)" toolkit
  equals "$(CPLUS_INCLUDE_PATH=site "$SHIM" run -- g++ -E -P thrust.cpp | xargs)" site
  equals "$(C_INCLUDE_PATH=site "$SHIM" run -- "$SHIM" run -- gcc -E -P leaf.c | xargs)" site
  equals "$(C_INCLUDE_PATH=other "$SHIM" run -- gcc -E -P -I"$SHADOW/include" leaf.c | xargs)" "leaf 1"
}

@test "deleting anything in a shadow deletes nothing of the toolkit" {
  use_private_toolkit
  mkdir -p "$REAL_ROOT"/{targets/x86_64-linux/lib/stubs,nvvm/libdevice,bin/crt,extras/CUPTI/include}
  ln -s targets/x86_64-linux/lib "$REAL_ROOT/lib64"
  ln -s "$REAL_ROOT" "$REAL_ROOT/cuda"
  touch "$REAL_ROOT"/{lib64/libcudart.so,lib64/stubs/libcuda.so,nvvm/libdevice/a.bc,bin/crt/link.stub,extras/CUPTI/include/a.h}
  "$SHIM" root
  [[ -f $SHADOW/lib64/stubs/libcuda.so && -f $SHADOW/targets/x86_64-linux/lib/libcudart.so && -f $SHADOW/bin/crt/link.stub ]]
  find "$REAL_ROOT" | sort >before
  find -L "$SHADOW" -depth -type f -delete
  equals "$(find "$REAL_ROOT" | sort)" "$(cat before)"
}

@test "a library that is added to the toolkit appears in the shadow" {
  use_private_toolkit
  mkdir -p "$REAL_ROOT/lib64/stubs"
  "$SHIM" root
  touch "$REAL_ROOT/lib64/libcudnn.so"
  nvcc -c a.cu
  [[ -f $SHADOW/lib64/libcudnn.so ]]
  touch "$REAL_ROOT/lib64/stubs/libcuda.so"
  "$SHIM" root
  [[ -f $SHADOW/lib64/stubs/libcuda.so ]]
}
