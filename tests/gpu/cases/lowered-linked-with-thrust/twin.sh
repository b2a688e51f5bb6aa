#!/bin/sh
# Both files are for a current target. Without a seed, nvcc names things differently each time.
set -e
nvcc -O2 -dc -arch=sm_90 --frandom-seed=1 old.cu
nvcc -O2 -dc -arch=sm_90 --frandom-seed=2 main.cu
nvcc -arch=sm_90 -dlink main.o old.o -o linked
