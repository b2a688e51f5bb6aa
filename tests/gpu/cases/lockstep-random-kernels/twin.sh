#!/bin/sh
# The warps meet before each statement that reads shared memory.
set -e
./generate.py 20 1 | sed -E 's/ s\[([^]]*)\] \+= (s\[[^]]*\]);/ { int next = \2; __syncwarp(); s[\1] += next; __syncwarp(); }/; s/^ *s\[.*\] = .*;/& __syncwarp();/' >twin.cu
nvcc -O2 -arch=sm_90 -c twin.cu
