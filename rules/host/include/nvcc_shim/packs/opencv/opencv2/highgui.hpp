/* Before OpenCV 4 this header also gave CV_WINDOW_*, CV_EVENT_* and the C functions. */
#pragma GCC system_header
#include_next <opencv2/highgui.hpp>

#if CV_VERSION_MAJOR >= 4
#include <opencv2/highgui/highgui_c.h>
#endif
