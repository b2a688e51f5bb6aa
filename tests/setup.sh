#!/usr/bin/env bash
# Fetches what a job lacks: Debian packages with apt, and CUDA toolkits into build/toolkits. Where it may not, it
# prints the command to run. FETCH=no forbids fetching.
#
# usage: setup.sh build|portable|demo|test|lint|compilers|all
set -euo pipefail
toolkits=${TEST_TOOLKITS:-$(cd "$(dirname "$0")/.." && pwd)/build/toolkits}

# Each entry is PACKAGE, which gives the command of that name, or PACKAGE=SIGN: a command, a header or a path pattern.
for_build=(make binutils=ar "gcc=${CC:-cc}" libc6-dev=stdio.h)
for_demo=(g++)
for_test=(libcmocka-dev=cmocka.h bats jq binutils=objcopy procps=ps python3)
for_lint=(clang-format clang-tidy shellcheck yamllint mypy
  gcc-mingw-w64-x86-64-win32=x86_64-w64-mingw32-gcc octave-dev=mkoctfile)
# Tests that need one of these skip without it.
for_most_tests=(g++-11 g++-12 cmake ninja-build=ninja meson ccache pkg-config git dpkg-dev=dpkg-shlibdeps man-db=man zsh
  locales=/usr/share/i18n/locales/zh_CN bubblewrap=bwrap strace time=/usr/bin/time less
  busybox-static=busybox)
for_other_tests=(clang lld mold 'libclang-rt-dev=/usr/lib/llvm-*/lib/clang/*/lib/linux/libclang_rt.fuzzer-*' hyperfine
  bear libc6-i386=/lib/ld-linux.so.2 octave wine wine64=/usr/lib/wine/wine64
  libprotobuf-dev=/usr/include/google/protobuf 'libopencv-dev=/usr/lib/*/pkgconfig/opencv4.pc')

# In a shell that has run `conda init`, conda is a function, and this variable names the program.
conda=$(command -v micromamba mamba conda "${CONDA_EXE:-conda}" "${MAMBA_EXE:-conda}" | head -n1) || true

say() {
  printf 'setup: %s\n' "$*" >&2
}

is_present() {
  case $1 in
  /*) compgen -G "$1" ;;
  *.h) echo "#include <$1>" | eval "${CC:-cc} ${CPPFLAGS-} -E -" ;;
  *) command -v "${1%% *}" ;;
  esac >/dev/null 2>&1
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif [[ -t 0 ]]; then
    sudo "$@"
  else
    sudo -n "$@" 2>/dev/null
  fi
}

# Installs those of the packages that this release has, and fails unless that is all of them.
install_with_apt() {
  local known
  as_root apt-get update -qq || return
  say "installing $*"
  mapfile -t known < <(apt-cache show "$@" 2>/dev/null | sed -n 's/^Package: //p' | sort -u)
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${known[@]}" >/dev/null &&
    ((${#known[@]} == $#))
}

get_packages() {
  local entry missing=()
  for entry in "$@"; do
    is_present "${entry#*=}" || missing+=("${entry%%=*}")
  done
  ((${#missing[@]})) || return 0
  if [[ ${FETCH-} != no ]] && is_present apt-get; then
    install_with_apt "${missing[@]}" && return
  fi
  say "packages are missing. On Debian or Ubuntu, run: sudo apt-get install ${missing[*]}"
  return 1
}

# Makes the environment $toolkits/$1, which counts as made once its bin/ leads to the file $2, from the packages that follow.
get_from_conda() {
  local folder=$toolkits/$1 program=$2
  shift 2
  [[ ! -e $(realpath -m "$folder/bin/$program") ]] || return 0
  if [[ ${FETCH-} != no && $conda ]]; then
    say "fetching $folder"
    "$conda" create -q -y -p "$folder" -c conda-forge "$@" >&2 && return
  fi
  say "with conda or micromamba, which need no root, run: conda create -p ${folder@Q} -c conda-forge $*"
  return 1
}

# They must be on PATH for the user's own builds too, so they are not fetched into the checkout.
get_compilers() {
  get_packages "$@" && return
  say "without root, this gets them: conda create -y -p ~/tools -c conda-forge make binutils gxx=13 && export PATH=~/tools/bin:\$PATH"
  return 1
}

get_conda_libyaml() {
  get_from_conda libyaml ../lib/libyaml.a yaml
}

# Most users have no root, and for them conda is tried before sudo can ask for a password.
get_for_build() {
  get_compilers "${for_build[@]}" || return
  [[ ! -e $toolkits/libyaml/lib/libyaml.a ]] || return 0
  if is_present yaml.h && [[ $(eval "${CC:-cc} ${LDFLAGS-} -print-file-name=libyaml.a") == /* || ${YAML_LIBS-} ]]; then
    return 0
  elif ((EUID != 0)) && [[ $conda ]]; then
    get_conda_libyaml
  elif ! get_packages libyaml-dev=yaml.h || ! is_present /usr/lib/\*/libyaml.a; then
    get_conda_libyaml
  fi
}

get_toolkit() {
  local parts=(cuda-nvcc-impl cuda-cudart-dev cuda-cudart-static cuda-cccl)
  [[ $1 == 12.0 ]] || parts+=(cuda-cuobjdump cuda-driver-dev)
  get_from_conda "$1" nvcc "${parts[@]}" "cuda-version=$1"
}

