/* Removed in PyTorch 1.11. Its tensor and storage API is not restored. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<TH/TH.h>)
#include_next <TH/TH.h>
#else
#include <TH/THBlas.h>
#include <TH/THGeneral.h>
#endif
