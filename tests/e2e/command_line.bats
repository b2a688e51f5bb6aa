#!/usr/bin/env bats
# What reaches nvcc, and what the shim prints.

load helpers

setup() {
  isolate
  use_fake_toolkit 12.4 50 52 60 61 70 75 80 86 89 90
  export NVCC_SHIM_GPUS=none
  echo 'int main() {}' >a.cu
}

@test "a command with nothing to repair is exec'd as it came, in silence" {
  FAKE_STATUS=7 nvcc -c a.cu -DX='a b' '' --unknown -Xcompiler -arch=sm_20 -o -arch=sm_20 2>stderr &
  pid=$!
  wait "$pid" || status=$?
  equals "$status $(cat received.pid) $(cat stderr)" "7 $pid "
  equals "$(paste -sd'|' received)" "-c|a.cu|-DX=a b||--unknown|-Xcompiler|-arch=sm_20|-o|-arch=sm_20"
}

@test "a command that nvcc will reject runs unchanged" {
  nvcc -arch=sm_20 -optf missing -c a.cu -o
  equals "$(paste -sd' ' received)" "-arch=sm_20 -optf missing -c a.cu -o"
}

@test "every spelling of an architecture is repaired" {
  for flags in "-arch sm_20" "--gpu-architecture=sm_20" "--gpu-architecture sm_20" "-arch=compute_20 -code=sm_20" \
    "--generate-code=arch=compute_20,code=[sm_20,compute_20]" "-gencode code=sm_20,arch=compute_20" "-arch=sm_13 -arch=sm_20"; do
    read -ra words <<<"$flags"
    nvcc "${words[@]}" -c a.cu
    equals "$(paste -sd' ' received)" "-c a.cu -gencode=arch=compute_50,code=sm_50 -gencode=arch=compute_50,code=compute_50"
  done
}

@test "nested options files are spelled out only where they hold an edit" {
  echo '-DKEPT' >clean
  printf '"-DX=a b"\r\n-optf clean,inner' >outer
  echo '-std=c++0x' >inner
  nvcc -optf clean -optf outer -c a.cu
  equals "$(paste -sd'|' received)" "-optf|clean|-DX=a b|-DKEPT|-std=c++11|-c|a.cu"
}

@test "the flag variables are repaired in place" {
  NVCC_PREPEND_FLAGS='-DA="x y"' NVCC_APPEND_FLAGS='-std=c++0x -DB' nvcc -c a.cu
  equals "$(paste -sd'|' received.variables received)" $'-DA="x y"|-std=c++11 -DB\n-c|a.cu'
  NVCC_APPEND_FLAGS=sm_20 nvcc -c a.cu -arch
  lacks "$(cat received received.variables)" sm_20
}

@test "old options are dropped, renamed or refused" {
  while IFS='|' read -r given wanted; do
    read -ra words <<<"$given"
    equals "$(arguments_for "${words[@]}" -c a.cu)" "${wanted:+$wanted }-c a.cu"
  done <<'C'
-O -DNDEBUG|-O3 -DNDEBUG
-std gnu++11|-std c++11
-Xopencc -O2 -abi=no -target-cpu-arch=x86|
-arch=sm_80 -G0 --use-fast-math|-arch=sm_80 -G --use_fast_math
-Xptxas -v,-abi=no,-dlcm=cg|-Xptxas -v,-dlcm=cg
--compiler-options=-ansi,-fPIC|--compiler-options=-fPIC
-Xptxas -arch=sm_20|
-lcublas_device,m|-lm
C
  run -1 nvcc -m32 -c a.cu
  contains "$output" "cannot build 32-bit code"
}

@test "a removed library stays if it is there, and libnppi becomes its parts" {
  mkdir lib
  touch lib/libcublas_device.a lib/libnppial.so lib/libnppig.so
  equals "$(arguments_for a.o -Llib -lcublas_device -lnppi)" "a.o -Llib -lcublas_device -lnppial,nppig"
}

@test "an empty list stays as it is when another list of that option is repaired" {
  mkdir lib
  touch lib/libnppial.so
  equals "$(arguments_for a.o -Llib -l, -lnppi)" "a.o -Llib -l, -lnppial"
  equals "$(arguments_for a.o -l, -lcublas_device)" "a.o -l,"
}

@test "a repair prints one line, and none on queries, dry runs or preprocessing" {
  run -0 --separate-stderr nvcc -arch=sm_20 -c a.cu
  equals "$output" ""
  # shellcheck disable=SC2154 # set by run
  equals "$stderr" "nvcc-shim: repaired a.cu: arch-too-old, lockstep-old-targets (nvcc-shim explain says why)"
  for flag in -E -M --dryrun; do
    run -0 nvcc -arch=sm_20 "$flag" a.cu
    equals "$output" ""
  done
  equals "$(NVCC_SHIM_QUIET=1 must nvcc -arch=sm_20 -c a.cu 2>&1)" ""
  equals "$(nvcc --help 2>&1)" "$("$REAL_NVCC" --help 2>&1)"
}

@test "the log has one JSON line for each call" {
  export NVCC_SHIM_LOG=$PWD/log
  nvcc -arch=sm_20 -c a.cu $'-DX="\t\\\xff'
  nvcc -c a.cu
  equals "$(jq -c '[.edits[].rule]' log | paste -sd' ')" '["arch-too-old","lockstep-old-targets"] []'
}

@test "each rule can be switched off" {
  equals "$(NVCC_SHIM_DISABLE=arch-too-old arguments_for -arch=sm_20 -O -c a.cu)" "-arch=sm_20 -O3 -c a.cu"
  equals "$(NVCC_SHIM_DISABLE=all arguments_for -arch=sm_20 -O -c a.cu)" "-arch=sm_20 -O -c a.cu"
}
