/* Stands for one of Thrust's former internal headers. */
#include <nvcc_shim/thrust_details.h>
