#!/bin/sh
# For a target that the toolkit has, __CUDA_ARCH__ is that target.
set -e
nvcc -O2 -arch=sm_90 -c main.cu
