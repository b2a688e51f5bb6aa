#!/bin/sh
set -e
cd "$(dirname "$0")"
cuda=$(nvcc --dryrun -c -x cu /dev/null 2>&1 | sed -n "s/^#. TOP=//p" | tail -1)
nvcc -c -DPART=first -DSTEP=1 part.cu -o first.o
NVCC_SHIM_GPUS=none nvcc -c -DPART=second -DSTEP=2 part.cu -o second.o
g++ main.cpp first.o second.o -L"$cuda/lib64" -L"$cuda/lib" -lcudart_static -ldl -lrt -lpthread -o app
