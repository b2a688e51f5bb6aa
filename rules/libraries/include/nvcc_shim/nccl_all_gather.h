/* NCCL 1's ncclAllGather took the receiving buffer fourth, where NCCL 2 takes it second. */
#pragma GCC system_header
#include <nccl.h>

#ifdef __cplusplus
inline ncclResult_t ncclAllGather(const void *sent, size_t count, ncclDataType_t type, void *received, ncclComm_t group,
                                  cudaStream_t stream) {
    return ncclAllGather(sent, received, count, type, group, stream);
}
#else
#define NVCC_SHIM_IF_POINTER(value, yes, no)                                                                           \
    __builtin_choose_expr(__builtin_classify_type(value) == __builtin_classify_type((void *)0), yes, no)
#define ncclAllGather(sent, second, third, fourth, group, stream)                                                      \
    ncclAllGather(sent, NVCC_SHIM_IF_POINTER(second, second, fourth), NVCC_SHIM_IF_POINTER(second, third, second),     \
                  NVCC_SHIM_IF_POINTER(second, fourth, third), group, stream)
#endif
