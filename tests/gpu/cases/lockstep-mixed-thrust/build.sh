#!/bin/sh
set -e
cd "$(dirname "$0")"
NVCC_SHIM_DISABLE=lockstep-volatile nvcc -O2 -gencode arch=compute_35,code=compute_35 -gencode arch=compute_75,code=sm_75 ../lockstep-with-thrust/main.cu -o app
