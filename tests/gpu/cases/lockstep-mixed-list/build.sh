#!/bin/sh
set -e
cd "$(dirname "$0")"
nvcc -O2 -gencode arch=compute_35,code=compute_35 -gencode arch=compute_75,code=sm_75 ../lockstep-shuffle/main.cu -o app
