/* Before OpenCV 4 this header also gave CV_CAP_PROP_* and CV_FOURCC. */
#pragma GCC system_header
#include_next <opencv2/videoio.hpp>

#if CV_VERSION_MAJOR >= 4
#include <opencv2/videoio/videoio_c.h>
#endif
