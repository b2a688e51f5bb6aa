#!/bin/sh
# It calls the generic functions.
set -e
cat >twin.cpp <<'END'
#include <cusparse.h>
int scatter(cusparseHandle_t handle, cusparseSpVecDescr_t row, cusparseDnVecDescr_t dense) {
    return cusparseScatter(handle, row, dense);
}
END
nvcc -c twin.cpp
