/* Stands for a header that the toolkit has dropped. What it declared comes with cuda_runtime.h. */
#include <cuda_runtime.h>
