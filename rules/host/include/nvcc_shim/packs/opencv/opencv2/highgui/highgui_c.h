/* Before OpenCV 4 this header also gave the constants for reading images and video. */
#pragma GCC system_header
#include_next <opencv2/highgui/highgui_c.h>

#if CV_VERSION_MAJOR >= 4
#include <opencv2/imgcodecs/legacy/constants_c.h>
#include <opencv2/videoio/videoio_c.h>
#endif
