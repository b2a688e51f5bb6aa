#!/bin/sh
# The launches of current code are not watched.
set -e
nvcc -O2 -arch=sm_90 -c main.cu
