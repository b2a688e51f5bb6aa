#!/usr/bin/env bats
# `nvcc-shim run`: the choice of toolkit, and what it says about a build.
# Makefile text is written in single quotes.
# shellcheck disable=SC2016
load helpers

setup() {
  isolate
  use_two_fake_toolkits
}

@test "a failed build that never called the shim is told so, and keeps its status" {
  run -3 "$SHIM" run -- sh -c 'exit 3'
  contains "$output" "never called the shim"
  lacks "$output" "--mount"
  run -3 "$SHIM" run -- sh -c 'nvcc --version; exit 3'
  lacks "$output" "never called the shim"
  run -127 "$SHIM" run -- no-such-program
  lacks "$output" "never called the shim"
}

@test "for a GPU that the usual toolkit has dropped, the whole build gets one that serves it" {
  write_kernel
  mkdir "$REAL_ROOT/lib64" "$OTHER_ROOT/lib64"
  export NVCC_SHIM_GPUS=6.1 PATH=$PATH:$OTHER_ROOT/bin
  echo '12.0 50 61 75 90' >"$OTHER_ROOT/description" && touch "$OTHER_ROOT/bin/nvcc"
  printf 'CUDA_DIR = %s\nLIBS = -L%s/lib64\nall: ; $(CUDA_DIR)/bin/nvcc -arch=sm_20 a.cu $(LIBS)\n' \
    "$REAL_ROOT" "$REAL_ROOT" >Makefile
  run -0 "$SHIM" run -- make
  contains "$output" "this build uses CUDA 12.0 at $OTHER_ROOT"
  contains "$(cat received)" sm_61
  contains "$(cat received)" "-L$OTHER_SHADOW/lib64"
  contains "$("$SHIM" doctor)" "run uses:      CUDA 12.0 at $OTHER_ROOT"
  local choice
  for choice in "NVCC_SHIM_TOOLKIT=$REAL_ROOT $SHIM run -- make" "CUDA_HOME=$REAL_ROOT $SHIM run -- make" \
    "$SHIM run -- make CUDA_DIR=$REAL_ROOT"; do
    run -0 sh -c "$choice"
    contains "$output" "warning: CUDA 13.0 cannot build for the 6.1 GPU"
    lacks "$(cat received)" sm_61
  done
  lacks "$(NVCC_SHIM_GPUS=9.0 "$SHIM" run -- make 2>&1)" "12.0"
}

@test "where no toolkit serves the GPU, the command that installs one names a place that run then finds" {
  export NVCC_SHIM_GPUS=3.5 XDG_DATA_HOME=$PWD/data
  run -0 "$SHIM" run -- true
  contains "${lines[-1]}" "--toolkitpath=$PWD/data/nvcc-shim/installed/cuda-11.8"
  mkdir -p data/nvcc-shim/installed
  cp -r "$OTHER_ROOT" data/nvcc-shim/installed/cuda-11.8
  echo '11.8 35 50 90' >data/nvcc-shim/installed/cuda-11.8/description
  contains "$("$SHIM" run -- nvcc --version 2>/dev/null)" "release 11.8"
}

write_failing_build() {
  cat >.nvcc-shim.yaml <<'END'
rules:
  - {id: my-pack, pack: mine, reason: why, toolkits: all, error: "error: *OLD_NAME", add: -DOLD_NAME=1}
  - {id: my-hint, reason: why, toolkits: all, error: "error: *LOST_NAME", hint: it is gone for good}
END
  echo 'int a = OLD_NAME, b = LOST_NAME;' >a.c
}

@test "a failure names the pack and the hint, wherever the output goes" {
  write_failing_build
  run -1 "$SHIM" run -- gcc -c a.c
  contains "$output" "--with mine"
  contains "$output" "hint: it is gone for good"
  run -1 --separate-stderr "$SHIM" run -- sh -c 'gcc -fdiagnostics-color=always -c a.c 2>&1'
  # shellcheck disable=SC2154 # bats sets it
  contains "$stderr" "--with mine"
  run -1 sh -c '"$0" run -- gcc -c a.c >log 2>&1' "$SHIM"
  contains "$(cat log)" "--with mine"
}

@test "no pack is named when it is on, when the build passes, or for an earlier build's log" {
  write_failing_build
  run -1 "$SHIM" run --with mine -- gcc -c a.c
  lacks "$output" "--with mine"
  run -0 "$SHIM" run -- sh -c 'gcc -c a.c; true'
  lacks "$output" "--with mine"
  echo "$output" >log
  run -1 sh -c '"$0" run -- false >>log 2>&1' "$SHIM"
  lacks "$(cat log)" "--with mine"
}

@test "the build's output keeps its bytes and order, and a server that it leaves does not hold it up" {
  local build='for i in $(seq 300); do echo out $i; echo err $i >&2; done; head -c 9000000 /dev/zero'
  equals "$("$SHIM" run -- sh -c "$build" 2>&1 | cksum)" "$(sh -c "$build" 2>&1 | cksum)"
  mkfifo go
  equals "$({ "$SHIM" run -- sh -c '(read -r _ <go; echo late) & echo early' && echo >go; } | xargs)" "early late"
}

@test "on a terminal the build still sees one, of the same width" {
  need script
  write_failing_build
  echo 'test -t 1 && test -t 2 && stty size <&2 && gcc -c a.c' >build.sh
  run -1 script -qec 'stty rows 30 cols 111; "$SHIM" run -- sh build.sh' /dev/null </dev/null
  contains "$output" $'30 111\r\n'
  lacks "$output" $'\r\r'
  contains "$output" "--with mine"
}
