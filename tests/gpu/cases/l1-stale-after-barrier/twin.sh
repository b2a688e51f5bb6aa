#!/bin/sh
# Current code keeps its cached loads.
set -e
nvcc -O2 -arch=sm_90 -c main.cu
