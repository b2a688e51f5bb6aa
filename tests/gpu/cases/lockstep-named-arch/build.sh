#!/bin/sh
set -e
cd "$(dirname "$0")"
nvcc -O -DNDEBUG -arch=sm_75 ../lockstep-volatile/main.cu -o app
