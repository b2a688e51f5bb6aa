#!/bin/sh
# The member x is the low half.
set -e
sed -E 's/= pair.x;/= __half_as_ushort(pair.x);/' main.cu >twin.cu
nvcc -O2 -arch=sm_90 -c twin.cu
