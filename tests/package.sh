#!/usr/bin/env bash
# Makes a source tarball, a binary tarball or a Debian package in FOLDER, and prints its path. Called by `make dist` and `make deb`.
#
# usage: package.sh source|binary|deb VERSION FOLDER
set -euo pipefail
version=$2 folder=$3
umask 022
mkdir -p "$folder"

make_tarball() {
  local name=nvcc-shim-$version
  tar --create --gzip --file "$folder/$name.tar.gz" --transform "s,^,$name/,S" --sort=name --owner=0 --group=0 \
    Makefile README.md install.sh .ci .clang-format .clang-tidy .shellcheckrc docs probe rules tests wrapper
  echo "$folder/$name.tar.gz"
}

# Linked against the C library of Rocky Linux 8, the program starts there and on everything later.
make_binary_tarball() {
  local name sysroot toolkits=${TEST_TOOLKITS:-$PWD/build/toolkits}
  name=nvcc-shim-$version-linux-$(uname -m)
  tests/setup.sh portable
  sysroot=$(echo "$toolkits"/glibc2.28/*-conda-linux-gnu/sysroot)
  DESTDIR=$work PREFIX=/$name make -s -j"$(nproc)" install BUILD="$folder/portable" CFLAGS=-O2 \
    CPPFLAGS="--sysroot=$sysroot" LDFLAGS="-s --sysroot=$sysroot -B$sysroot/usr/lib64 -L$sysroot/usr/lib64 -L$sysroot/lib64"
  tar --create --gzip --file "$folder/$name.tar.gz" --sort=name --owner=0 --group=0 --directory "$work" "$name"
  echo "$folder/$name.tar.gz"
}

make_deb() {
  local root=$work/debian/nvcc-shim architecture libraries
  architecture=$(dpkg --print-architecture)
  DESTDIR=$root PREFIX=/usr make -s install
  strip "$root/usr/bin/nvcc-shim"
  gzip -9n "$root"/usr/share/man/man?/*
  # Debian's zsh looks here, and not in site-functions.
  mv "$root"/usr/share/zsh/{site-functions,vendor-completions}
  # dpkg-shlibdeps runs only in a tree that has this file.
  : >"$work/debian/control"
  mkdir "$root/DEBIAN"
  libraries=$(cd "$work" && dpkg-shlibdeps -O debian/nvcc-shim/usr/bin/nvcc-shim)
  cat >"$root/DEBIAN/control" <<END
Package: nvcc-shim
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-Local build} <${DEBEMAIL:-root@localhost}>
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${libraries#*=}
Suggests: nvidia-cuda-toolkit
Section: devel
Priority: optional
Description: builds old CUDA code with today's toolkit
 A drop-in nvcc that repairs architectures, options and removed APIs, so that
 unmodified code builds with the installed toolkit and runs on the local GPU.
END
  dpkg-deb --root-owner-group --build "$root" "$folder/nvcc-shim_${version}_$architecture.deb" >/dev/null
  echo "$folder/nvcc-shim_${version}_$architecture.deb"
}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
case $1 in
source) make_tarball ;;
binary) make_binary_tarball ;;
deb) make_deb ;;
esac
