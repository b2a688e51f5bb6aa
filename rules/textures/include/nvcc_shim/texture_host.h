/* What a C or C++ file sees of texture and surface references. The shim adds the macros below once nvcc has failed
 * without them. It cannot watch a host compiler that runs alone, and C only warns of an undeclared function, so those
 * two always get the harmless part. */
#ifndef __CUDACC__
#if defined(NVCC_SHIM_TEXTURES) || defined(NVCC_SHIM_SURFACES)
#include "texture_fields.h"
#elif !defined(__NVCC__) || !defined(__cplusplus)
#include "texture_api.h"
#endif
#endif
