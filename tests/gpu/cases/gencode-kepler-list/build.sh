#!/bin/sh
set -e
cd "$(dirname "$0")"
nvcc -gencode arch=compute_30,code=sm_30 -gencode arch=compute_35,code=sm_35 -gencode "arch=compute_50,code=[sm_50,compute_50]" -gencode "arch=compute_52,code=[sm_52,compute_52]" --compiler-options "-Wall -fPIC" -c ../arch-sm20/main.cu -o main.o
nvcc main.o -o app
