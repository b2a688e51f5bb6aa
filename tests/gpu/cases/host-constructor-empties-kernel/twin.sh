#!/bin/sh
# The constructor is for the device too.
set -e
sed -E 's/Cell\(\) \{\}/__host__ __device__ &/' main.cu >twin.cu
nvcc -O2 -arch=sm_90 -c twin.cu
