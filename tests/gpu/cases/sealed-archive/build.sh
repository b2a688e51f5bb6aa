#!/bin/sh
set -e
cd "$(dirname "$0")"
nvcc -c -arch=sm_20 -DPART=first -DSTEP=1 ../sealed-objects/part.cu -o first.o
ar rc libfirst.a first.o
nvcc -lib -DPART=second -DSTEP=2 ../sealed-objects/part.cu -o libsecond.a
nvcc -arch=sm_20 ../sealed-objects/main.cpp -L. -lfirst -lsecond -o app
