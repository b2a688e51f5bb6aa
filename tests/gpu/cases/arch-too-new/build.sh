#!/bin/sh
set -e
cd "$(dirname "$0")"
nvcc -gencode arch=compute_90,code=sm_90 -gencode arch=compute_120,code=sm_120 -gencode arch=compute_120,code=compute_120 ../arch-sm20/main.cu -o app
