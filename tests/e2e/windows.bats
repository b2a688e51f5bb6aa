#!/usr/bin/env bats
# The Windows build under Wine, against a mock nvcc.exe. Needs `make windows`.
# shellcheck disable=SC2030,SC2031 # each test sets variables for itself alone
load helpers
load wine

MOCK=$BATS_FILE_TMPDIR/toolkit/bin/nvcc.exe

# A skip here would count as a failure in bats 1.8.
setup_file() {
  can_run || return 0
  start_wine
  mkdir -p toolkit/bin toolkit/include
  touch toolkit/bin/nvcc.profile toolkit/include/cuda_runtime.h
  "$MINGW" -o "$MOCK" "$REPO/tests/e2e/fakes/windows/nvcc.c"
}

setup() {
  can_run || skip "needs make windows, Wine, MinGW-w64 and localedef"
  isolate
  code_page 1252
  NVCC_SHIM_TOOLKIT=$(dos "$BATS_FILE_TMPDIR/toolkit") MOCK_RECORDS=$(dos "$BATS_TEST_TMPDIR")
  export NVCC_SHIM_TOOLKIT MOCK_RECORDS NVCC_SHIM_GPUS=7.5
  HERE=$(dos "$PWD")
  echo source >a.cu
}

received() {
  cat "$BATS_TEST_TMPDIR/received.$1"
}

@test "the programs need only Windows's own DLLs" {
  run -0 x86_64-w64-mingw32-objdump -p "$NVCC"
  equals "$(awk '/DLL Name/ { print $3 }' <<<"$output" | sort | xargs)" "ADVAPI32.dll KERNEL32.dll msvcrt.dll"
}

@test "queries are nvcc's own, byte for byte" {
  cmp <(win "$MOCK" --version) <(win "$NVCC" --version)
  cmp <(win "$MOCK" --help) <(win "$NVCC" --help)
}

temp_is_cured() {
  mkdir "$1"
  export LAUNCH_TEMP=$HERE\\$1
  run -1 typed "$MOCK" "-c a.cu"
  contains "$output" "Could not open output file"
  run -0 typed "$NVCC" "-c a.cu"
  contains "$output" temporary-folder
  [[ $(received temp) =~ ^[A-Z]:[!-~]+nvcc-shim-[0-9a-f]{8}$ ]]
}

@test "a TEMP outside the code page fails without the shim, and works with it" {
  on_both_pages temp_is_cured
}

@test "a TEMP that is missing or cannot be written in is replaced, and a good one is kept" {
  LAUNCH_TEMP=$HERE\\gone run -1 typed "$MOCK" "-c a.cu"
  LAUNCH_TEMP=$HERE\\gone run -0 typed "$NVCC" "-c a.cu"
  [[ ! -e gone ]]
  LAUNCH_TEMP=$HERE\\a.cu run -0 typed "$NVCC" "-c a.cu"
  LAUNCH_TEMP=$HERE run -0 typed "$NVCC" "-c a.cu"
  equals "$(received temp)" "$HERE"
}

write_project() {
  mkdir -p "$1/src" "$1/$1 headers" "$1/out"
  printf '#include "near.h"\n#include "far.h"\n' | tee "$1/src/$1.cu" >"$1/src/a.cu"
  echo near >"$1/src/near.h"
  echo far >"$1/$1 headers/far.h"
}

folders_are_cured() {
  write_project "$1"
  local line=(-c "$HERE\\$1\\src\\a.cu" "-I$HERE\\$1\\$1 headers" -o "$1\\out\\a.obj")
  run -2 win "$MOCK" "${line[@]}"
  contains "$output" "C1083"
  contains "$output" "???"
  run -0 win "$NVCC" "${line[@]}"
  contains "$output" short-path
  equals "$(xargs <"$1/out/a.obj")" "near far"
}

@test "source, include and output folders outside the code page give ??? without the shim, and work with it" {
  on_both_pages folders_are_cured
}

file_names_are_cured() {
  write_project "$1"
  win "$NVCC" -c "$1\\src\\$1.cu" -I "$1\\$1 headers" -o "$1\\out\\$1.obj"
  equals "$(ls "$1/out")" "$1.obj"
  equals "$(xargs <"$1/out/$1.obj")" "near far"
  echo wrong >"$1/$1 headers/near.h"
  win "$NVCC" -c "$1\\src\\$1.cu" -I "$1\\$1 headers"
  equals "$(xargs <"$1.obj")" "near far"
}

@test "files with such names compile, and outputs get the names that nvcc would give" {
  on_both_pages file_names_are_cured
  equals "$(find . "$WINEPREFIX/drive_c/users" -name 'shim*')" ""
}

