#!/bin/sh
set -e
cd "$(dirname "$0")"
NVCC_SHIM_GPUS=none nvcc -dc -arch=sm_80 ../cdp-no-rdc/main.cu -o main.o
nvcc -arch=sm_35 -dlink main.o -o link.o
nvcc main.o link.o -o app
