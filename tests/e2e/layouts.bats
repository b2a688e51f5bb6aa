#!/usr/bin/env bats
# Toolkits and linkers as distributions and wheels lay them out.
load helpers

setup() {
  isolate
  use_toolkit 13
  unset CUDA_HOME LIBRARY_PATH
  [[ -f $REAL_ROOT/bin/nvcc.profile && -d $REAL_ROOT/lib64 ]] || skip "needs a toolkit with NVIDIA's layout"
}

# Copies nvcc into the folder $1, with links to the toolkit's other programs.
copy_programs() {
  local file
  mkdir -p "$1/bin"
  cp "$REAL_ROOT"/bin/nvcc{,.profile} "$1/bin"
  for file in "$REAL_ROOT"/bin/*; do [[ -e $1/bin/${file##*/} ]] || ln -s "$file" "$1/bin"; done
  ln -s "$REAL_ROOT/nvvm" "$1"
}

@test "headers in a folder that only nvcc.profile names get the restored names" {
  copy_programs usr
  # shellcheck disable=SC2016 # the profile's own variables
  sed -i 's#$(TOP)/$(_TARGET_DIR_)/include#$(TOP)/include/cuda#' usr/bin/nvcc.profile
  mkdir usr/include && cp -rs "$(realpath "$REAL_ROOT/include")" usr/include/cuda
  echo 'int main() { return cudaThreadSynchronize(); }' >old.cu
  NVCC_SHIM_TOOLKIT=$PWD/usr "$SHIM" run -- nvcc -ptx old.cu
}

@test "a wheel's libcudart.so.13 serves -lcudart, and the program names the wheel's folder" {
  copy_programs wheel
  mkdir wheel/lib && ln -s "$REAL_ROOT"/lib64/libcudart{_static.a,.so.13} wheel/lib
  cp -rs "$(realpath "$REAL_ROOT/include")" wheel/include
  echo 'int cudaDeviceSynchronize(void); int main(void) { return cudaDeviceSynchronize(); }' >m.c
  NVCC_SHIM_TOOLKIT=$PWD/wheel "$SHIM" run -- gcc -Wl,-nostdlib m.c -L/usr/local/cuda-8.0/lib64 -lcudart -o app
  equals "$(run_path app)" "$PWD/wheel/lib"
}

@test "cuSPARSE on CPATH, as the HPC SDK has it, gets its removed calls, and a second compile leaves the copy as it is" {
  [[ -f $REAL_ROOT/include/cusparse.h ]] || skip "needs cuSPARSE"
  copy_programs cuda
  cp -rs "$(realpath "$REAL_ROOT/include")" cuda/include
  mkdir math && mv cuda/include/cusparse*.h math
  printf '#include <cusparse_v2.h>\nint make(cusparseHybMat_t *m) { return cusparseCreateHybMat(m); }\n' >a.cpp
  export NVCC_SHIM_TOOLKIT=$PWD/cuda CPATH=$PWD/math
  "$SHIM" run -- nvcc -c a.cpp
  touch made
  "$SHIM" run -- g++ -c a.cpp
  equals "$(find "$XDG_DATA_HOME" -path '*-libraries/*' -type f -newer made)" ""
}

@test "link repairs know the words of each linker" {
  echo 'int shared_count; int other(void) { return shared_count; }' >a.c
  echo 'int shared_count; int other(void); int main(void) { return other(); }' >b.c
  echo 'int cudaDeviceSynchronize(void); int main(void) { return cudaDeviceSynchronize(); }' >c.c
  gcc -c a.c b.c c.c
  local linker
  for linker in ld.bfd ld.gold ld.lld mold; do
    need $linker
    mkdir $linker && ln -s "$(command -v $linker)" $linker/ld
    "$SHIM" run -- gcc -B$linker a.o b.o -o app
    "$SHIM" run -- gcc -B$linker c.o -o app
    "$SHIM" run -- gcc -B$linker c.o -lcublas_device -lcudart -o app
    run ! "$SHIM" run -- gcc -B$linker c.o -lcudahelpers -o app
    lacks "$output" cuda-driver-dev
  done
}
