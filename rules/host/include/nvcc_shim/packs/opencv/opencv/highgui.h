/* OpenCV 4 removed this header, which gathered the ones below. */
#include <opencv2/core/core_c.h>
#include <opencv2/highgui/highgui_c.h>
