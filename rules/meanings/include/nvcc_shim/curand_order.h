/* Gives cuRAND's MRG32k3a and MTGP32 the order of numbers that they had before CUDA 11.0. */
#ifndef NVCC_SHIM_CURAND_ORDER_H
#define NVCC_SHIM_CURAND_ORDER_H
#pragma GCC system_header
#include <nvcc_shim/taken_calls.h>

#ifdef __cplusplus
extern "C" {
#endif

#define NVCC_SHIM_CREATE_IN_OLD_ORDER(create)                                                                          \
    NVCC_SHIM_TAKE(curandStatus_t, create, (curandGenerator_t * generator, curandRngType_t type)) {                    \
        const curandStatus_t status = NVCC_SHIM_REAL(create)(generator, type);                                         \
        return status == CURAND_STATUS_SUCCESS &&                                                                      \
                       (type == CURAND_RNG_PSEUDO_MRG32K3A || type == CURAND_RNG_PSEUDO_MTGP32)                        \
                   ? curandSetGeneratorOrdering(*generator, CURAND_ORDERING_PSEUDO_LEGACY)                             \
                   : status;                                                                                           \
    }

NVCC_SHIM_CREATE_IN_OLD_ORDER(curandCreateGenerator)
NVCC_SHIM_CREATE_IN_OLD_ORDER(curandCreateGeneratorHost)

#ifdef __cplusplus
}
#endif
#endif
