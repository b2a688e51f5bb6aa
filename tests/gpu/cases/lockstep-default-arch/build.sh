#!/bin/sh
set -e
cd "$(dirname "$0")"
nvcc -O -DNDEBUG ../lockstep-volatile/main.cu -o app
