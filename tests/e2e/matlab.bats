#!/usr/bin/env bats
# There is no MATLAB here: Octave runs the statements and loads the MEX file, and matlab/run_option_file.m plays mex -f.
load helpers

setup() {
  isolate
  use_toolkit 13
  export MATLAB_ROOT="$PWD/MATLAB R2019b"
  mkdir -p "$MATLAB_ROOT/bin/glnxa64"
}

in_octave() {
  PATH=$ORIGINAL_PATH octave-cli --norc --quiet --no-history --eval "$1"
}

# Octave's mex.h, and libraries under MATLAB's names.
imitate_matlab() {
  local library
  mkdir "$MATLAB_ROOT/extern"
  ln -s "$(mkoctfile -p OCTINCLUDEDIR)" "$MATLAB_ROOT/extern/include"
  for library in mx mex mat mwgpu; do
    ln -s "$(mkoctfile -p OCTLIBDIR)/liboctinterp.so" "$MATLAB_ROOT/bin/glnxa64/lib$library.so"
  done
}

@test "the flags of MATLAB's 2016 option file build a MEX file that Octave loads" {
  need mkoctfile
  local compile=(-c "--compiler-options=-D_GNU_SOURCE,-DMATLAB_MEX_FILE" -I"$(mkoctfile -p OCTINCLUDEDIR)"
    '-gencode=arch=compute_30,code="sm_30,compute_30"' -std=c++11
    "--compiler-options=-ansi,-fexceptions,-fPIC,-fno-omit-frame-pointer,-pthread" -O -DNDEBUG
    "$BATS_TEST_DIRNAME/matlab/doubled.cu" -o doubled.o)
  run ! "$REAL_NVCC" "${compile[@]}"
  nvcc "${compile[@]}"
  g++ -shared doubled.o -L"$SHADOW/lib64" -Wl,-rpath,"$SHADOW/lib64" -lcudart -o doubled.mex
  run -0 in_octave "printf('%d', doubled(21))"
  equals "$output" 42
}

