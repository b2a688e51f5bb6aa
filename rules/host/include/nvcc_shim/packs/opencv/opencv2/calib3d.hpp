/* Before OpenCV 4 this header also gave CV_RANSAC, CV_FM_* and CV_CALIB_*. */
#pragma GCC system_header
#include_next <opencv2/calib3d.hpp>

#if CV_VERSION_MAJOR >= 4
#include <opencv2/calib3d/calib3d_c.h>
#endif
