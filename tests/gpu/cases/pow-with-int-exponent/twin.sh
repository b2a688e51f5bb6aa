#!/bin/sh
# Current code keeps today's pow.
set -e
nvcc -O2 -arch=sm_90 -c main.cu
