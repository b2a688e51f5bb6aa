#!/bin/sh
set -e
cd "$(dirname "$0")"
NVCC_SHIM_GPUS=none nvcc -O2 -arch=compute_30 ../lockstep-shuffle/main.cu -o app
