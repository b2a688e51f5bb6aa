#!/bin/sh
set -e
cd "$(dirname "$0")"
nvcc -O2 -arch=sm_35 main.cu toolkit.cu -o app
