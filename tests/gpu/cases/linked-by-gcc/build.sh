#!/bin/sh
set -e
cd "$(dirname "$0")"
nvcc -arch=sm_13 -c ../arch-sm20/main.cu -o main.o
root=$(dirname "$(dirname "$(command -v nvcc)")")
gcc main.o -L"$root/lib64" -lcudart_static -ldl -lrt -lpthread -o app
