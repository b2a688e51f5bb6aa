// Not <math.h>, whose overloads would change what abs and sqrt do with a float.
#ifndef NVCC_SHIM_GLOBAL_ISNAN_H
#define NVCC_SHIM_GLOBAL_ISNAN_H
#include <cmath>
using std::isinf;
using std::isnan;
#endif
