#!/bin/sh
# Current code knows that its input is overwritten, and gets no copy.
set -e
nvcc -O2 -arch=sm_90 -c main.cu
