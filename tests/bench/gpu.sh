#!/usr/bin/env bash
# On a GPU: what each repair costs when the program runs. Everything is built first, side by side.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
shim=$(realpath "${SHIM:-$here/../../build/nvcc-shim}") python=${PYTHON:-python3} builds=()
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
settings=$("$shim" env)
eval "$settings"
export NVCC_SHIM_QUIET=1

# Makes the program $1 from the source $2, with the arguments that follow.
build() {
  nvcc -O2 "$here/$2" "${@:3}" -o "$1" &
  builds+=($!)
}

# Makes the program $1 as old code, and $1.without with the rules in $2 switched off.
build_pair() {
  NVCC_SHIM_WRITTEN_FOR=7.5 build "$1" "${@:3}"
  NVCC_SHIM_WRITTEN_FOR=7.5 NVCC_SHIM_DISABLE=$2 build "$1.without" "${@:3}"
}

# Prints the times of the program $1 beside those of $2, for the lines that match $3.
compare() {
  "./$1" >first.txt && "./$2" >second.txt
  paste first.txt second.txt | awk -v title="$1" -v lines="${3-}" \
    '$1 ~ lines { printf "%s, %s: %s ms against %s ms, %.2f times\n", title, $1, $2, $4, $2 / $4 }'
}

build_extensions() {
  cat >old.cpp <<'END'
#include <torch/extension.h>
at::Tensor rows(at::Tensor values) { AT_CHECK(values.dim(), ""); return values / 4; }
at::Tensor copy(at::Tensor values) { return values.clone(); }
at::Tensor zeros(at::Tensor values) { return at::zeros_like(values); }
PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("rows", rows).def("copy", copy).def("zeros", zeros); }
END
  sed 's/AT_CHECK/TORCH_CHECK/; s|values / 4|values.div(4, "trunc")|' old.cpp >ported.cpp
  cat >extension.py <<'END'
import os, sys, timeit, torch, torch.utils.cpp_extension
name = sys.argv[1]
os.makedirs(name, exist_ok=True)
module = torch.utils.cpp_extension.load(name, name + ".cpp", ["-O2"], build_directory=name)
values = torch.ones(1 << 20, dtype=torch.int64, device="cuda") if "time" in sys.argv else None
for call in [] if values is None else ["rows", "copy", "zeros"]:
    def work():
        getattr(module, call)(values)
        torch.cuda.synchronize()
    print(call, round(min(timeit.repeat(work, number=1000, repeat=7)), 5))
END
  for name in old ported; do
    "$shim" run -- "$python" extension.py $name &
    builds+=($!)
    printf '#!/bin/sh\nexec "%s" run -- "%s" extension.py %s time\n' "$shim" "$python" $name >torch-$name
    chmod +x torch-$name
  done
}

costly='loads-past-l1|pow-with-int|cufft-keeps-input|curand-old-order|cudnn-full-precision'
if "$python" -c 'import torch' 2>/dev/null; then build_extensions; else echo "PyTorch: skipped, since it is not installed"; fi
build native lockstep.cu -arch=native
build lockstep lockstep.cu -arch=sm_35
build linked-native lockstep.cu -arch=native -rdc=true
build linked-lockstep lockstep.cu -arch=sm_35 -rdc=true
build_pair in-order thrust-dependent-launch lockstep.cu -arch=sm_75
build_pair one-kernel lockstep-volatile repairs.cu -arch=native -lcufft -lcurand -lcudnn
build_pair repairs "${costly//|/,}" repairs.cu -arch=sm_35 -lcufft -lcurand -lcudnn
build_pair watched failed-launch launches.cu -arch=sm_35
build_pair loaded load-kernels-together first_launch.cu -arch=sm_35
build_pair pending pending-launches first_launch.cu -arch=sm_35 -rdc=true -DLAUNCHES
NVCC_SHIM_WRITTEN_FOR=4.0 build old-calls old_calls.cu -arch=native -lnvrtc
NVCC_SHIM_DISABLE=all build ported-calls old_calls.cu -arch=native -lnvrtc -DPORTED
build host host_code.cpp
build host-returns host_code.cpp -Xcompiler=-fsanitize=unreachable,-fsanitize-undefined-trap-on-error
build host-this host_code.cpp -Xcompiler=-fno-delete-null-pointer-checks
build cusparse cusparse.cpp -lcusparse
for job in "${builds[@]}"; do wait "$job"; done

compare lockstep native
compare linked-lockstep linked-native
compare in-order in-order.without sort
compare one-kernel one-kernel.without lockstep-volatile
compare repairs repairs.without "$costly"
compare old-calls ported-calls
[[ ! -x torch-old ]] || compare torch-old torch-ported
echo "failed-launch: $(./watched) microseconds for a launch, against $(./watched.without)"
for program in loaded{,.without} pending{,.without}; do
  echo "$program, the first launch: $(for _ in 1 2 3; do "./$program"; done | sort -n | head -n1)"
done
echo "host code: $(./host) ms; $(./host-returns) ms with missing-return, and $(./host-this) ms with null-this"
./cusparse
if [[ -n ${ORACLE_TOOLKIT-} ]]; then
  "$here/../gpu/textures/compare.sh" build textures
  "$here/../gpu/textures/compare.sh" benchmark textures
fi
