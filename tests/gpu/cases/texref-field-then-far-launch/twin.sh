#!/bin/sh
# A launch by address in current code is left alone.
set -e
nvcc -arch=sm_90 -c launch.cu
