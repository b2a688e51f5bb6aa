#!/bin/sh
# It keeps its values in halves.
set -e
sed -E 's/unsigned short \*bits/half *bits/; s/, \*bits = 0;/; half *bits = 0;/' main.cu >twin.cu
nvcc -O2 -arch=sm_90 -c twin.cu
