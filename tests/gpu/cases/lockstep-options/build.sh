#!/bin/sh
set -e
cd "$(dirname "$0")"
nvcc -G -t2 --keep -Werror all-warnings -Xcompiler -Wall,-Werror -arch=sm_35 ../lockstep-shuffle/main.cu -o app