@test "a working folder outside the code page works, with the arguments untouched" {
  mkdir 中文目录 && mv a.cu 中文目录 && cd 中文目录
  run -2 win "$MOCK" -c a.cu
  win "$NVCC" -c a.cu
  equals "$(received arguments | xargs)" "-c a.cu"
  equals "$(cat a.obj)" source
}

@test "without short names, the path is made relative; with no name at all, a warning gives the cause" {
  mkdir -p 中文目录/build && mv a.cu 中文目录
  export NVCC_SHIM_DISABLE=short-path,junction-path MOCK_KEEPS_RELATIVE=1
  run -2 win "$NVCC" -c "$HERE\\中文目录\\a.cu"
  contains "$output" "nvcc cannot spell this in code page 1252"
  cd 中文目录/build
  win "$NVCC" -c "$HERE\\中文目录\\a.cu"
  contains "$(received arguments)" '..\a.cu'
  equals "$(cat a.obj)" source
}

@test "a junction that does not lead to the folder is not used" {
  mkdir 中文目录 && mv a.cu 中文目录 && cd 中文目录
  NVCC_SHIM_DISABLE=short-path MOCK_KEEPS_RELATIVE=1 win "$NVCC" -c "$HERE\\中文目录\\a.cu"
  equals "$(cat a.obj)" source
}

@test "a path that the code page can spell is left alone" {
  code_page 936
  mkdir 中文目录 && mv a.cu 中文目录
  win "$NVCC" -c '中文目录\a.cu'
  contains "$(received arguments | iconv -f GBK)" '中文目录\a.cu'
}

@test "a folder inside -Xcompiler, and an options file, get substitutes too" {
  mkdir 中文目录
  printf -- '-I%s\\inc -DNAME=1\r\n' "$HERE" >中文目录/flags.rsp
  typed "$NVCC" "-c a.cu -optf 中文目录\\flags.rsp -Xcompiler \"/W3 /Fd$HERE\\中文目录\\x.pdb /MD\""
  lacks "$(received arguments)" "?"
  contains "$(received arguments)" "-I$HERE\\inc"
  contains "$(received arguments)" '\x.pdb /MD'
}

@test "a toolkit in a folder outside the code page is started by a name that it can spell" {
  cp -r "$BATS_FILE_TMPDIR/toolkit" 中文目录
  NVCC_SHIM_TOOLKIT=$HERE\\中文目录 win "$NVCC" -c a.cu
  lacks "$(received line)" "?"
}

@test "a ? that is already in a path gets a message with the cause" {
  run -2 win "$NVCC" -c 'F:/???/a.cu'
  contains "$output" "F:/???/a.cu: the program that called nvcc turned characters outside its code page into '?'"
  run win "$NVCC" -c "\\\\?\\$HERE\\a.cu"
  lacks "$output" damaged-path
}

@test "C4819 is silenced on double-byte code pages only, and /utf-8 is opt-in" {
  win "$NVCC" -c a.cu
  equals "$(received arguments | xargs)" "-c a.cu"
  code_page 936
  win "$NVCC" -c a.cu
  equals "$(received arguments | xargs)" "-c a.cu -Xcompiler=/wd4819"
  NVCC_SHIM_WITH=utf-8 win "$NVCC" -c a.cu
  equals "$(received arguments | xargs)" "-c a.cu -Xcompiler=/utf-8"
}

# With the seed $1, prints $2 lines of up to $3 characters that quoting treats specially.
random_lines() {
  awk -v seed="$1" -v lines="$2" -v longest="$3" 'BEGIN {
    srand(seed)
    kinds = split("a|b| | |\t|\"|\"|\\|\\|&|%|^|\047|=|é", alphabet, "|")
    while (lines--) {
      for (left = int(rand() * longest); left > 0; left--) printf "%s", alphabet[1 + int(rand() * kinds)]
      print ""
    }
  }'
}

@test "property: nvcc splits any command line the same with the shim as without" {
  export MOCK_STATUS=0
  local texts text direct
  # Microsoft's runtimes disagree with each other about two quotes in a row.
  mapfile -t texts < <(random_lines 1 10 1500 | tr -s '"')
  equals "${#texts[@]}" 10
  for text in "${texts[@]}"; do
    typed "$MOCK" "$text"
    direct=$(received arguments)
    typed "$NVCC" "$text"
    equals "$(received arguments)" "$direct"
  done
}

@test "property: an argument that a rule edits reaches nvcc whole" {
  local edited
  random_lines 2 400 14 >texts
  mapfile -t edited < <(sed 's/^/-Xptxas\n-abi=no,x/' texts)
  win "$NVCC" "${edited[@]}" a.obj 2>/dev/null
  equals "$(received arguments | iconv -f CP1252 | head -800)" "$(sed 's/^/-Xptxas\nx/' texts)"
}

