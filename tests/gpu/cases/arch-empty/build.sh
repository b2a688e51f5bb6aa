#!/bin/sh
set -e
cd "$(dirname "$0")"
cc=   # the project's GPU detection came back empty
nvcc -gencode arch="compute_$cc,code=sm_$cc" ../arch-sm20/main.cu -o app
