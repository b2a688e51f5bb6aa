#!/bin/sh
# Current code adds in the input's type.
set -e
nvcc -O2 -arch=sm_90 -c main.cu
