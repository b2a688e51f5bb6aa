/* The CUDA samples' helper_functions.h. Its parts are found by search, since the project may have some of them. */
#include <helper_image.h>
#include <helper_string.h>
#include <helper_timer.h>
