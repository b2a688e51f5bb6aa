#!/usr/bin/env bats
load helpers

setup() {
  isolate
  use_toolkit 13
  export TMPDIR="$BATS_TEST_TMPDIR/temporary files"
  mkdir "$TMPDIR"
}

# Writes standard input to the file $2 in the encoding $1. UTF-16 gets a byte-order mark.
save_as() {
  mkdir -p "$(dirname "$2")"
  { [[ $1 != UTF-16?E ]] || printf '\xef\xbb\xbf' && cat; } | iconv -f UTF-8 -t "$1" >"$2"
}

# A kernel whose second line is a comment that ends in the character $1.
kernel_with_comment() {
  printf '__global__ void kernel(int *v) {\r\n  // %s\r\n  *v = 4321;\r\n}\r\n' "$1"
}

# UTF-16 and UTF-8 files that include each other in every way.
write_mixed_project() {
  save_as UTF-16LE "源 码/main.cu" <<'END'
#include <stdio.h>
#include "beside.h"
#include <library/api.h>
#include "../include/library/api.h"
int main() { printf("旋转 %s:%d %s %s %d\n", __FILE__, __LINE__, beside(), api(), FORCED); }
END
  printf '#include "deep/inner.h"\n' | save_as UTF-8 "源 码/beside.h"
  printf 'inline const char *beside() { return __FILE__; }\n' | save_as UTF-16BE "源 码/deep/inner.h"
  printf '#pragma once\r\ninline const char *api() { return __FILE__; }\r\n' | save_as UTF-16LE include/library/api.h
  printf '#define FORCED 7\n' | save_as UTF-16LE forced.h
}

@test "UTF-16 sources and headers compile, under their own names, and leave nothing behind" {
  write_mixed_project
  run ! "$REAL_NVCC" -E "源 码/main.cu" -I"$PWD/include" -include forced.h -Xcompiler -Werror
  run -0 nvcc "源 码/main.cu" -I"$PWD/include" -include forced.h -o app
  contains "$output" "source-utf16"
  equals "$(./app)" "旋转 源 码/main.cu:5 源 码/deep/inner.h $PWD/include/library/api.h 7"
  equals "$(ls -A "$TMPDIR")" ""
}

@test "dependency files and preprocessed text name the originals" {
  write_mixed_project
  local options=("源 码/main.cu" -Iinclude -include forced.h) listing
  nvcc -M "${options[@]}" >printed.d
  nvcc -MM "${options[@]}" -o output.d
  nvcc -ptx -MD "${options[@]}"
  nvcc -ptx -MMD -MP -MF named.dep "${options[@]}"
  nvcc -E "${options[@]}" -Xcompiler -MD,-MF,host.dep -o main.ii
  for listing in printed.d output.d main.d named.dep host.dep; do
    contains "$(<"$listing")" ' 源\ 码/deep/inner.h'
    contains "$(<"$listing")" ' include/library/api.h'
  done
  run -1 grep -l nvcc-shim-utf8 printed.d output.d main.d named.dep host.dep main.ii
}

@test "an error in a UTF-16 source names its file and line" {
  printf '// 注释\n__global__ void kernel() { undeclared(); }\n' | save_as UTF-16LE src/a.cu
  run ! nvcc -ptx src/a.cu
  contains $'\n'"$output" $'\n'"src/a.cu(2): error"
  lacks "$output" "$TMPDIR"
  equals "$(ls -A "$TMPDIR")" ""
}

@test "a header that a macro names is found beside a converted source" {
  printf '#define NAME "value.h"\n#include NAME\nint value = VALUE;\n' | save_as UTF-16LE "my src/a.cpp"
  echo '#define VALUE 4321' >"my src/value.h"
  run -0 nvcc -E "my src/a.cpp"
  contains "$output" "int value = 4321"
}

@test "old code in a UTF-16 source gets its other repairs" {
  printf '#if __CUDA_ARCH__ >= 300\n__global__ void k(int *v) { *v = __shfl_down(*v, 1); }\n#endif\n' |
    save_as UTF-16LE a.cu
  run -0 nvcc -ptx a.cu
  contains "$output" "lockstep"
  grep -q shfl a.ptx
}

