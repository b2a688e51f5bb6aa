#!/usr/bin/env bats
# Races, signals and a damaged machine. Each costs speed or a repair, and never the build or a right object.
load helpers

setup() {
  isolate
  export TMPDIR=$BATS_TEST_TMPDIR/tmp
  mkdir "$TMPDIR"
  write_kernel
  printf '__global__ void child() {}\n__global__ void parent() { child<<<1, 1>>>(); }\nint main() {}\n' >launch.cu
}

# A stand-in for CUDA 13.0, called through a bare link, with no shadow and no cache yet.
use_fresh_home() {
  use_fake_toolkit 13.0 75 90
  mkdir link home
  ln -s "$SHIM" link/nvcc
  unset XDG_DATA_HOME XDG_CACHE_HOME
  export PATH=$PWD/link:$PATH HOME=$PWD/home
}

repairs() {
  rm -f received
  "$@" nvcc -arch=sm_72 -c a.cu
  contains "$(cat received)" compute_75
}

# Runs a command with the home on a file system of its own that has the mount options $1.
with_home_mounted() {
  # shellcheck disable=SC2016 # for the inner shell
  unshare -rm sh -c 'mount -t tmpfs -o "$0" none "$HOME" && exec "$@"' "$@"
}

need_mounts() {
  with_home_mounted ro true || skip "needs mount namespaces"
}

need_root() {
  ((EUID == 0)) || skip "needs root, to make another user's files"
}

# Runs a command, and sends it the signal $1 at its $3rd system call named in $2.
signal_at() {
  strace -o /dev/null -e trace="$2" -e inject="$2:signal=$1:when=$3" "${@:4}"
}

need_strace() {
  strace -o /dev/null true || skip "needs strace"
}

leftovers() {
  find "$HOME" -name '*.new-*' -o -name '.nvcc-shim-??????' ! -name '*-shadow'
}

@test "64 first calls at once all succeed, and make one shadow" {
  use_fresh_home
  NVCC_SHIM_LOG=$PWD/log xargs -P 64 -I{} nvcc -arch=sm_72 -c a.cu -o {}.o < <(seq 64) 2>errors
  equals "$(grep -c . errors) $(jq -s 'map(select(tostring | contains("compute_75"))) | length' log)" "64 64"
  equals "$(find home -path '*/bin/nvcc' | wc -l) $(leftovers)" "1 "
}

@test "SIGKILL while the cache or the shadow is written leaves nothing that the next call trusts" {
  need_strace
  use_fresh_home
  local root step
  root=$(nvcc-shim root)
  cp -a "$root" whole
  RANDOM=1
  for step in 1 2 $((RANDOM % 6 + 3)) $((RANDOM % 10 + 9)); do
    for call in write '/^rename'; do
      rm -rf home/.cache home/.local
      run signal_at KILL "$call" "$step" nvcc -c a.cu
      ((status == 137 || step > 2))
      [[ ! -e $root ]] || diff -r --no-dereference whole "$root"
      repairs
      diff -r --no-dereference whole "$root"
      lacks "$(leftovers)" .new-
    done
  done
}

@test "SIGTERM while the shadow is made leaves no temporary files" {
  need_strace
  use_fresh_home
  repairs
  rm -r home/.local received
  run -143 signal_at TERM write 2 nvcc -c a.cu
  equals "$(leftovers)" ""
  [[ ! -e received ]]
}

@test "SIGKILL while a sealed object is written leaves none that is unsealed" {
  need_strace
  use_toolkit 13
  nvcc --dryrun -arch=sm_35 -c launch.cu 2>/dev/null # fills the cache, so that the object is the first file written
  echo old >launch.o
  run -137 signal_at KILL '/^rename' 1 nvcc -arch=sm_35 -c launch.cu
  [[ ! -e launch.o ]]
  contains "$(nm .nvcc-shim-??????)" parent
}

# Puts a tool named $1 first on PATH. When its arguments match $2, it makes the file `reached` and waits.
stall() {
  mkdir -p tools
  printf '#!/bin/sh\ncase "$*" in %s) touch "%s"; exec sleep 100 ;; esac\nexec %s "$@"\n' \
    "$2" "$PWD/reached" "$(PATH=$ORIGINAL_PATH command -v "$1")" >"tools/$1"
  chmod +x "tools/$1"
  PATH=$PWD/tools:$PATH
}

# Starts a sealing compile as a terminal would, and once it stalls sends the signal $1 to it, or with $2 = - its group.
interrupt() {
  local pid status=0
  rm -f reached
  setsid env --default-signal=INT nvcc -arch=sm_35 -c launch.cu 3>&- &
  pid=$!
  while [[ ! -e reached ]] && kill -0 $pid; do sleep 0.1; done
  kill "-$1" -- "${2-}$pid"
  wait $pid || status=$?
  kill -KILL -- -$pid 2>/dev/null || true
  equals "$status" $((128 + $(kill -l "$1")))
  [[ ! -e launch.o ]]
  [[ $1 == KILL ]] || equals "$(ls -A "$TMPDIR")" ""
}

@test "Ctrl-C and SIGTERM reach nvcc, and leave no object and no temporary files" {
  use_toolkit 13
  stall gcc '*launch.cu*'
  interrupt INT -
  interrupt TERM -
  interrupt TERM
  interrupt KILL
}

