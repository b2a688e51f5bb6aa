#!/bin/sh
set -e
cd "$(dirname "$0")"
cuda=$(nvcc --dryrun -c -x cu /dev/null 2>&1 | sed -n "s/^#. TOP=//p" | tail -1)
nvcc -c -Xcompiler -fPIC -DPART=first -DSTEP=1 ../sealed-objects/part.cu -o first.o
nvcc -c -Xcompiler -fPIC -DPART=second -DSTEP=2 ../sealed-objects/part.cu -o second.o
g++ -shared -Wl,--no-undefined first.o second.o -L"$cuda/lib64" -L"$cuda/lib" -lcudart_static -ldl -lrt -lpthread -o libparts.so
g++ ../sealed-objects/main.cpp -L. -lparts -Wl,-rpath,\$ORIGIN -o app
