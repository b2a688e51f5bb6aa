#!/usr/bin/env bats
# The architecture policy, row by row.

load helpers

setup() {
  isolate
  write_kernel
}

# The code that nvcc is asked for: each target as virtual/code, sorted.
targets_for() {
  arguments_for "$@" | grep -oE 'arch=compute_[0-9a-z]+,code=[a-z_0-9]+|-arch=[a-z_0-9-]+( |$)' |
    sed -E 's/^arch=compute_//; s/,code=/\//; s/ $//' | LC_ALL=C sort | paste -sd' '
}

@test "a supported target that runs here is untouched" {
  use_toolkit 13
  for flags in -arch=sm_80 -arch=all-major "-gencode arch=compute_90a,code=sm_90a" "-arch=compute_80 -code=sm_80,compute_80"; do
    read -ra words <<<"$flags"
    equals "$(arguments_for "${words[@]}" -c a.cu)" "$flags -c a.cu"
  done
}

@test "CUDA 6.5 gets 50 for 52, with or without a list in its help" {
  export NVCC_SHIM_GPUS=5.2 NVCC_SHIM_DRIVER=7.0
  for listed in "11 12 13 20 21 30 32 35 37 50" ""; do
    use_fake_toolkit 6.5 "$listed"
    touch -d "-${#listed} minutes" "$REAL_NVCC"
    nvcc '-gencode=arch=compute_52,code="sm_52,compute_52"' -c a.cu
    equals "$(paste -sd' ' received)" "-c a.cu -gencode=arch=compute_50,code=sm_50 -gencode=arch=compute_50,code=compute_50"
  done
  equals "$(NVCC_SHIM_GPUS=2.1 targets_for -gencode arch=compute_21,code=sm_21 -c a.cu)" "20/sm_21"
}

@test "a toolkit not yet released is taken at its word" {
  use_fake_toolkit 15.0 90 100 130
  export NVCC_SHIM_GPUS=13.0 NVCC_SHIM_DRIVER=15.0
  equals "$(targets_for -arch=sm_80 -c a.cu)" "90/compute_90 90/sm_130"
  equals "$(rules_for -arch=sm_130 -c a.cu)" ""
}

@test "a target above the toolkit gets the highest below it, PTX across majors, and never Tegra" {
  use_toolkit 12.0
  export NVCC_SHIM_GPUS=none
  equals "$(targets_for -gencode arch=compute_120,code=sm_120 -c a.cu)" "90/compute_90 90/sm_90"
  equals "$(targets_for -gencode arch=compute_88,code=sm_88 -c a.cu)" "86/sm_86"
}

@test "101 and 110 are one chip" {
  export NVCC_SHIM_GPUS=none
  use_toolkit 13
  equals "$(targets_for -gencode arch=compute_101a,code=sm_101a -c a.cu)" "110a/sm_110a"
  use_toolkit 12.9
  equals "$(targets_for -gencode arch=compute_110,code=sm_110 -c a.cu)" "101/sm_101"
}

@test "targets below the toolkit are dropped or replaced by the lowest" {
  use_toolkit 12.0
  equals "$(targets_for -arch=sm_20 -c a.cu)" "50/compute_50 50/sm_90"
  export NVCC_SHIM_GPUS=none
  equals "$(targets_for -arch=sm_20 -c a.cu)" "50/compute_50 50/sm_50"
  equals "$(targets_for -gencode arch=compute_30,code=sm_30 -gencode arch=compute_61,code=sm_61 -c a.cu)" "61/sm_61"
  equals "$(targets_for -gencode arch=compute_30,code=compute_30 -gencode arch=compute_61,code=sm_61 -c a.cu)" "50/compute_50 61/sm_61"
  equals "$(targets_for -gencode arch=compute_30,code=compute_30 -gencode arch=compute_61,code=compute_61 -c a.cu)" "61/compute_61"
}

@test "an empty or nonsense value, and a native that cannot work, get the local GPUs" {
  use_toolkit 13
  for flag in -arch= -arch=sm_ -arch=Auto -arch=sm_8.6 -gencode=arch=compute_,code=sm_ -arch=native; do
    equals "$(targets_for "$flag" -c a.cu)" "90/compute_90 90/sm_90"
  done
  equals "$(NVCC_SHIM_GPUS=none targets_for -arch=native -c a.cu)" "-arch=native"
}

