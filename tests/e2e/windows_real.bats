#!/usr/bin/env bats
# The Windows build under Wine, against NVIDIA's own nvcc.exe. A stand-in for cl.exe lets it get as far as a cubin.
load helpers
load wine

REAL=$TOOLKITS/windows-13.0/bin/nvcc.exe

has_real() {
  can_run && [[ -f $REAL ]]
}

setup_file() {
  has_real || return 0
  start_wine
  mkdir -p VC/bin
  "$MINGW" -o VC/bin/cl.exe "$REPO/tests/e2e/fakes/windows/cl.c"
}

setup() {
  has_real || skip "needs make windows, Wine, MinGW-w64 and nvcc.exe; run make setup"
  isolate
  code_page 1252
  NVCC_SHIM_TOOLKIT=$(dos "${REAL%/bin/*}") WINEPATH=$(dos "$BATS_FILE_TMPDIR/VC/bin")
  export NVCC_SHIM_TOOLKIT WINEPATH NVCC_SHIM_GPUS=9.0 NVCC_SHIM_DRIVER=13.0
  HERE=$(dos "$PWD")
  echo '__declspec(__global__) void fill(int *v) { *v = 1; }' >a.cu
}

@test "queries are the real nvcc's, byte for byte" {
  contains "$(win "$NVCC" --version)" "release 13.0"
  cmp <(win "$REAL" --version) <(win "$NVCC" --version)
  cmp <(win "$REAL" --list-gpu-arch) <(win "$NVCC" --list-gpu-arch)
}

@test "a current command gives the real nvcc's cubin" {
  win "$REAL" --use-local-env -arch=sm_90 -cubin a.cu -o plain.cubin
  win "$NVCC" --use-local-env -arch=sm_90 -cubin a.cu
  cmp plain.cubin a.cubin
}

@test "an old architecture fails without the shim, and keeps lockstep with it" {
  run -1 win "$REAL" --use-local-env -arch=sm_35 -ptx a.cu
  contains "$output" "Unsupported gpu architecture 'sm_35'"
  mkdir 'my tools' && cp "$NVCC" 'my tools'
  for shim in "$NVCC" 'my tools/nvcc.exe'; do
    run -0 win "$shim" --use-local-env -arch=sm_35 -ptx a.cu
    contains "$output" "-D__CUDA_ARCH__=600 -D__CUDA_ARCH_LIST__=600 "
    contains "$(<a.ptx)" ".target sm_60"
    rm a.ptx
  done
}

@test "a single kernel that relies on lockstep is mended" {
  cat >sum.cu <<'END'
__declspec(__global__) void sum(int *v, volatile int *limit) {
    __declspec(__shared__) volatile int s[64];
    int t, old;
    asm("mov.u32 %0, %%tid.x;" : "=r"(t));
    int mine = v[t];
    for (int round = 0; round < 99; round++, mine -= 3) {
        asm volatile("atom.add.s32 %0, [%1], 0;" : "=r"(old) : "l"(limit));
        if (mine <= old) break;
    }
    s[t] = mine;
    v[t] = s[t] + s[t + 1];
}
END
  win "$REAL" --use-local-env -arch=sm_90 -cubin sum.cu -o plain.cubin
  run -0 win "$NVCC" --use-local-env -arch=sm_90 -cubin sum.cu
  contains "$output" lockstep-volatile
  run -1 cmp plain.cubin sum.cubin
}

cubin_is_made() {
  mkdir -p "$1/temp" && cp a.cu "$1"
  local line="--use-local-env -arch=sm_90 -cubin \"$HERE\\$1\\a.cu\" -o \"$HERE\\$1\\a.cubin\""
  run -1 typed "$REAL" "$line"
  contains "$output" "???"
  LAUNCH_TEMP=$HERE\\$1\\temp run -1 typed "$REAL" "--use-local-env -cubin a.cu"
  contains "$output" "Could not open output file"
  LAUNCH_TEMP=$HERE\\$1\\temp run -0 typed "$NVCC" "$line"
  contains "$(readelf -sW "$1/a.cubin")" _Z4fillPi
}

@test "a source and a TEMP outside the code page fail without the shim, and give a cubin with it" {
  on_both_pages cubin_is_made
}
