#!/bin/sh
set -e
cd "$(dirname "$0")"
nvcc -O2 -dc -arch=sm_35 ../lockstep-volatile/main.cu -o main.o
nvcc main.o -o app
