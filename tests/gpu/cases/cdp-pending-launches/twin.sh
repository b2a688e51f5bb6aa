#!/bin/sh
# Current code keeps today's limit.
set -e
nvcc -O2 -arch=sm_90 -rdc=true -c main.cu
