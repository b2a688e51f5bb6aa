#!/usr/bin/env bats
load helpers

setup() {
  isolate
  use_toolkit 13
}

# Checks that old code compiles from the folder $1, which is also the home, and holds the shim and its shadow.
builds_at_home() {
  export HOME=$PWD/$1
  unset XDG_DATA_HOME XDG_CONFIG_HOME
  mkdir "$HOME"
  cp "$SHIM" "$HOME/nvcc-shim"
  echo '#define SHIFT 1' >"$1/头.h"
  printf '#include "头.h"\n__global__ void k(int *v) { *v = __shfl_down(*v, SHIFT); }\n%s\n' \
    'int main() { cudaThreadSynchronize(); }' >"$1/核.cu"
  contains "$("$HOME/nvcc-shim" root)" "${2:-$HOME/}"
  PATH=$ORIGINAL_PATH "$HOME/nvcc-shim" run -- nvcc -arch=sm_35 "$1/核.cu" -o "$1/app"
  [[ -x $1/app ]]
}

@test "spaces, Chinese and GBK bytes work for the sources, the shim, the home and the shadow" {
  builds_at_home $'图像 旋转 (1) \xd6\xd0\xce\xc4'
}

@test "an apostrophe and a comma work there too" {
  builds_at_home "O'Brien, J"
}

@test "an unusable TMPDIR is replaced" {
  echo 'int value;' >a.cu
  local folder
  mkdir 'a,b' 'a"b' "a\$b"
  run ! env TMPDIR="$PWD/missing" "$REAL_NVCC" -fatbin a.cu
  for folder in "$PWD/missing" "" /proc "$PWD/a.cu" "$PWD/a,b" "$PWD/a\"b" "$PWD/a\$b"; do
    equals "$(TMPDIR=$folder rules_for -fatbin a.cu)" temporary-folder
  done
  for folder in missing a,b; do
    TMPDIR=$PWD/$folder nvcc -fatbin a.cu -o "$folder.fatbin"
    [[ -s $folder.fatbin ]]
  done
}

@test "a TMPDIR with spaces and Chinese is kept" {
  mkdir "临时 文件"
  write_kernel
  equals "$(TMPDIR="$PWD/临时 文件" rules_for -c a.cu)" ""
}

@test "settings and rules read the same with CRLF, a byte-order mark or blank lines" {
  write_kernel
  printf '%s\n' 'format: 1' 'gpus: "8.6"' 'rules:' '  - id: site' '    reason: ours' '    toolkits: all' \
    '    option: -site' '    drop: true' >clean
  sed 's/$/\r/' clean >crlf
  sed G clean >blank-lines
  { printf '\xef\xbb\xbf' && cat crlf; } >marked
  iconv -f UTF-8 -t UTF-16LE marked >utf16
  unset NVCC_SHIM_GPUS
  local form
  for form in clean crlf blank-lines marked utf16; do
    cp $form .nvcc-shim.yaml
    "$SHIM" explain -- -site -c a.cu >$form.out
    cmp clean.out $form.out
  done
  contains "$(<clean.out)" $'GPUs: 8.6\nsite: ours'
}