@test "a GPU that nothing serves gets a cubin from the highest virtual architecture below it" {
  use_toolkit 13
  equals "$(targets_for -gencode arch=compute_75,code=sm_75 -gencode arch=compute_80,code=sm_80 -c a.cu)" "75/sm_75 80/sm_80 80/sm_90"
  equals "$(NVCC_SHIM_DRIVER=12.8 rules_for -arch=compute_75 -c a.cu)" "arch-ptx-too-new"
  equals "$(NVCC_SHIM_GPUS=none rules_for -gencode arch=compute_75,code=sm_75 -c a.cu)" ""
  echo 'int f() { return 0; }' >host.cpp
  equals "$(rules_for -gencode arch=compute_75,code=sm_75 -c host.cpp)" ""
}

@test "a GPU below all that was asked for is tried, unless that is unsafe or fails" {
  use_toolkit 13
  equals "$(targets_for -arch=sm_100 -c a.cu)" "-arch=sm_100 90/sm_90"
  run -0 "$SHIM" explain -- -arch=sm_100 -dc a.cu
  contains "$output" "relocatable"
  printf '#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 1000\n#error too old\n#endif\n' >>a.cu
  run -0 nvcc -arch=sm_100 -c a.cu
  contains "$output" "warning: a.cu: nothing that was asked for runs on the 9.0 GPU"
  lacks "$output" "too old"
}

@test "a GPU older than the toolkit gets a warning that names the last toolkit for it" {
  use_fake_toolkit 13.0 75 80 90
  NVCC_SHIM_GPUS=3.5 run -0 nvcc -c a.cu
  contains "$output" "the last toolkit that can is CUDA 11.8"
  root=$(find_toolkit 12.0) || skip "needs CUDA 12.0"
  PATH=$PATH:$root/bin NVCC_SHIM_GPUS=6.1 run -0 nvcc -c a.cu
  contains "$output" "CUDA 12.9. Use the one installed: NVCC_SHIM_TOOLKIT="
}

@test "code that differs for a lower __CUDA_ARCH__ gets a warning with its file" {
  use_toolkit 12.0
  printf '#if __CUDA_ARCH__ >= 1000\n__device__ int newest;\n#endif\n' >part.h
  echo '#include "part.h"' >>a.cu
  run -0 "$SHIM" explain -- -arch=sm_120 -c a.cu
  contains "$output" "part.h: compiled with __CUDA_ARCH__ 900, not the 1200"
  printf '#if __CUDA_ARCH__ >= 600\n__device__ int newer;\n#endif\n' >part.h
  run -0 "$SHIM" explain -- -arch=sm_120 -c a.cu
  lacks "$output" warning
}

@test "targets: local keeps only the local GPUs" {
  use_toolkit 13
  export NVCC_SHIM_TARGETS=local NVCC_SHIM_GPUS=8.6,9.0
  equals "$(targets_for -arch=all -c a.cu)" "86/sm_86 90/sm_90"
}

@test "every phase takes an old list" {
  use_toolkit 13
  old=(-gencode 'arch=compute_20,code=\"sm_21,compute_20\"' -gencode 'arch=compute_35,code=sm_35,compute_35')
  for phase in -E -M -ptx -cubin -fatbin -dc; do
    nvcc "${old[@]}" "$phase" a.cu -o "out$phase.o"
  done
  nvcc "${old[@]}" -lib out-dc.o -o liba.a
  nvcc "${old[@]}" -dlink out-dc.o -o link.o
  grep -q '^.target sm_60' out-ptx.o
  [[ -s liba.a && -s link.o ]]
}

@test "-dlto keeps -arch" {
  use_toolkit 12.0
  equals "$(targets_for -arch=sm_120 -dlto -dc a.cu)" "-arch=sm_90"
}

@test "a device link takes its targets from its objects" {
  use_toolkit 13
  export NVCC_SHIM_GPUS=none
  nvcc -dc -gencode arch=compute_86,code=sm_86 a.cu -o a.o
  equals "$(targets_for -arch=sm_35 -dlink a.o)" "75/compute_75 86/sm_86"
  equals "$(rules_for -arch=sm_86 a.o)" ""
  run -0 nvcc a.o -o app
  lacks "$output" "nvlink warning"
  echo '__device__ int other;' >b.cu
  nvcc -dc -gencode arch=compute_90,code=sm_90 b.cu -o b.o
  run -1 nvcc -arch=sm_35 a.o b.o -o mixed
  contains "$output" "b.o has no target in common"
}
