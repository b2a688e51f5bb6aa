#!/bin/sh
# Builds nvcc-shim and installs it, or removes it. Needs no root, unless the prefix does.
set -eu

usage() {
  cat <<'END'
usage: ./install.sh [--prefix DIR]                        install DIR/bin/nvcc-shim; DIR is ~/.local by default
       ./install.sh [--prefix DIR] --uninstall [--purge]  remove it; --purge also removes shadow toolkits and the cache
END
}

misuse() {
  printf 'install.sh: %s\n' "$1" >&2
  usage >&2
  exit 2
}

# Prints the shim's folder under the XDG folder $1, which counts only if absolute, or else under ~/$2.
user_folder() {
  case $1 in
  /*) printf '%s/nvcc-shim' "$1" ;;
  *) printf '%s/%s/nvcc-shim' "${HOME:-/nonexistent}" "$2" ;;
  esac
}

prefix=${HOME:+$HOME/.local} action=install purge=false
while [ $# -gt 0 ]; do
  case $1 in
  --prefix)
    [ $# -gt 1 ] || misuse "--prefix needs a folder"
    prefix=$2
    shift
    ;;
  --prefix=*) prefix=${1#*=} ;;
  --uninstall) action=uninstall ;;
  --purge) purge=true ;;
  -h | --help) usage && exit ;;
  *) misuse "unknown argument '$1'" ;;
  esac
  shift
done
case $prefix in
'') misuse "name a folder with --prefix" ;;
/*) ;;
\~ | \~/*) prefix=$HOME${prefix#?} ;;
*) prefix=$PWD/$prefix ;;
esac
[ $purge = false ] || [ $action = uninstall ] || misuse "--purge goes with --uninstall"

cd "$(dirname "$0")"
[ $action = uninstall ] || tests/setup.sh build
# The prefix goes by the environment, where make leaves its text alone.
MAKEFLAGS='' DESTDIR='' PREFIX=$prefix make -s -j"$(nproc)" $action

shadows=$(user_folder "${XDG_DATA_HOME-}" .local/share)
if [ $action = install ]; then
  printf 'Installed %s/bin/nvcc-shim\n' "$prefix"
  case :$PATH: in
  *:"$prefix/bin":*) ;;
  *) printf 'Add %s/bin to PATH, or call it by that path.\n' "$prefix" ;;
  esac
  echo "To build a project: nvcc-shim run -- make"
elif [ $purge = true ]; then
  rm -rf "$shadows/toolkits" "$(user_folder "${XDG_CACHE_HOME-}" .cache)"
  rmdir "$shadows" 2>/dev/null || true
  printf 'Removed nvcc-shim from %s, with its shadow toolkits and cache.\n' "$prefix"
else
  printf 'Removed nvcc-shim from %s\n' "$prefix"
  [ ! -d "$shadows" ] || printf 'Kept %s, since built programs point into it; --purge removes it.\n' "$shadows"
fi
