/* Gives Thrust its temporary memory from PyTorch's caching allocator. */
#pragma once

#include <nvcc_shim_torch/thc_general.h>

class THCThrustAllocator {
  public:
    using value_type = char;

    THCThrustAllocator(THCState *) {}

    char *allocate(std::ptrdiff_t size) {
        return static_cast<char *>(THCudaMalloc(nullptr, size));
    }
    void deallocate(char *memory, size_t) {
        THCudaFree(nullptr, memory);
    }
};
