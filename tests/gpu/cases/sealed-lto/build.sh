#!/bin/sh
set -e
cd "$(dirname "$0")"
cuda=$(nvcc --dryrun -c -x cu /dev/null 2>&1 | sed -n "s/^#. TOP=//p" | tail -1)
nvcc -c -Xcompiler '-O2 -flto=auto -ffat-lto-objects' -DPART=first -DSTEP=1 ../sealed-objects/part.cu -o first.o
nvcc -c -forward-unknown-to-host-compiler -flto -DPART=second -DSTEP=2 ../sealed-objects/part.cu -o second.o
g++ -O2 -flto=auto ../sealed-objects/main.cpp first.o second.o -L"$cuda/lib64" -L"$cuda/lib" -lcudart_static -ldl -lrt -lpthread -o app
