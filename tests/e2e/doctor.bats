#!/usr/bin/env bats
# nvcc-shim doctor, and the hints after a failed compile.
load helpers

setup_file() {
  local nvcc
  nvcc=$(find_toolkit 13.0)/bin/nvcc || return 0
  cd "$BATS_FILE_TMPDIR" || return
  write_kernel
  echo '__global__ void stale(float *v) { *v = 2; }' >stale.cu
  "$nvcc" -arch=sm_75 -Xcompiler -fPIC -c a.cu -o portable.o
  "$nvcc" -gencode arch=compute_80,code=sm_80 -Xcompiler -fPIC -c stale.cu -o an-object-with-a-long-name.o
  "$nvcc" -arch=sm_75 portable.o -o program
}

setup() {
  isolate
  unset CUDA_HOME CUDA_PATH CUDA_ROOT
}

use_binaries() {
  use_toolkit 13.0
  cp "$BATS_FILE_TMPDIR"/{*.o,*.cu,program} .
}

verdicts() {
  survives nvcc-shim doctor --json "$@" | jq -r '[.binaries[].verdicts[].verdict] | join(" ")'
}

fix_for() {
  survives nvcc-shim doctor --json | jq -r --arg id "$1" '.problems[] | select(.id == $id).fix'
}

@test "the machine's report has the toolkit, the GPUs and each setting's source" {
  use_fake_toolkit 12.9 50 90
  echo 'targets: local' >.nvcc-shim.yaml
  run -0 nvcc-shim doctor
  contains "$output" "CUDA 12.9 at $REAL_ROOT (in use)"
  contains "$output" "targets = local (from $PWD/.nvcc-shim.yaml:1)"
  contains "$output" "no problems found"
  run -0 nvcc-shim doctor --json
  equals "$(jq -c '[.toolkits[0].version, .gpus[0].capability, .driver, .settings.gpus.source, .shim_is_first]' \
    <<<"$output")" '["12.9","9.0","13.0","NVCC_SHIM_GPUS",true]'
}

@test "a shell that is not set up is no problem, and the fix for one that goes round the shim works" {
  use_fake_toolkit 12.9 50 90
  contains "$(CUDA_HOME=$REAL_ROOT nvcc-shim doctor)" "CUDA_HOME is $REAL_ROOT"
  contains "$(PATH=$REAL_ROOT/bin:$PATH nvcc-shim doctor)" "no problems found"
  export CUDA_HOME=$REAL_ROOT
  eval "$(fix_for bypassed)"
  contains "$(nvcc-shim doctor)" "no problems found"
}

@test "a GPU or a driver too old for the toolkit is sent to another toolkit" {
  use_fake_toolkit 12.4 50 60 90
  local older=$REAL_ROOT
  use_fake_toolkit 13.0 75 90
  PATH=$PATH:$older/bin
  equals "$(NVCC_SHIM_DRIVER=12.4 fix_for driver-too-old)" "export NVCC_SHIM_TOOLKIT=$older"
  contains "$(NVCC_SHIM_GPUS=6.1 fix_for gpu-too-old)" "export NVCC_SHIM_TOOLKIT="
  contains "$(NVCC_SHIM_GPUS=3.0 nvcc-shim doctor)" "the last toolkit that can is CUDA 10.2"
}

@test "a missing toolkit and broken settings are reported with the rest, and fail" {
  use_fake_toolkit 12.9 50 90
  NVCC_SHIM_TOOLKIT=$PWD run -1 nvcc-shim doctor
  contains "$output" "no real nvcc at $PWD"
  equals "$(NVCC_SHIM_TARGETS=some fix_for settings)" "unset NVCC_SHIM_TARGETS"
  contains "$(NVCC_SHIM_DISABLE=no-such nvcc-shim doctor)" "'no-such', which is no rule"
  printf 'quiet: true\ngpu: 9.0\n' >.nvcc-shim.yaml
  run -1 nvcc-shim doctor
  contains "$output" "+2 $PWD/.nvcc-shim.yaml"
  contains "$output" "CUDA 12.9"
}

