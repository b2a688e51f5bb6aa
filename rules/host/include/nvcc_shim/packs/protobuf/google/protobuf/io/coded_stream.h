/* Lets SetTotalBytesLimit take its old second argument, a warning threshold that protobuf ignored long before it
 * removed it. A member cannot be added from outside, so a macro passes the arguments through a filter. */
#pragma GCC system_header
#include_next <google/protobuf/io/coded_stream.h>

#ifndef SetTotalBytesLimit
inline int nvcc_shim_total_bytes_limit(int limit, int /* warning_threshold */ = 0) {
    return limit;
}
#define SetTotalBytesLimit(...) SetTotalBytesLimit(::nvcc_shim_total_bytes_limit(__VA_ARGS__))
#endif
