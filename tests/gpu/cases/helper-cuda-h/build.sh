#!/bin/sh
set -e
cd "$(dirname "$0")"
nvcc -I/usr/local/cuda/samples/common/inc main.cu -lcuda -o app
