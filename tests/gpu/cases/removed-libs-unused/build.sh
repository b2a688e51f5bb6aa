#!/bin/sh
set -e
cd "$(dirname "$0")"
nvcc ../arch-sm20/main.cu -lcublas_device -lnppi -o app
