/* Before OpenCV 4 this header also gave CV_BGR2GRAY, CV_INTER_*, CV_AA, IplImage and the C functions. */
#pragma GCC system_header
#include_next <opencv2/imgproc.hpp>

#if CV_VERSION_MAJOR >= 4
#include <opencv2/imgproc/imgproc_c.h>
#endif
