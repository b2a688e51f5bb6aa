/* OpenCV 4 hides the conversions between its C and C++ types, such as `IplImage image = mat`, behind this switch. */
#pragma GCC system_header
#ifndef CV__ENABLE_C_API_CTORS
#define CV__ENABLE_C_API_CTORS
#endif
#include_next <opencv2/core/types_c.h>
