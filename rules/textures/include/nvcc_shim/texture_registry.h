// Which references the program has, and what each is bound to in each context. nvcc still registers every reference as
// the program starts, by calling two functions that the runtime no longer has; they are defined here.
#ifndef NVCC_SHIM_TEXTURE_REGISTRY_H
#define NVCC_SHIM_TEXTURE_REGISTRY_H
#pragma GCC system_header

#include <stdlib.h>
#include "texture_fields.h"
#include "texture_driver.h"

// <sched.h> would take names such as `clone` from the user's code.
extern "C" int nvcc_shim_yield() __asm__("sched_yield");

namespace nvcc_shim {
namespace references {

struct Context {
    void *handle;
    unsigned long long id; // changes when the device is reset
};

// One reference in one context.
struct Binding {
    Binding *next;
    Context context;
    void *handle;     // the driver's reference; null if no kernel uses it and the compiler dropped it
    size_t alignment; // that the device wants of a texture's address
    bool bound, to_array;
    size_t offset;
    Format format;
    bool sampler_sent;
    textureReference sampler; // the fields as the driver has them
};

enum Kind { ElementTexture, NormalizedTexture, Surface };

struct Reference {
    Reference *next;
    const void *variable;
    const char *device_name, *source_name;
    Kind kind;
    int axes;                                     // whose address mode counts
    cudaError_t (*find_kernel)(cudaFunction_t *); // any kernel of the module that holds the reference
    Binding *bindings;
};

struct Registry {
    int locked;
    Reference *references;
    Driver driver;
};

// One for the process, since a library may hand its references to another. Rename it when a struct above changes.
__attribute__((weak, visibility("default"))) Registry registry_v1;

static inline Registry &lock() {
    while (__sync_lock_test_and_set(&registry_v1.locked, 1))
        nvcc_shim_yield();
    return registry_v1;
}

static inline void unlock() {
    __sync_lock_release(&registry_v1.locked);
}

// The runtime does not say which module a file's device code is in, but the driver says so of a kernel.
static __global__ void module_marker() {}

static inline cudaError_t find_marker(cudaFunction_t *kernel) {
    return cudaGetFuncBySymbol(kernel, (const void *)module_marker);
}

static inline void add_reference(const void *variable, const void *device_name, const char *source_name, Kind kind,
                                 int type) {
    Reference *reference = (Reference *)calloc(1, sizeof(Reference));
    if (!reference)
        return; // binding it will fail
    reference->variable = variable;
    reference->device_name = (const char *)device_name;
    reference->source_name = source_name;
    reference->kind = kind;
    reference->axes = type < 3 ? type : 3;
    reference->find_kernel = find_marker;
    Registry &registry = lock();
    reference->next = registry.references;
    registry.references = reference;
    unlock();
}

// A library takes its references with it when it is unloaded.
__attribute__((destructor)) static void remove_references_of_this_file() {
    Reference **link = &lock().references;
    while (Reference *reference = *link) {
        if (reference->find_kernel != find_marker) {
            link = &reference->next;
            continue;
        }
        while (Binding *binding = reference->bindings) {
            reference->bindings = binding->next;
            free(binding);
        }
        *link = reference->next;
        free(reference);
    }
    unlock();
}

// Everything below is called with the lock held.

static inline Reference *find_reference(const void *variable, bool is_surface) {
    Reference *reference = registry_v1.references;
    while (reference && (reference->variable != variable || (reference->kind == Surface) != is_surface))
        reference = reference->next;
    return reference;
}

static inline cudaError_t current_context(Context &context) {
    Driver &driver = registry_v1.driver;
    NVCC_SHIM_TRY(load(driver));
    NVCC_SHIM_TRY(driver.current_context(&context.handle));
    if (context.handle && driver.context_id(context.handle, &context.id) == cudaSuccess)
        return cudaSuccess;
    // This thread has not used the device yet, or has reset it.
    int device;
    NVCC_SHIM_TRY(cudaGetDevice(&device));
    NVCC_SHIM_TRY(cudaSetDevice(device));
    NVCC_SHIM_TRY(driver.current_context(&context.handle));
    return driver.context_id(context.handle, &context.id);
}

static inline cudaError_t start_binding(const Reference &reference, const Context &context, Binding &binding) {
    const Driver &driver = registry_v1.driver;
    cudaFunction_t kernel;
    void *module, *handle = 0;
    int device, alignment;
    NVCC_SHIM_TRY(reference.find_kernel(&kernel));
    NVCC_SHIM_TRY(driver.module_of(&module, kernel));
    NVCC_SHIM_TRY(cudaGetDevice(&device));
    NVCC_SHIM_TRY(cudaDeviceGetAttribute(&alignment, cudaDevAttrTextureAlignment, device));
    const cudaError_t found =
        (reference.kind == Surface ? driver.find_surface : driver.find_texture)(&handle, module, reference.device_name);
    if (found != cudaSuccess && found != cudaErrorSymbolNotFound)
        return found;
    binding.context = context;
    binding.handle = found == cudaSuccess ? handle : 0;
    binding.alignment = (size_t)alignment;
    binding.bound = binding.sampler_sent = false;
    return cudaSuccess;
}

// The reference's state in the calling thread's context, made on first use.
static inline cudaError_t find_binding(Reference &reference, Binding *&binding) {
    Context context;
    NVCC_SHIM_TRY(current_context(context));
    for (binding = reference.bindings; binding; binding = binding->next)
        if (binding->context.handle == context.handle)
            return binding->context.id == context.id ? cudaSuccess : start_binding(reference, context, *binding);
    binding = (Binding *)calloc(1, sizeof(Binding));
    if (!binding)
        return cudaErrorMemoryAllocation;
    const cudaError_t error = start_binding(reference, context, *binding);
    if (error != cudaSuccess) {
        free(binding);
        return error;
    }
    binding->next = reference.bindings;
    reference.bindings = binding;
    return cudaSuccess;
}

} // namespace references
} // namespace nvcc_shim

// Static, so that each file's references are tied to that file's module.
extern "C" {
static inline void __cudaRegisterTexture(void **, const textureReference *variable, const void **device_name,
                                         const char *source_name, int type, int normalized_read, int) {
    using namespace nvcc_shim::references;
    add_reference(variable, device_name, source_name, normalized_read ? NormalizedTexture : ElementTexture, type);
}

static inline void __cudaRegisterSurface(void **, const surfaceReference *variable, const void **device_name,
                                         const char *source_name, int type, int) {
    nvcc_shim::references::add_reference(variable, device_name, source_name, nvcc_shim::references::Surface, type);
}
}
#endif
