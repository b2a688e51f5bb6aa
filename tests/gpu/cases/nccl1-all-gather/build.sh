#!/bin/sh
set -e
cd "$(dirname "$0")"
echo '#include <nccl.h>' | nvcc -x c++ -E - >/dev/null || { echo "SKIP: needs NCCL" && exit 77; }
nvcc -arch=sm_75 main.cu -lnccl -o app
