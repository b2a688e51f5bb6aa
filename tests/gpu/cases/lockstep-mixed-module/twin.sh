#!/bin/sh
# The warp sum has its __syncwarp.
set -e
sed -E -f ../synchronise.sed main.cu >twin.cu
nvcc -O2 -arch=sm_90 -c twin.cu
