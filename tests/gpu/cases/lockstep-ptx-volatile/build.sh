#!/bin/sh
set -e
cd "$(dirname "$0")"
NVCC_SHIM_GPUS=none nvcc -O2 -arch=sm_35 ../lockstep-volatile/main.cu -o app
