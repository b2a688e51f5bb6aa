/* Removed in PyTorch 1.11. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<THC/THCGeneral.hpp>)
#include_next <THC/THCGeneral.hpp>
#else
#include <THC/THCGeneral.h>
#endif
