#!/bin/sh
set -e
cd "$(dirname "$0")"
cuda=$(nvcc --dryrun -c -x cu /dev/null 2>&1 | sed -n "s/^#. TOP=//p" | tail -1)
nvcc -O2 -arch=sm_75 -c main.cu
g++ main.o -L"$cuda/lib64" -L"$cuda/lib" -lcudart_static -ldl -lrt -lpthread -o app
