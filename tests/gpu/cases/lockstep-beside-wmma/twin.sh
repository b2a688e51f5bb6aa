#!/bin/sh
# The warp sum has its __syncwarp.
set -e
sed -E -f ../synchronise.sed ../hash_insert.h >synchronised.h
sed -E 's|\.\./hash_insert|synchronised|' main.cu >twin.cu
nvcc -O2 -I.. -gencode arch=compute_80,code=compute_80 -c twin.cu
