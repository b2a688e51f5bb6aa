#!/bin/sh
# The warp sum has its __syncwarp.
set -e
sed -E -f ../synchronise.sed ../hash_insert.h >synchronised.h
sed -E 's|\.\./hash_insert|synchronised|' main.cu >twin.cu
nvcc -O2 -I.. -arch=sm_90 -rdc=true -c twin.cu
