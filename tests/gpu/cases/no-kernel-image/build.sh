#!/bin/sh
set -e
cd "$(dirname "$0")"
nvcc -O3 -gencode=arch=compute_75,code=sm_75 ../arch-sm20/main.cu -o app
