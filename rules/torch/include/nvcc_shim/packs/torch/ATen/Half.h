/* Moved to c10. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<ATen/Half.h>)
#include_next <ATen/Half.h>
#else
#include <c10/util/Half.h>
#endif
