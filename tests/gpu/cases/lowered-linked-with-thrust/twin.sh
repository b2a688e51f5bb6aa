#!/bin/sh
# Both files are for a current target.
set -e
nvcc -O2 -dc -arch=sm_90 old.cu main.cu
nvcc -arch=sm_90 -dlink main.o old.o -o linked
