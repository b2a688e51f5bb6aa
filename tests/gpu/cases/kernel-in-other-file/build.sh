#!/bin/sh
set -e
cd "$(dirname "$0")"
nvcc -c template.cu
nvcc -shared -cudart shared -Xcompiler -fPIC library.cu -o libkernel.so
nvcc main.cu template.o -L. -lkernel -Xlinker -rpath,"$PWD" -cudart shared -o app
