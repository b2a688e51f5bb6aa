#!/bin/sh
# Current code keeps TF32.
set -e
nvcc -O2 -arch=sm_90 -c main.cu
