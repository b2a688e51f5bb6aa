#!/bin/sh
set -e
cd "$(dirname "$0")"
nvcc -arch=sm_35 -rdc=true image.cu kernel.cu main.cu -o app
