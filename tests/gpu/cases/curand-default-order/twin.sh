#!/bin/sh
# Current code keeps today's numbers.
set -e
nvcc -O2 -arch=sm_90 -c main.cu
