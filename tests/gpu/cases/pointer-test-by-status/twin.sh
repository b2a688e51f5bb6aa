#!/bin/sh
# Current code gets today's status.
set -e
nvcc -O2 -arch=sm_90 -c main.cu
