#!/bin/sh
# Current code loads its kernels when it first launches them.
set -e
nvcc -O2 -arch=sm_90 -c main.cu
