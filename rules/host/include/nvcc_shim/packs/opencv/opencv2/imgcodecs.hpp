/* Before OpenCV 4 this header also gave CV_LOAD_IMAGE_* and CV_IMWRITE_*. */
#pragma GCC system_header
#include_next <opencv2/imgcodecs.hpp>

#if CV_VERSION_MAJOR >= 4
#include <opencv2/imgcodecs/legacy/constants_c.h>
#endif
