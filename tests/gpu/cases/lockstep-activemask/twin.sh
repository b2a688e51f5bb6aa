#!/bin/sh
# The shuffles name the lanes that must take part.
set -e
sed -E 's/__activemask\(\)/0xffffffff/' main.cu >twin.cu
nvcc -O2 -arch=sm_90 -c twin.cu
