/* Moved to c10. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<ATen/Error.h>)
#include_next <ATen/Error.h>
#else
#include <c10/util/Exception.h>
#endif
