/* Removed in PyTorch 1.11. Its tensor and storage API is not restored. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<THC/THC.h>)
#include_next <THC/THC.h>
#else
#include <THC/THCBlas.h>
#include <THC/THCGeneral.h>
#endif
