#!/usr/bin/env bats
# Texture and surface references, as far as can be seen without a GPU. tests/gpu/textures checks the results.

load helpers

cases=$BATS_TEST_DIRNAME/../gpu/cases
suite=$BATS_TEST_DIRNAME/../gpu/textures

setup() {
  isolate
  use_toolkit 13
}

@test "old texture code links, with no warning, and the notice names the rule" {
  run -0 nvcc -arch=sm_35 -std=c++03 -Werror all-warnings -Xcompiler -Wall,-Wextra,-Wshadow,-Werror \
    "$cases/surfref-then-reset/main.cu" -o app
  [[ $output == nvcc-shim:*texture-references*surface-references* ]]
  [[ $output != *error* && $output != *warning* ]]
  [ -x app ]
}

@test "every shape of fetch becomes its instruction on a real reference" {
  run -0 nvcc -ptx "$suite/fetches.cu" -o fetches.ptx
  for geometry in 1d a1d 2d a2d 3d cube acube; do
    grep -q "tex.$geometry.v4.f32.f32.*\[image" fetches.ptx
    grep -q "tex.level.$geometry.v4.f32.f32.*\[image" fetches.ptx
    grep -q "tex.grad.$geometry.v4.f32.f32" fetches.ptx
  done
}

@test "each way to declare a reference gives one, beside other things named texture" {
  run -0 nvcc -ptx "$suite/declarations.cu" -o declarations.ptx
  for name in ' global;' first table_by_macro 5outer5inner6global unnamed with_c_linkage per_file; do
    grep -q "\.texref.*$name" declarations.ptx
  done
}

@test "a file that only binds an extern reference links with the file that defines it" {
  cd "$cases/texref-across-files"
  run -0 nvcc -rdc=true image.cu kernel.cu main.cu -o "$BATS_TEST_TMPDIR/app"
}

@test "gcc compiles the C forms, and g++ links them to a library with a reference" {
  echo 'texture<float, 2> image;' >image.cu
  echo 'int main() { return 0; }' >main.cpp
  run -0 nvcc -shared -Xcompiler -fPIC,-fvisibility=hidden -cudart shared image.cu -o libimage.so
  run -0 gcc -std=c99 -Wall -Werror -I"$SHADOW/include" -c "$suite/from_c.c"
  run -0 g++ main.cpp from_c.o -L. -limage -L"$SHADOW/lib64" -lcudart -o app
}

@test "a C++ file given to nvcc gets the fields of a reference" {
  printf '#include <cuda_runtime.h>\nint f(textureReference *r) { return r->normalized + cudaUnbindTexture(r); }\n' >host.cpp
  run -0 nvcc -c host.cpp
  [[ $output == *texture-references* ]]
}

@test "modern code with its own texture and textureReference is untouched" {
  cat >modern.cu <<'EOF'
template <class T> struct texture { T value; };
struct textureReference { cudaTextureObject_t object; };
__device__ int surface;
__global__ void k(textureReference r, texture<float> *out) { out->value = surface < 3 ? tex1Dfetch<float>(r.object, 0) : 0; }
EOF
  run -0 nvcc -arch=sm_90 -ptx modern.cu -o through.ptx
  [ -z "$output" ]
  NVCC_SHIM_DISABLE=all nvcc -arch=sm_90 -ptx modern.cu -o plain.ptx
  cmp through.ptx plain.ptx
  printf '#include <cuda_runtime.h>\nstruct textureReference { int own; };\nint texture, surface;\n' >modern.cpp
  run -0 g++ -fsyntax-only -I"$SHADOW/include" modern.cpp
}

@test "an error is reported at the user's line, without the errors that the repair removed" {
  printf 'texture<float> t;\n\n__global__ void k(float *out) { *out = tex1Dfetch(t, missing); }\n' >broken.cu
  run ! nvcc -c broken.cu
  [[ $output == *'broken.cu(3): error'*missing* && $output != *'not a template'* ]]
}

@test "a value that no surface can hold fails to compile, and says why" {
  printf 'surface<void, 2> s;\n__global__ void k(float3 v) { surf2Dwrite(v, s, 0, 0); }\n' >wide.cu
  run ! nvcc -ptx wide.cu
  [[ $output == *A_surface_value_has_1_2_4_8_or_16_bytes* ]]
}

@test "-G for compute_100 builds" {
  nvcc --list-gpu-arch | grep -q compute_100 || skip "this toolkit has no compute_100"
  NVCC_SHIM_GPUS=10.0 run -0 nvcc -arch=sm_100 -G -cubin "$cases/surfref-then-reset/main.cu" -o debug.cubin
  [ -s debug.cubin ]
}

@test "with the rule off, the build fails as it does without the shim" {
  echo 'texture<float> t;' >one.cu
  NVCC_SHIM_DISABLE=texture-references run ! nvcc -c one.cu
  [[ $output == *'texture is not a template'* ]]
}
