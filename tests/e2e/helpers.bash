# Loaded by every .bats file. A test gets an empty working folder, the shim's shadow first on PATH, and a 9.0 GPU.
# shellcheck shell=bash
bats_require_minimum_version 1.5.0

REPO=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
SHIM=${SHIM:-$REPO/build/nvcc-shim}
# Holds toolkits in folders named by version, such as 12.0.
TOOLKITS=${TEST_TOOLKITS:-$REPO/build/toolkits}
ORIGINAL_PATH=${ORIGINAL_PATH:-$PATH}
export REPO SHIM TOOLKITS ORIGINAL_PATH

# Shadows and the cache are shared by the whole suite, since making them takes a while.
isolate() {
  local variable
  for variable in $(compgen -e NVCC_); do unset "$variable"; done
  export XDG_DATA_HOME=$BATS_SUITE_TMPDIR/data XDG_CACHE_HOME=$BATS_SUITE_TMPDIR/cache
  export XDG_CONFIG_HOME=$BATS_TEST_TMPDIR/config
  export NVCC_SHIM_GPUS=9.0 NVCC_SHIM_DRIVER=13.0
  mkdir -p "$BATS_TEST_TMPDIR/work"
  cd "$BATS_TEST_TMPDIR/work" || return
}

# Prints the root of a real toolkit whose version starts with $1.
find_toolkit() {
  local root
  for root in /usr/local/cuda "$TOOLKITS"/*; do
    if [[ -x $root/bin/nvcc ]] && "$root/bin/nvcc" --version | grep -q "release $1"; then
      echo "$root"
      return
    fi
  done
  return 1
}

# Makes `nvcc` the shim over the toolkit at $1. Sets REAL_ROOT, REAL_NVCC and SHADOW.
use_toolkit_at() {
  REAL_ROOT=$1 REAL_NVCC=$1/bin/nvcc
  export NVCC_SHIM_TOOLKIT=$1
  SHADOW=$("$SHIM" root)
  export REAL_ROOT REAL_NVCC SHADOW PATH=$SHADOW/bin:${SHIM%/*}:$ORIGINAL_PATH
}

# The same for a real toolkit by version: 13, 12.9. Skips the test if there is none.
use_toolkit() {
  local root
  root=$(find_toolkit "$1") || skip "needs CUDA $1"
  use_toolkit_at "$root"
}

# The same for a stand-in of version $1 that accepts the architectures that follow. It compiles nothing, and writes
# the arguments of its last call to the file `received`, one on each line.
use_fake_toolkit() {
  local root=$BATS_TEST_TMPDIR/fake-$1
  mkdir -p "$root/bin" "$root/include"
  cp "$REPO/tests/e2e/fakes/nvcc" "$root/bin/nvcc"
  echo "TOP = \$(_HERE_)/.." >"$root/bin/nvcc.profile"
  : >"$root/include/cuda_runtime.h"
  echo "$*" >"$root/description"
  use_toolkit_at "$root"
}

# Stand-ins for CUDA 12.0, at OTHER_ROOT, and for 13.0, which is the one on PATH. No setting or variable names either.
use_two_fake_toolkits() {
  unset CUDA_HOME CUDA_PATH CUDA_ROOT MAKEFLAGS MAKELEVEL
  use_fake_toolkit 12.0 50 75 90
  export OTHER_ROOT=$REAL_ROOT OTHER_SHADOW=$SHADOW
  use_fake_toolkit 13.0 75 90
  unset NVCC_SHIM_TOOLKIT
  PATH=$REAL_ROOT/bin:$ORIGINAL_PATH
}

run_path() {
  must readelf -d "$1" | sed -n 's/.*R.*PATH.*\[\(.*\)\]/\1/p'
}

need() {
  command -v "$1" >/dev/null || skip "needs $1"
}

# A small modern kernel, in the file $1 or a.cu.
write_kernel() {
  printf '__global__ void kernel(int *v) { v[threadIdx.x] = 1; }\nint main() { kernel<<<1, 1>>>(0); }\n' >"${1:-a.cu}"
}

# A failure inside "$(...)" or a pipeline does not reach bats. This leaves word of it for the next assertion.
spoil() {
  echo "$1" >>"$BATS_TEST_TMPDIR/spoiled"
  return 1
}

unspoiled() {
  [[ ! -e $BATS_TEST_TMPDIR/spoiled ]] || { cat "$BATS_TEST_TMPDIR/spoiled" >&2 && return 1; }
}

# Whether the status $1 means that a program could not start, or died of SIGILL, SIGABRT, SIGBUS, SIGFPE or SIGSEGV.
is_crash() {
  [[ $1 =~ ^(126|127|132|134|135|136|139)$ ]]
}

# For use inside "$(...)": the command must succeed.
must() {
  "$@" || spoil "status $? from: $*"
}

# The same for a command that may fail, but not crash.
survives() {
  local status=0
  "$@" || status=$?
  ! is_crash "$status" || spoil "status $status from: $*"
}

# bats's `run` and `run !` accept a crash. Here only `run -N` does.
declare -F run_of_bats >/dev/null || eval "run_of_bats() $(declare -f run | tail -n +2)"
run() {
  run_of_bats "$@" || return
  [[ $1 == -[0-9]* || ${2-} == -[0-9]* ]] || ! is_crash "$status" || spoil "status $status from: $*" || unspoiled
}

# The jq filter $1 applied to the explanation of the nvcc command that follows.
explained() {
  local json
  json=$(must "$SHIM" explain --json -- "${@:2}") || return
  [[ -n $json ]] || spoil "no explanation of: ${*:2}" || return
  must jq -r "$1" <<<"$json"
}

# The ids of the rules that edit this nvcc command, on one line.
rules_for() {
  explained '[.edits[].rule] | join(" ")' "$@"
}

# The arguments that nvcc would get, on one line.
arguments_for() {
  explained '.arguments | join(" ")' "$@"
}

# Checks that $1 holds, or lacks, the text $2.
contains() {
  unspoiled || return
  [[ $1 == *"$2"* ]] || { printf 'expected "%s" in:\n%s\n' "$2" "$1" >&2 && return 1; }
}

lacks() {
  unspoiled || return
  [[ $1 != *"$2"* ]] || { printf 'did not expect "%s" in:\n%s\n' "$2" "$1" >&2 && return 1; }
}

equals() {
  unspoiled || return
  [[ $1 == "$2" ]] || { printf 'expected: %s\n     got: %s\n' "$2" "$1" >&2 && return 1; }
}