@test "a program runs, runs after JIT, or fails, and only the last is an error" {
  use_binaries
  equals "$(NVCC_SHIM_GPUS=7.5,9.0,6.1 verdicts program)" "runs jit fails"
  run -0 nvcc-shim doctor program
  contains "$output" "program: cubin sm_75; ptx compute_75"
  NVCC_SHIM_GPUS=9.0,6.1 run -1 nvcc-shim doctor program
  contains "$output" "no kernel image"
  NVCC_SHIM_DRIVER=12.8 run -1 nvcc-shim doctor program
  contains "$output" "built with CUDA 13.0, and the driver knows only 12.8"
  NVCC_SHIM_GPUS=none run -0 nvcc-shim doctor program
  contains "$output" "nothing was judged"
}

@test "one stale object fails a library whose other code runs" {
  use_binaries
  gcc -shared ./*.o -o module.mexa64
  strip module.mexa64
  ar rc lib.a ./*.o
  equals "$(NVCC_SHIM_GPUS=8.6,9.0 verdicts module.mexa64 lib.a)" "jit fails jit fails"
  run -1 nvcc-shim doctor lib.a
  contains "$output" "for 1 of its 2 source files, in an-object-with-a-long-name.o, none of sm_80"
}

@test "PTX newer than the driver fails" {
  use_toolkit 13.2
  write_kernel
  "$REAL_NVCC" -fatbin -arch=sm_75 a.cu
  run -1 nvcc-shim doctor a.fatbin
  contains "$output" "its PTX needs a driver for CUDA 13.2"
  equals "$(NVCC_SHIM_GPUS=7.5 verdicts a.fatbin) $(NVCC_SHIM_DRIVER=13.2 verdicts a.fatbin)" "runs jit"
}

@test "a sealed object's PTX counts, and code for one chip serves no other" {
  use_binaries
  printf '__global__ void c() {}\n__global__ void k() { c<<<1, 1>>>(); }\n' >launch.cu
  NVCC_SHIM_GPUS=none nvcc -arch=sm_75 -c launch.cu
  equals "$(NVCC_SHIM_GPUS=7.5,9.0,7.0 verdicts launch.o)" "runs jit fails"
  "$REAL_NVCC" -fatbin -gencode arch=compute_90a,code=compute_90a a.cu
  equals "$(NVCC_SHIM_GPUS=9.0,10.0 verdicts a.fatbin)" "jit fails"
}

@test "cuobjdump names the failing kernels and reads cubins; without it, doctor says what to install" {
  use_binaries
  local tool
  tool=$(command -v cuobjdump || compgen -G "$TOOLKITS/1[23]*/bin/cuobjdump" | tail -n 1)
  if [[ $(nvcc-shim doctor --json | jq .cuobjdump) == null ]]; then
    contains "$(nvcc-shim doctor program)" "install cuobjdump"
  fi
  [[ $tool ]] || skip "needs cuobjdump"
  mkdir tools
  ln -s "$tool" tools
  PATH=$PWD/tools:$PATH
  contains "$(nvcc-shim doctor an-object-with-a-long-name.o)" "stale(float*)"
  "$REAL_NVCC" -cubin -arch=sm_80 a.cu
  equals "$(NVCC_SHIM_GPUS=8.6,9.0 verdicts a.cubin)" "runs fails"
}

@test "files without device code pass, and those that cannot be read fail" {
  use_fake_toolkit 12.9 50 90
  cp "$(command -v ls)" './-a "b"'
  equals "$(nvcc-shim doctor --json -- '-a "b"' | jq -c '.binaries[0] | [.file, .cubin]')" '["-a \"b\"",[]]'
  contains "$(nvcc-shim doctor ./-a*)" "no device code"
  mkfifo pipe
  for file in missing . pipe; do
    run -1 timeout 60 nvcc-shim doctor "$file"
    contains "$output" "$file: cannot be read"
  done
  run -2 nvcc-shim doctor --jsno
}