@test "a GBK source fails with a hint, and compiles once the setting names its encoding" {
  printf '#include <stdio.h>\nint main() { puts("图像淺"); }\n' | save_as GBK a.cu
  printf 'const char *text = "图像";\n' | save_as GBK b.cu
  run ! nvcc -ptx b.cu
  contains "$output" "NVCC_SHIM_SOURCE_ENCODING=GBK"
  NVCC_SHIM_SOURCE_ENCODING=GBK nvcc a.cu -o app
  equals "$(./app)" "图像淺"
}

@test "Shift-JIS keeps its backslashes, and UTF-8 headers beside it are left alone" {
  printf '#include "b.h"\nconst char *text = "表示ソ\\n" OTHER;\n' | save_as CP932 a.cu
  printf '#define OTHER "é"\n' >b.h
  printf 'format: 1\nsource-encoding: Shift_JIS\n' >.nvcc-shim.yaml
  run -0 nvcc -E a.cu
  contains "$output" '"表示ソ\n" "é"'
}

@test "UTF-16 without a mark is not guessed, and can be named" {
  echo 'int value = 4321;' | iconv -t UTF-16LE >a.cpp
  equals "$(rules_for -c a.cpp)" ""
  NVCC_SHIM_SOURCE_ENCODING=utf-16le run -0 nvcc -E a.cpp
  contains "$output" "int value = 4321"
}

@test "a comment that swallows the next line gets a warning, and the setting restores the line" {
  kernel_with_comment 淺 | save_as GBK a.cu
  run -0 nvcc -ptx a.cu
  contains "$output" "warning: a.cu:2: this // comment"
  lacks "$(<a.ptx)" 4321
  NVCC_SHIM_SOURCE_ENCODING=gbk run -0 nvcc -ptx a.cu
  lacks "$output" warning
  contains "$(<a.ptx)" 4321
}

@test "the warning knows half a character from a true backslash" {
  kernel_with_comment ｱ表 | save_as CP932 katakana.h
  kernel_with_comment "图像\\" | save_as GBK whole.h
  kernel_with_comment "图像\\" | save_as UTF-8 utf8.h
  printf '/* // 淺\n*/\n' | save_as GBK block.h
  printf '#include "%s.h"\n' katakana whole utf8 block >a.cu
  run -0 "$SHIM" explain -- -c a.cu
  equals "$(grep -o '^warning: [^ ]*' <<<"$output")" "warning: ./katakana.h:2:"
}

@test "text that is not in the named encoding, and an unknown name, are reported" {
  printf '// \xff\xff\n' >a.cu
  NVCC_SHIM_SOURCE_ENCODING=GBK run -0 "$SHIM" explain -- -c a.cu
  contains "$output" "a.cu: not valid in the encoding"
  NVCC_SHIM_SOURCE_ENCODING=chinese run -1 nvcc -c a.cu
  contains "$output" "write GBK"
}

@test "the conversions can be switched off" {
  echo 'int value;' | save_as UTF-16LE a.cpp
  equals "$(rules_for -c a.cpp)" source-utf16
  NVCC_SHIM_DISABLE=source-utf16 run ! nvcc -c a.cpp
}

@test "options files may have any byte-order mark" {
  echo 'const char *value = VALUE;' >a.cpp
  local encoding
  printf '\xef\xbb\xbf-DVALUE=旋转\r\n' >UTF-8.txt
  for encoding in UTF-16LE UTF-16BE; do printf -- '-DVALUE=旋转\r\n' | save_as $encoding $encoding.txt; done
  for encoding in UTF-8 UTF-16LE UTF-16BE; do
    equals "$(arguments_for -E a.cpp -optf $encoding.txt)" "-E a.cpp -DVALUE=旋转"
  done
  nvcc -E a.cpp -optf UTF-16LE.txt >/dev/null
}
