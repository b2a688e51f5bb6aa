/* Moved to c10. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<THC/THCCachingAllocator.h>)
#include_next <THC/THCCachingAllocator.h>
#else
#include <THC/THCGeneral.h>
#include <c10/cuda/CUDACachingAllocator.h>
#endif