# Builds the source $2 with the arguments that follow, and expects the hint of rule $1, once, after nvcc's output.
hints() {
  printf '%b\n' "$2" >a.cpp
  run ! nvcc a.cpp "${@:3}"
  equals "$(grep -c 'nvcc-shim: hint:' <<<"$output")" 1
  contains "${output#*nvcc-shim: hint:}" "[$1]"
}

@test "a known failure gets one hint after nvcc's output, and another failure none" {
  use_toolkit 13.0
  hints nvgraph-removed '#include <nvgraph.h>\n#include <THC/THC.h>' -c
  hints torch-thc-removed '#include <THC/THC.h>' -c
  hints video-codec-headers '#include "dynlink_nvcuvid.h"' -c
  hints sdk-headers-missing '#include <helper_gl.h>' -c
  hints opengl-headers-missing '#include <GL/not_installed.h>' -c
  hints npp-removed 'int f() { return nppiGraphcut_32s8u(); }' -c
  hints cupti-events-removed 'int f() { return cuptiEventGroupCreate(); }' -c
  printf '#if 0\n#include <nvgraph.h>\n#endif\nint nppiOwn() { return typo; }\n' >a.cpp
  run ! nvcc -c a.cpp
  lacks "$output" "nvcc-shim:"
}

@test "a library that the toolkit was installed without gets a hint" {
  use_toolkit 12.0
  [[ ! -e $REAL_ROOT/lib/libnvjpeg.so ]] || skip "needs a toolkit without nvJPEG"
  hints library-not-installed 'int main() {}' -lnvjpeg
}

@test "a header edit whose text the toolkit lacks is reported, and none is on the real toolkits" {
  local version
  for version in 12.0 12.9 13.2 13.0; do
    use_toolkit $version
    lacks "$(must nvcc-shim doctor)" "cannot act"
  done
  echo 'rules: [{id: mine, reason: why, toolkits: all, headers: [{file: cuda.h, find: no such text, with: other}]}]' >.nvcc-shim.yaml
  contains "$(must nvcc-shim doctor)" "cannot act: mine"
}

@test "a plugin's undefined CUDA symbols are named, and a folder is sent to survey" {
  use_toolkit 13
  write_kernel
  "$REAL_NVCC" -arch=sm_90 -Xcompiler -fPIC -c a.cu
  g++ -shared a.o -o lacking.so
  g++ -shared a.o -L"$REAL_ROOT/lib64" -lcudart -o whole.so
  contains "$(survives nvcc-shim doctor lacking.so)" __cudaRegisterFatBinary
  equals "$(must nvcc-shim doctor --json whole.so | jq -c '.binaries[0].undefined')" "[]"
  contains "$(survives nvcc-shim doctor .)" "nvcc-shim survey ."
}

@test "a compressed cubin with no function does not count, and one with an empty kernel does" {
  use_toolkit 13
  local arch
  echo 'int only_host() { return 1; }' >host.cu
  echo '__global__ void empty() {}' >empty.cu
  for arch in 80 90 120; do
    "$REAL_NVCC" -gencode arch=compute_$arch,code=sm_$arch -Xfatbin=-compress-all -c host.cu empty.cu
    lacks "$(NVCC_SHIM_GPUS=7.5 must nvcc-shim doctor host.o)" fails:
    contains "$(NVCC_SHIM_GPUS=7.5 survives nvcc-shim doctor empty.o)" fails:
  done
}

@test "with no toolkit, the install command suits the GPU and the driver" {
  export NVCC_SHIM_TOOLKIT=$PWD/none
  local fix='.problems[] | select(.id == "no-toolkit").fix'
  contains "$(NVCC_SHIM_GPUS=3.5 NVCC_SHIM_DRIVER=11.2 survives "$SHIM" doctor --json | jq -r "$fix")" cuda_11.2
  contains "$(NVCC_SHIM_GPUS=7.0 NVCC_SHIM_DRIVER=13.0 survives "$SHIM" doctor --json | jq -r "$fix")" 12.9
}
