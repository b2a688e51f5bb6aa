/* The calls that took a device variable or a kernel by its name until CUDA 5.0. */
#if !defined(NVCC_SHIM_SYMBOL_NAMES_H) && !defined(__CUDACC_RTC__)
#define NVCC_SHIM_SYMBOL_NAMES_H
#pragma GCC system_header

#include "symbol_lookup.h"

#ifdef __cplusplus
extern "C++" {

namespace nvcc_shim {
template <class Pointee> struct if_text {};
template <> struct if_text<char> { typedef cudaError_t status; };
template <> struct if_text<const char> : if_text<char> {};
} // namespace nvcc_shim

#define NVCC_SHIM_LIST(...) __VA_ARGS__

/* One form for arrays and one for pointers, each a closer match than the toolkit's template. */
#define NVCC_SHIM_BY_NAME(call, before, after, arguments)                                                              \
    template <size_t Size>                                                                                             \
    static inline cudaError_t call(NVCC_SHIM_LIST before const char(&name)[Size] NVCC_SHIM_LIST after) {               \
        const void *symbol = nvcc_shim_variable_named(name, name);                                                     \
        return call arguments;                                                                                         \
    }                                                                                                                  \
    template <class Char>                                                                                              \
    static inline typename nvcc_shim::if_text<Char>::status call(                                                      \
        NVCC_SHIM_LIST before Char *const &name NVCC_SHIM_LIST after) {                                                \
        const void *symbol = nvcc_shim_variable_named(name, &name);                                                    \
        return call arguments;                                                                                         \
    }

NVCC_SHIM_BY_NAME(cudaMemcpyToSymbol, (),
                  (, const void *from, size_t count, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice),
                  (symbol, from, count, offset, kind))
NVCC_SHIM_BY_NAME(cudaMemcpyFromSymbol, (void *to, ),
                  (, size_t count, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyDeviceToHost),
                  (to, symbol, count, offset, kind))
NVCC_SHIM_BY_NAME(cudaMemcpyToSymbolAsync, (),
                  (, const void *from, size_t count, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice,
                   cudaStream_t stream = 0),
                  (symbol, from, count, offset, kind, stream))
NVCC_SHIM_BY_NAME(cudaMemcpyFromSymbolAsync, (void *to, ),
                  (, size_t count, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyDeviceToHost,
                   cudaStream_t stream = 0),
                  (to, symbol, count, offset, kind, stream))
NVCC_SHIM_BY_NAME(cudaGetSymbolAddress, (void **address, ), (), (address, symbol))
NVCC_SHIM_BY_NAME(cudaGetSymbolSize, (size_t * size, ), (), (size, symbol))

static inline cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *attributes, const char *name) {
    return cudaFuncGetAttributes(attributes, nvcc_shim_kernel_named(name));
}

static inline cudaError_t cudaFuncSetCacheConfig(const char *name, cudaFuncCache config) {
    return cudaFuncSetCacheConfig(nvcc_shim_kernel_named(name), config);
}
}

/* nvcc's start-up code gives the runtime each variable's name, which is there even in a stripped program. An
 * inline-only definition takes those calls, while the function's address is still the runtime's. */
#if defined(NVCC_SHIM_SYMBOL_NAMES) && defined(__CUDACC__) && !defined(__CUDA_ARCH__)
#define NVCC_SHIM_NOTE_REGISTERED(call, parameters, arguments, kind)                                                   \
    extern inline __attribute__((gnu_inline, always_inline)) void call parameters {                                    \
        void(*volatile in_runtime) parameters = call;                                                                  \
        nvcc_shim_note_symbol(name, kind, address);                                                                    \
        in_runtime arguments;                                                                                          \
    }

extern "C" {
NVCC_SHIM_NOTE_REGISTERED(__cudaRegisterVar,
                          (void **module, char *address, char *device, const char *name, int external, size_t size,
                           int constant, int global),
                          (module, address, device, name, external, size, constant, global), NVCC_SHIM_VARIABLE)
NVCC_SHIM_NOTE_REGISTERED(__cudaRegisterFunction,
                          (void **module, const char *address, char *device, const char *name, int limit, uint3 *thread,
                           uint3 *block, dim3 *threads, dim3 *blocks, int *warp),
                          (module, address, device, name, limit, thread, block, threads, blocks, warp),
                          NVCC_SHIM_KERNEL)
}
#endif

#elif !defined(__CUDART_API_PER_THREAD_DEFAULT_STREAM)

#define NVCC_SHIM_IF_TEXT(argument, lookup)                                                                            \
    __extension__({                                                                                                    \
        const void *nvcc_shim_given = (argument);                                                                      \
        _Generic((argument), char * : 1, const char * : 1, default : 0) ? lookup : nvcc_shim_given;                    \
    })
#define NVCC_SHIM_VARIABLE_OF(symbol)                                                                                  \
    NVCC_SHIM_IF_TEXT(symbol, nvcc_shim_variable_named(nvcc_shim_given, nvcc_shim_given))
#define NVCC_SHIM_KERNEL_OF(kernel) NVCC_SHIM_IF_TEXT(kernel, nvcc_shim_kernel_named(nvcc_shim_given))

#define cudaMemcpyToSymbol(symbol, ...) cudaMemcpyToSymbol(NVCC_SHIM_VARIABLE_OF(symbol), __VA_ARGS__)
#define cudaMemcpyToSymbolAsync(symbol, ...) cudaMemcpyToSymbolAsync(NVCC_SHIM_VARIABLE_OF(symbol), __VA_ARGS__)
#define cudaMemcpyFromSymbol(to, symbol, ...) cudaMemcpyFromSymbol(to, NVCC_SHIM_VARIABLE_OF(symbol), __VA_ARGS__)
#define cudaMemcpyFromSymbolAsync(to, symbol, ...)                                                                     \
    cudaMemcpyFromSymbolAsync(to, NVCC_SHIM_VARIABLE_OF(symbol), __VA_ARGS__)
#define cudaGetSymbolAddress(address, symbol) cudaGetSymbolAddress(address, NVCC_SHIM_VARIABLE_OF(symbol))
#define cudaGetSymbolSize(size, symbol) cudaGetSymbolSize(size, NVCC_SHIM_VARIABLE_OF(symbol))
#define cudaFuncGetAttributes(attributes, kernel) cudaFuncGetAttributes(attributes, NVCC_SHIM_KERNEL_OF(kernel))
#define cudaFuncSetCacheConfig(kernel, config) cudaFuncSetCacheConfig(NVCC_SHIM_KERNEL_OF(kernel), config)

#endif

#endif
