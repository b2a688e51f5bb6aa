#!/bin/sh
# The function returns nothing.
set -e
sed -E 's/^int expect/void expect/' main.cu >twin.cu
nvcc -O2 -arch=sm_90 -c twin.cu
