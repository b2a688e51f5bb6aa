#!/bin/sh
# For a target that the toolkit has, the branches are the source's own choice.
set -e
nvcc -O2 -arch=sm_90 -c main.cu