@test "MSBuild's compile line is repaired, and the rest keeps its raw text" {
  local old='-gencode=arch=compute_52,code=\"sm_52,compute_52\" --cl-version 2019'
  local rest='--use-local-env -ccbin "C:\Program Files\VC\bin" -x cu  -I"C:\a b\include" --keep-dir x64\Debug'
  rest+=' -maxrregcount=0 --machine 64 --compile -cudart static -Xcompiler "/EHsc /W3 /Fd"C:\ab\x.pdb" /MDd " -o "a.cu.obj"'
  run -1 typed "$MOCK" "$old $rest a.cu"
  run -0 typed "$NVCC" "$old $rest a.cu"
  contains "$(received line)" "$rest a.cu"
  contains "$(received arguments)" sm_75
  lacks "$(received arguments)" cl-version
  equals "$(cat a.cu.obj)" source
}

@test "MSBuild's device link gets the same architecture and cudadevrt.lib, and the setting is named" {
  local link='-dlink -o P.device-link.obj -Xcompiler "/EHsc /W3" -L"C:\CUDA\lib\x64" cudart.lib kernel32.lib'
  link+=' -gencode=arch=compute_52,code=sm_52 --machine 64 a.cu.obj'
  run -0 typed "$NVCC" "$link"
  contains "$output" "Linker > Input > Additional Dependencies"
  contains "$(received arguments)" sm_75
  contains "$(received arguments)" cudadevrt.lib
  run -0 typed "$NVCC" "$link CudaDevRT.lib"
  lacks "$output" "Additional Dependencies"
}

@test "a kernel that launches kernels gets relocatable code, and the project settings are named" {
  printf '__global__ void child() {}\n__global__ void parent() { child<<<1, 1>>>(); }\n' >a.cu
  run -0 win "$NVCC" --compile -o a.obj a.cu
  contains "$(received arguments)" -rdc=true
  contains "$output" "Generate Relocatable Device Code"
}

@test "the linker's error for the device runtime, and a texture reference, get hints" {
  export MOCK_STATUS=2
  MOCK_SAYS="a.obj : error LNK2001: unresolved external symbol __fatbinwrap_66" run -2 win "$NVCC" -rdc=true a.obj
  contains "$output" "add cudadevrt.lib to Linker > Input"
  echo 'texture<float> image;' >a.cu
  MOCK_SAYS="a.cu(1): error: texture is not a template" run -2 win "$NVCC" -c a.cu
  contains "$output" "restores them only on Linux"
  equals "$(received arguments | xargs)" "-c a.cu"
}

@test "--machine 32 is refused with the way out" {
  run -1 win "$NVCC" --machine 32 --compile a.cu
  contains "$output" "the x64 platform"
}

@test "the whole exit code passes through" {
  MOCK_STATUS=7 run -7 win "$NVCC" -c a.cu
  MOCK_STATUS=0xC0000005 run -1 typed "$NVCC" "-c a.cu"
  contains "$output" "exit code c0000005."
}

@test "what nvcc leaves running ends with the shim, but for the debug server that compiles share" {
  cp "$MOCK" mspdbsrv.exe
  MOCK_LEAVES=$(dos "$MOCK") win "$NVCC" -c a.cu
  win "$LAUNCH" await "$(received child)" 30000
  MOCK_LEAVES=mspdbsrv.exe win "$NVCC" -c a.cu >/dev/null 2>&1 3>&-
  run -1 win "$LAUNCH" await "$(received child | tail -1)" 200
  win "$LAUNCH" end "$(received child | tail -1)"
}

# Starts a compile that hangs, in a process group of its own. Sets SHIM_PID.
start_hanging_compile() {
  MOCK_HANGS=1 MOCK_LEAVES=$(dos "$MOCK") setsid "${WINE[@]}" "$NVCC" -c a.cu >/dev/null 2>&1 3>&- &
  SHIM_PID=$!
  until [[ -s $BATS_TEST_TMPDIR/received.child ]]; do kill -0 "$SHIM_PID" && sleep 0.1 || return; done
}

@test "no child outlives a shim that is killed" {
  start_hanging_compile
  kill -KILL "$SHIM_PID"
  win "$LAUNCH" await "$(received child)" 30000
}

@test "Ctrl-C ends nvcc, and the shim with nvcc's status" {
  local status=0
  start_hanging_compile
  kill -INT -- "-$SHIM_PID"
  wait "$SHIM_PID" || status=$?
  equals "$status" $((0xC000013A & 255))
  equals "$(received cleanup)" "done"
  win "$LAUNCH" await "$(received child)" 30000
}