@test "SIGTERM between the steps of sealing leaves nothing either" {
  use_toolkit 13
  stall objcopy '*'
  interrupt TERM
}

@test "with no home, or a read-only one, the shadow goes to a private temporary folder" {
  use_fresh_home
  run -0 repairs env -u HOME
  contains "$output" "the shadow toolkit is in $TMPDIR/nvcc-shim-$EUID/"
  equals "$(stat -c %a "$TMPDIR/nvcc-shim-$EUID")" 700
  need_mounts
  rm -r "${TMPDIR:?}"/*
  run -0 repairs with_home_mounted ro
  contains "$output" "Read-only file system"
}

@test "a full disk, under the home, the log or the temporary folder too, does not stop a build" {
  use_fresh_home
  NVCC_SHIM_LOG=/dev/full repairs
  need_mounts
  run -0 repairs with_home_mounted size=8k
  contains "$output" "No space left on device"
  TMPDIR=$HOME run -0 repairs with_home_mounted size=8k
  contains "$output" "going on without a shadow toolkit"
}

@test "a full disk under a sealed object fails the compile, and leaves no part of it" {
  use_toolkit 13
  mkdir home
  export HOME=$PWD/home
  need_mounts
  # shellcheck disable=SC2016 # for the inner shell
  run -0 with_home_mounted size=8k sh -c '! nvcc -arch=sm_90 -c launch.cu -o home/a.o && test -z "$(ls -A home)"'
  contains "$output" "No space left on device"
}

@test "garbage in the cache, or in place of it, is a miss" {
  use_fresh_home
  repairs
  local entry
  entry=$(echo home/.cache/nvcc-shim/toolkit-*)
  sed -i 's/_75/_72/g' "$entry"
  repairs
  head -c 100000 /dev/urandom >"$entry"
  repairs
  truncate -s 30 "$entry"
  repairs
  rm "$entry" && mkfifo "$entry"
  repairs timeout 60
  rm "$entry" && mkdir "$entry"
  repairs
  rm -r home/.cache && touch home/.cache
  repairs
}

@test "a toolkit upgraded under its shadow is asked again, and a removed one is named" {
  use_fake_toolkit 12.9 72 75 90
  unset NVCC_SHIM_TOOLKIT
  NVCC_SHIM_GPUS=none nvcc -arch=sm_72 -c a.cu
  lacks "$(cat received)" compute_75
  echo "13.0 75 90" >"$REAL_ROOT/description"
  echo "# upgraded" >>"$REAL_NVCC"
  touch "$REAL_ROOT/include/new.h"
  repairs
  [[ -e $SHADOW/include/new.h ]]
  rm -r "$REAL_ROOT"
  run "$SHADOW/bin/nvcc" -c missing.cu
  contains "$output" "$REAL_NVCC"
}

@test "include cycles end, and a device or a FIFO in dead code is not opened" {
  use_fresh_home
  mkfifo pipe.h
  ln -s . loop
  printf '#include "c.h"\n#include "loop/b.h"\n' >b.h
  printf '#include "b.h"\n#include "a.cu"\n' >c.h
  printf '#include "b.h"\n#ifdef NEVER\n#include "pipe.h"\n#include </dev/zero>\n#endif\n' >>a.cu
  repairs timeout 60
}

@test "another user's settings are ignored, with a notice" {
  need_root
  use_fresh_home
  echo 'disable: all' >.nvcc-shim.yaml
  chown 54321 .nvcc-shim.yaml
  repairs
  contains "$(nvcc-shim doctor)" ".nvcc-shim.yaml is ignored"
}

@test "a temporary folder that another user owns, or that is a link, is left alone" {
  need_root
  use_fresh_home
  mkdir elsewhere "$TMPDIR/nvcc-shim-0"
  chown 54321 "$TMPDIR/nvcc-shim-0"
  ln -s "$PWD/elsewhere" "$TMPDIR/nvcc-shim-0-1"
  repairs env -u HOME
  equals "$(find elsewhere "$TMPDIR/nvcc-shim-0" -mindepth 1)" ""
}

@test "file names with shell or make syntax stay text" {
  use_fresh_home
  # shellcheck disable=SC2016 # the point is that nothing expands it
  local name='a $(touch ran) `touch ran`;#%: "b".cu'
  cp a.cu "$name"
  NVCC_SHIM_LOG=log nvcc -arch=sm_72 -c "$name"
  grep -qxF -- "$name" received
  jq -e --arg name "$name" '.arguments | index($name)' log
  eval "$(nvcc-shim explain -- -arch=sm_72 -c "$name" | sed -n 's/^runs: //p')"
  grep -qxF -- "$name" received
  [[ ! -e ran ]]
}

@test "a sealed object can have such a name, and its dependency file is nvcc's" {
  use_toolkit 13
  local name="it's #1 (a;b) %.o"
  "$REAL_NVCC" -arch=sm_90 -MM -MT "$name" -rdc=true launch.cu >expected
  nvcc -arch=sm_90 -MMD -c launch.cu -o "$name"
  [[ -s $name ]]
  equals "$(head -n 1 "${name%.o}.d")" "$(head -n 1 expected)"
}
