/* Enumerators that left cuda.h. They stand outside their enums, where new values would upset -Wswitch. The driver
 * refuses to compile for these targets, but old code still names them in its tables. */
#if !defined(NVCC_SHIM_DRIVER_ENUMS_H) && !defined(NVCC_SHIM_HIDE_OLD_NAMES)
#define NVCC_SHIM_DRIVER_ENUMS_H

#ifdef __cplusplus
#define NVCC_SHIM_ENUMERATOR(type, name, value) static const type name = static_cast<type>(value)
#else
#define NVCC_SHIM_ENUMERATOR(type, name, value) enum { name = (value) }
#endif

#ifdef __GNUC__
#pragma GCC system_header /* most programs use none of them */
#endif

#ifndef CU_TARGET_COMPUTE_10
NVCC_SHIM_ENUMERATOR(CUjit_target, CU_TARGET_COMPUTE_10, 10);
#endif
#ifndef CU_TARGET_COMPUTE_11
NVCC_SHIM_ENUMERATOR(CUjit_target, CU_TARGET_COMPUTE_11, 11);
#endif
#ifndef CU_TARGET_COMPUTE_12
NVCC_SHIM_ENUMERATOR(CUjit_target, CU_TARGET_COMPUTE_12, 12);
#endif
#ifndef CU_TARGET_COMPUTE_13
NVCC_SHIM_ENUMERATOR(CUjit_target, CU_TARGET_COMPUTE_13, 13);
#endif
#ifndef CU_TARGET_COMPUTE_20
NVCC_SHIM_ENUMERATOR(CUjit_target, CU_TARGET_COMPUTE_20, 20);
#endif
#ifndef CU_TARGET_COMPUTE_21
NVCC_SHIM_ENUMERATOR(CUjit_target, CU_TARGET_COMPUTE_21, 21);
#endif
#ifndef CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS
NVCC_SHIM_ENUMERATOR(CUdevice_attribute, CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS, 92);
#endif

#endif