@test "the GPUs come from nvcuda.dll" {
  unset NVCC_SHIM_GPUS NVCC_SHIM_DRIVER
  cat >driver.c <<'END'
int cuInit(unsigned flags) { return 0; }
int cuDeviceGetCount(int *count) { return *count = 1, 0; }
int cuDeviceGetAttribute(int *value, int attribute, int device) { return *value = attribute == 75 ? 8 : 6, 0; }
END
  "$MINGW" -shared -o nvcuda.dll driver.c
  cp "$NVCC" .
  win ./nvcc.exe -arch=sm_52 -c a.cu
  contains "$(received arguments)" sm_86
}

@test "run leads a build to the shim, and sums up" {
  printf '@nvcc -gencode arch=compute_52,code=sm_52 -c a.cu\r\n' >build.bat
  run -0 win "$WINDOWS/nvcc-shim.exe" run -- build
  contains "$output" "arch-too-old (1)"
  equals "$(cat a.obj)" source
}

@test "env prints lines for cmd and PowerShell, also with an awkward home" {
  {
    printf '@set "LOCALAPPDATA=%s"\r\n' "$HERE\\it's&me"
    printf '@"%s" env --cmd >settings.bat\r\n' "$(dos "$WINDOWS/nvcc-shim.exe")"
    printf '@call settings.bat\r\n@set NVCC_SHIM_TOOLKIT=\r\n@nvcc -gencode arch=compute_52,code=sm_52 -c a.cu\r\n'
  } >build.bat
  win cmd /c build.bat
  equals "$(cat a.obj)" source
  run -0 typed "$WINEPREFIX/drive_c/windows/system32/cmd.exe" \
    "/c set LOCALAPPDATA=$HERE\\it's&& $(dos "$WINDOWS/nvcc-shim.exe") env --powershell"
  contains "$output" "\$env:PATH = '$HERE\\it''s\\nvcc-shim\\toolkits\\"
  contains "$output" "\\bin;' + \$env:PATH"
}

@test "PowerShell's lines are ASCII whatever the path, and cmd's say their code page" {
  mkdir '1%&中' && cp "$WINDOWS/nvcc-shim.exe" '1%&中'
  run -0 win './1%&中/nvcc-shim.exe' env --powershell
  contains "$output" "1%&' + [char]::ConvertFromUtf32(0x4E2D) + '"
  run -0 win './1%&中/nvcc-shim.exe' env --cmd
  equals "${lines[0]}" $'@chcp 65001 >nul\r'
  contains "$output" '1%%^&中'
}

@test "a settings file with a byte-order mark and CRLF is read" {
  printf '\xEF\xBB\xBF\r\nwith: utf-8\r\n\r\n' >.nvcc-shim.yaml
  win "$NVCC" -c a.cu
  contains "$(received arguments)" /utf-8
}

# The text $2 is in the output or in nvcc's arguments, unless the rule $1 is off too. The shim gets what follows.
only_while_on() {
  rm -f "$BATS_TEST_TMPDIR/received.arguments"
  run win "$NVCC" "${@:3}"
  contains "$output $(received arguments)" "$2"
  rm "$BATS_TEST_TMPDIR/received.arguments"
  NVCC_SHIM_DISABLE=$1${NVCC_SHIM_DISABLE:+,$NVCC_SHIM_DISABLE} run win "$NVCC" "${@:3}"
  lacks "$output $(must received arguments)" "$2"
  lacks "$output" "$1"
}

@test "each rule for paths acts only while it is on" {
  mkdir -p 中文目录/build
  cp a.cu 中文目录 && cp a.cu 中文.cu
  only_while_on short-path "~" -c '中文目录\a.cu'
  only_while_on stand-in-file stand-in-file -c 中文.cu
  only_while_on unreachable-path "nvcc cannot spell this" -c 没有.cu
  only_while_on damaged-path "they cannot be recovered" -c 'F:/???/a.cu'
  cd 中文目录/build
  NVCC_SHIM_DISABLE=short-path,junction-path only_while_on relative-path '..\a.cu' -c "$HERE\\中文目录\\a.cu"
}

@test "each rule for MSVC acts only while it is on" {
  NVCC_SHIM_WITH=utf-8 only_while_on utf-8-sources /utf-8 -c a.cu
  only_while_on device-runtime-library cudadevrt.lib -dlink a.obj cudart.lib
  code_page 936
  only_while_on code-page-warning /wd4819 -c a.cu
  export MOCK_STATUS=2
  MOCK_SAYS="error LNK2001: __fatbinwrap_66" only_while_on link-needs-device-runtime "Linker > Input" -rdc=true a.obj
  echo 'texture<float> image;' >a.cu
  MOCK_SAYS="error: texture is not a template" only_while_on references-on-windows "only on Linux" -c a.cu
}