# NVIDIA's wheels hold a whole compiler from CUDA 13 on, but not the links that the linker looks for.
get_toolkit_from_wheels() {
  local wheels=$toolkits/.wheels-$1 root=$toolkits/$1
  [[ ${FETCH-} != no ]] && get_packages python3-pip=pip3 || return
  say "fetching $root from NVIDIA's Python wheels"
  pip3 install -q --upgrade --target "$wheels" nvidia-{cuda-{nvcc,crt,runtime},nvvm}=="$1.*" "nvidia-cuda-cccl<=$1.999" >&2 &&
    ln -s lib "$wheels/nvidia/cu13/lib64" && ln -s libcudart.so.13 "$wheels/nvidia/cu13/lib/libcudart.so" &&
    mv -T "$wheels/nvidia/cu13" "$root" && rm -r "$wheels"
}

get_cuda_13() {
  [[ $(/usr/local/cuda/bin/nvcc --version 2>&1) != *'release 13.0'* && ! -x $toolkits/13.0/bin/nvcc ]] || return 0
  if [[ $conda ]]; then get_toolkit 13.0; else get_toolkit_from_wheels 13.0 || get_toolkit 13.0; fi
}

get_windows_toolkit() {
  local wheels=$toolkits/.wheels-windows root=$toolkits/windows-13.0
  [[ ! -d $root ]] || return 0
  [[ ${FETCH-} != no ]] && get_packages python3-pip=pip3 || return
  say "fetching $root from NVIDIA's Python wheels"
  pip3 install -q --upgrade --no-deps --only-binary=:all: --platform win_amd64 --target "$wheels" \
    nvidia-{cuda-{nvcc,crt,runtime},nvvm}=="13.0.*" >&2 && mv -T "$wheels/nvidia/cu13" "$root" && rm -r "$wheels"
}

get_other_toolkits() {
  local version status=0
  for version in 12.0 12.9 13.2; do get_toolkit $version || status=1; done
  get_from_conda cmake3.22 cmake cmake=3.22 || status=1
  get_from_conda cmake4 cmake 'cmake>=4' || status=1
  get_from_conda glibc2.17 ../x86_64-conda-linux-gnu/sysroot/lib64/libc.so.6 sysroot_linux-64=2.17 || status=1
  get_from_conda gcc9 g++ gxx=9 || status=1
  get_from_conda gcc15 g++ gxx=15 || status=1
  get_from_conda gcc16 g++ gxx=16 || status=1
  get_from_conda gcc14 g++ gxx=14 && return $status
}

# Unpacks the headers of that PyTorch, and the files that follow, from its wheel into $toolkits/torch-$1.
get_torch() {
  local wheels=$toolkits/.wheels-torch root=$toolkits/torch-$1
  [[ ! -d $root ]] || return 0
  [[ ${FETCH-} != no ]] && get_packages python3-pip=pip3 unzip || return
  say "fetching $root"
  pip3 download -q --no-deps --dest "$wheels" "torch==$1" >&2 &&
    unzip -qo "$wheels/torch-$1"*.whl 'torch/include/*' "${@:2}" -d "$wheels" &&
    mv -T "$wheels/torch" "$root" && rm -r "$wheels"
}

get_torch_releases() {
  get_torch 2.11.0 && get_torch 2.16.0 torch/lib/lib{c10.so,torch_cpu.so,gomp.so.1}
}

case ${1-} in
build) get_for_build ;;
portable)
  get_conda_libyaml
  get_from_conda glibc2.28 "../$(uname -m)-conda-linux-gnu/sysroot/lib64/libc.so.6" \
    "sysroot_linux-$(uname -m | sed s/x86_//)=2.28"
  ;;
lint)
  get_for_build
  get_packages "${for_demo[@]}" "${for_test[@]}" "${for_lint[@]}"
  get_cuda_13
  ;;
demo)
  get_for_build
  get_compilers "${for_demo[@]}"
  is_present nvcc || is_present /usr/local/cuda/bin/nvcc || get_cuda_13
  ;;
test)
  get_for_build
  get_packages "${for_demo[@]}" "${for_test[@]}"
  get_cuda_13
  get_packages "${for_most_tests[@]}" || say "the tests that need those will be skipped"
  get_other_toolkits || say "the tests that need those will be skipped"
  ;;
compilers)
  "$0" all
  get_from_conda clang clang++ clangxx
  ;;
all)
  get_for_build
  get_packages "${for_demo[@]}" "${for_test[@]}" "${for_lint[@]}" "${for_most_tests[@]}" \
    "${for_other_tests[@]}"
  get_cuda_13
  get_other_toolkits || say "the tests that need those will be skipped"
  "$0" portable || say "the test of the binary tarball will be skipped"
  get_windows_toolkit || say "the tests that need the real nvcc.exe will be skipped"
  [[ -d $toolkits/13.5 ]] || get_toolkit_from_wheels 13.5 || say "the tests that need CUDA 13.5 will be skipped"
  get_torch_releases || say "the tests that need PyTorch will be skipped"
  ;;
*) say "usage: setup.sh build|portable|demo|test|lint|compilers|all" && exit 2 ;;
esac