@test "the generated option file builds a MEX file with its own runtime" {
  need mkoctfile
  imitate_matlab
  local option_file
  option_file=$("$SHIM" env --matlab | sed -n "s/.*mex('-f', '\(.*\)', 'kernel.cu')/\1/p")
  cp "$BATS_TEST_DIRNAME"/matlab/* .
  run -0 in_octave "run_option_file('$option_file', '$MATLAB_ROOT', 'doubled', '.cu'); printf('%d', doubled(21))"
  equals "${lines[-1]}" 42
  lacks "$(readelf -d doubled.mex)" libcudart
  lacks "$(nm -D doubled.mex)" cudaMalloc
}

@test "the generated option file links the mxGPU calls from whichever library this release has" {
  need octave-cli
  local option_file library folder=$MATLAB_ROOT/bin/glnxa64
  option_file=$("$SHIM" env --matlab | sed -n "s/.*mex('-f', '\(.*\)', 'kernel.cu')/\1/p")
  cp "$BATS_TEST_DIRNAME/matlab/run_option_file.m" .
  for library in mx mex mat; do ar rc "$folder/lib$library.a"; done
  echo 'extern "C" int mxInitGPU(); int start() { return mxInitGPU(); }' >start.cpp
  for library in mwgpu mwgpumexbinder; do
    rm -f "$folder"/libmwgpu*
    echo 'int mxInitGPU(void) { return 0; }' | gcc -shared -x c - -o "$folder/lib$library.so"
    in_octave "run_option_file('$option_file', '$MATLAB_ROOT', 'start', '.cpp')"
    contains "$(readelf -d start.mex)" "[lib$library.so]"
  done
}

@test "env --matlab leads an open session to the shim, by the folder and by the file" {
  need octave-cli
  use_fake_toolkit 13.0 75 90
  export XDG_DATA_HOME="$PWD/O'Brien 数据"
  SHADOW=$("$SHIM" root)
  "$SHIM" env --matlab >settings.m
  contains "$(<settings.m)" "vl_compilenn('enableGpu', true, 'cudaMethod', 'nvcc', 'cudaRoot', '${SHADOW//\'/\'\'}')"
  run -0 in_octave "source settings.m; system('command -v nvcc'); disp(getenv('MW_NVCC_PATH'))"
  equals "${lines[0]}" "$SHADOW/bin/nvcc"
  export MW_NVCC_PATH=${lines[1]}
  write_kernel
  "$MW_NVCC_PATH/nvcc" -c -O -DNDEBUG a.cu
  grep -qx -- -O3 received
  # vl_compilenn takes the file, asks for its version, and links from two levels up.
  MW_NVCC_PATH+=/nvcc
  equals "$("$MW_NVCC_PATH" --version)" "$("$REAL_NVCC" --version)"
  [[ ${MW_NVCC_PATH%/bin/nvcc} -ef $SHADOW ]]
}

@test "MATLAB's bundled headers, libdevice and tools are passed over" {
  local bundled=$MATLAB_ROOT/sys/cuda/glnxa64/cuda tool
  mkdir -p "$bundled/include" "$bundled/bin"
  echo '#error bundled header' >"$bundled/include/cuda_runtime.h"
  for tool in cicc ptxas cudafe++ fatbinary; do ln -s /bin/false "$bundled/bin/$tool"; done
  write_kernel
  local compile=(-c --dont-use-profile -ldir "$MATLAB_ROOT/bin/glnxa64" -I"$bundled/include" a.cu)
  PATH=$bundled/bin:$PATH run ! "$REAL_NVCC" "${compile[@]}"
  PATH=$bundled/bin:$PATH run -0 nvcc "${compile[@]}"
  contains "$output" "matlab-headers, matlab-tools"
}

@test "the API of MATLAB's headers is left alone for current commands, a chosen release and interleaved code" {
  write_kernel
  local headers=-I$MATLAB_ROOT/extern/include
  contains "$(rules_for -c -O -DNDEBUG "$headers" a.cu)" matlab-separate-complex
  equals "$(rules_for -c "$headers" a.cu)" ""
  lacks "$(rules_for -c -O -DNDEBUG -Iextern/include a.cu)" matlab-
  lacks "$(rules_for -c -O -DNDEBUG "$headers" --compiler-options=-DMATLAB_MEXCMD_RELEASE=R2018a a.cu)" matlab-
  echo 'double *f(void *array) { return mxGetDoubles(array); }' >>a.cu
  lacks "$(rules_for -c -O -DNDEBUG "$headers" a.cu)" matlab-
}

@test "--dont-use-profile is kept when it is not MATLAB's" {
  write_kernel
  equals "$(rules_for -c --dont-use-profile -ldir /usr/lib/nvidia-cuda-toolkit/libdevice a.cu)" ""
}

@test "the shim starts when LD_LIBRARY_PATH leads to unusable libraries" {
  local library
  for library in libstdc++.so.6 libyaml-0.so.2 libz.so.1 libiconv.so.2 libcudart.so.13; do
    echo broken >"$MATLAB_ROOT/bin/glnxa64/$library"
  done
  write_kernel
  run -0 env -u NVCC_SHIM_GPUS LD_LIBRARY_PATH="$MATLAB_ROOT/bin/glnxa64" "$SHIM" explain -- -c -O -DNDEBUG a.cu
  contains "$output" bare-optimize
  equals "$(LD_LIBRARY_PATH=$MATLAB_ROOT/bin/glnxa64 nvcc --version)" "$("$REAL_NVCC" --version)"
}

@test "the option file's link exports only MATLAB's entry points" {
  local xml
  xml=$(must "$SHIM" env --matlab | sed -n "s/.*mex('-f', '\([^']*\)'.*/\1/p")
  printf '#include <string>\nextern "C" int mexFunction(int n) { return std::to_string(n).size(); }\n' >a.cpp
  # shellcheck disable=SC2046 # several options
  g++ -shared -fPIC a.cpp $(sed -n 's/.*SHIM_EXPORTS="\(.*\)"/\1/p' "$xml") -o a.mexa64
  equals "$(must nm -D --defined-only a.mexa64 | grep -v ' A ' | cut -d' ' -f3)" mexFunction@@MEX
}
