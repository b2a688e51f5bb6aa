#!/bin/sh
# The function returns nothing.
set -e
sed -E 's/int prepare/void prepare/' main.cu >twin.cu
nvcc -O2 -w -arch=sm_90 -c twin.cu
