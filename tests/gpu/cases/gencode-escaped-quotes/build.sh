#!/bin/sh
set -e
cd "$(dirname "$0")"
nvcc -O2 -gencode=arch=compute_20,code=\"sm_21,compute_20\" -gencode=arch=compute_35,code=\"sm_35,compute_35\" --maxrregcount=80 -o app ../arch-sm20/main.cu
