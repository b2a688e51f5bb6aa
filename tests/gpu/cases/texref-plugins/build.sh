#!/bin/sh
set -e
cd "$(dirname "$0")"
for first in 1 2; do
    nvcc -Xcompiler -fPIC -DFIRST=$first -shared plugin.cu -o plugin$first.so
done
# shellcheck disable=SC2016 # $ORIGIN is for the loader
g++ main.cpp -ldl -Wl,-rpath,'$ORIGIN' -o app
