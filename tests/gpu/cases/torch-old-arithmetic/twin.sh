#!/bin/sh
# An extension with today's macros keeps today's meanings.
set -e
headers=$("${PYTHON:-python3}" -c 'import torch; print(torch.__path__[0])')/include
sed -E 's/AT_CHECK/TORCH_CHECK/; s/\.data</.data_ptr</; s|torch/extension|ATen/ATen|; /^PYBIND11/,$d' peaks.cpp >twin.cpp
g++ -std=c++20 -I"$headers" -c twin.cpp
