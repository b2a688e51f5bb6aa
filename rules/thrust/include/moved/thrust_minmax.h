/* thrust::min and thrust::max moved. */
#include <thrust/extrema.h>
