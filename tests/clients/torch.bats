#!/usr/bin/env bats
# The torch pack, against the headers of real PyTorch releases. tests/setup.sh fetches them.
load ../e2e/helpers

NEWEST=2.16.0 EARLIER=2.11.0
SOURCES=$BATS_TEST_DIRNAME/torch

setup() {
  isolate
  use_toolkit 13
  export NVCC_SHIM_LOG=$PWD/log
}

# Sets TORCH to the folder of that release, and FLAGS to what its cpp_extension gives every compile.
use_torch() {
  TORCH=$TOOLKITS/torch-$1
  [[ -f $TORCH/include/ATen/ATen.h ]] || skip "needs the headers of PyTorch $1; run tests/setup.sh all"
  FLAGS=(-I"$TORCH/include" -I"$TORCH/include/torch/csrc/api/include" -I"$SHADOW/include" -DTORCH_EXTENSION_NAME=old)
}

# The rules that edit a compile of the source $1, with the arguments that follow.
rules_for_source() {
  printf '%b\n' "$1" >a.cpp
  rules_for "${FLAGS[@]}" -c a.cpp "${@:2}"
}

compiled_once() {
  equals "$(jq -s 'map(.tries) | max' log)" 1
}

@test "old host code compiles once for the newest PyTorch, and keeps its meaning" {
  use_torch $NEWEST
  local libraries=("$TORCH/lib" "$REAL_ROOT/lib64")
  "$SHIM" run -- g++ "${FLAGS[@]}" -std=c++11 -w -c "$SOURCES/old_host.cpp"
  compiled_once
  contains "$(jq -r '.arguments[]' log)" -std=c++20
  [[ -e $REAL_ROOT/lib64/libcupti.so.13 ]] || skip "compiled, but running needs the toolkit's CUPTI"
  g++ old_host.o "${libraries[@]/#/-L}" "${libraries[@]/#/-Wl,-rpath,}" -ltorch_cpu -lc10 -lcudart -o app
  equals "$(must ./app)" PASS
}

@test "old host code compiles once for an earlier PyTorch, which needs less" {
  use_torch $EARLIER
  "$SHIM" run -- g++ "${FLAGS[@]}" -std=c++11 -w -fsyntax-only "$SOURCES/old_host.cpp"
  compiled_once
  contains "$(jq -r '.arguments[]' log)" -std=c++17
  lacks "$(jq -r '.edits[].rule' log)" torch-is-variable
}

@test "an old kernel keeps lockstep beside PyTorch's headers" {
  use_torch $NEWEST
  nvcc "${FLAGS[@]}" -std=c++20 --expt-relaxed-constexpr -D__CUDA_NO_HALF_{OPERATORS,CONVERSIONS}__ \
    -gencode arch=compute_90,code=compute_90 -ptx "$SOURCES/old_kernel.cu" 2>said
  lacks "$(<said)" warning
  contains "$(<old_kernel.ptx)" ".target sm_60"
}

@test "what the scan cannot see is repaired once the compiler has said so" {
  use_torch $NEWEST
  cat >a.cpp <<'END'
#include <ATen/Dispatch.h>
#include <ATen/core/DeprecatedTypeProperties.h>
int width(const at::DeprecatedTypeProperties &type) {
    return AT_DISPATCH_FLOATING_TYPES(type, "width", [] { return sizeof(scalar_t); });
}
END
  run -0 "$SHIM" run -- g++ "${FLAGS[@]}" -std=c++20 -fsyntax-only a.cpp
  contains "$output" torch-old-names
  lacks "$output" error
}

@test "a current file compiles to the same object under run" {
  use_torch $NEWEST
  printf '#include <c10/util/Exception.h>\nvoid f(int n) { TORCH_CHECK(n > 0, "n is ", n); }\n' >a.cpp
  g++ "${FLAGS[@]}" -std=c++20 -g -c a.cpp -o plain.o
  run -0 "$SHIM" run -- g++ "${FLAGS[@]}" -std=c++20 -g -c a.cpp -o a.o
  equals "$output" ""
  cmp plain.o a.o
}

@test "current code, and a port with its own old names, are left alone" {
  use_torch $EARLIER
  local source sources=(
    '#include <torch/extension.h>\n#include <THC/THCAtomics.cuh>\nfloat *f(at::Tensor x) { return x.data<float>(); }'
    'void f() { AT_DISPATCH_FLOATING_TYPES(x.scalar_type(), "f", [&] { g(x.type(), 1); }); }'
    'void f() { AT_DISPATCH_FLOATING_TYPES(x.type().scalarType(), "f", g); }'
    '#ifndef AT_CHECK\n#define AT_CHECK TORCH_CHECK\n#endif\nvoid f() { AT_CHECK(true); }'
    '#define THCudaCheck(status) C10_CUDA_CHECK(status)\nvoid f() { THCudaCheck(0); }'
    'template <class T> T THCCeilDiv(T a, T b);\nint blocks = THCCeilDiv(9, 2);'
    '#include <torch/version.h>\n#if TORCH_VERSION_MAJOR < 2\n#include <THC/THC.h>\n#endif'
    '#define AT_CHECK TORCH_CHECK\nvoid f() { AT_CHECK(at::zeros_like(x).dim()); }'
    '#define CHECK_EQ(a, b) assert(a == b)\nvoid f() { CHECK_EQ(1, 1); }'
    'auto x = at::zeros({2}, y.type()), z = at::zeros({2}, at::CUDA(at::kFloat));'
  )
  for source in "${sources[@]}"; do equals "$(rules_for_source "$source" -std=c++17)" ""; done
  equals "$(rules_for_source 'int without_pytorch;' -std=c++11)" ""
}

@test "a name is restored only where the installed PyTorch lacks it" {
  local source='#include <THC/THC.h>\nvoid f() { AT_CHECK(x); AT_DISPATCH_ALL_TYPES(x.type(), "f", THCudaCheck(0)); }'
  FLAGS=(-Iold)
  equals "$(rules_for_source "$source" -std=c++11)" ""
  mkdir -p old/{ATen,THC,c10/util}
  touch old/ATen/ATen.h
  equals "$(rules_for_source "$source")" "torch-thc-headers torch-thc-names torch-old-arithmetic"
  touch old/THC/THC.h
  equals "$(rules_for_source "$source")" "torch-old-macros torch-old-arithmetic"
  echo '#define AT_CHECK(...)' >old/c10/util/Exception.h
  equals "$(rules_for_source "$source")" torch-dispatch-type
  echo 'scalar_type(const at::DeprecatedTypeProperties &);' >old/ATen/Dispatch.h
  equals "$(rules_for_source "$source" -std=c++11)" ""
}

@test "run leaves a list of architectures that PyTorch takes, and invents none" {
  equals "$(TORCH_CUDA_ARCH_LIST='3.5 7.0+PTX' must "$SHIM" run -- printenv TORCH_CUDA_ARCH_LIST)" "3.5 7.0+PTX"
  unset TORCH_CUDA_ARCH_LIST
  lacks "$(NVCC_SHIM_GPUS=none must "$SHIM" run -- env)" TORCH_CUDA_ARCH_LIST
}

@test "a build that needs torch.utils.ffi gets one line of advice" {
  run ! "$SHIM" run -- sh -c "echo \"ModuleNotFoundError: No module named 'torch.utils.ffi'\"; exit 1"
  equals "$(grep -c nvcc-shim: <<<"$output")" 1
  contains "$output" torch.utils.cpp_extension
}
