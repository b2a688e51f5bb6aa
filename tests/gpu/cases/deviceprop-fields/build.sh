#!/bin/sh
set -e
cd "$(dirname "$0")"
toolkit=$(dirname "$(command -v nvcc)")/..
gcc -I"$toolkit/include" -c host.c
nvcc -O2 main.cu pointer.cu host.o -o app
