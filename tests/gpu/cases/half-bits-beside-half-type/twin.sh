#!/bin/sh
# It asks for the bits by name.
set -e
sed -E 's/__float2half_rn\((.*)\);/__half_as_ushort(__float2half_rn(\1));/; s/__half2float\((.*)\);/__half2float(__ushort_as_half(\1));/' main.cu >twin.cu
nvcc -O2 -arch=sm_90 -c twin.cu
