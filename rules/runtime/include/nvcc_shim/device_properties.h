/* Makes cudaGetDeviceProperties fill the fields of device_property_fields.h. */
#if !defined(NVCC_SHIM_DEVICE_PROPERTIES_H) && !defined(__CUDACC_RTC__)
#define NVCC_SHIM_DEVICE_PROPERTIES_H

#ifdef __GNUC__
#pragma GCC system_header /* an extern inline function calls a static one */
#endif

/* Weak, so that a test that brings its own cudaGetDeviceProperties, and no runtime, still links. */
#if defined(__GNUC__) && defined(__ELF__) && !defined(__CUDACC__)
static cudaError_t nvcc_shim_attribute(int *, enum cudaDeviceAttr, int)
    __attribute__((__weakref__("cudaDeviceGetAttribute")));
#define NVCC_SHIM_ASK(value, attribute, device)                                                                        \
    (nvcc_shim_attribute && nvcc_shim_attribute(value, attribute, device) == cudaSuccess)
#else
#define NVCC_SHIM_ASK(value, attribute, device) (cudaDeviceGetAttribute(value, attribute, device) == cudaSuccess)
#endif

enum { NVCC_SHIM_RESTORED_FIELDS = 8, NVCC_SHIM_REMEMBERED_DEVICES = 16 };

/* The driver is slow to answer some of these, which is why they were removed, so each is asked for once. Threads that
 * race store the same word. */
static __inline int nvcc_shim_restored_field(int device, int field) {
    static const enum cudaDeviceAttr attributes[] = {cudaDevAttrClockRate,
                                                     cudaDevAttrMemoryClockRate,
                                                     cudaDevAttrComputeMode,
                                                     cudaDevAttrGpuOverlap,
                                                     cudaDevAttrKernelExecTimeout,
                                                     cudaDevAttrMaxTexture1DLinearWidth,
                                                     cudaDevAttrSingleToDoublePrecisionPerfRatio};
    static volatile int value_plus_one[NVCC_SHIM_REMEMBERED_DEVICES][NVCC_SHIM_RESTORED_FIELDS];
    const int remembered = device >= 0 && device < NVCC_SHIM_REMEMBERED_DEVICES;
    int value = 0;
    if (field == NVCC_SHIM_RESTORED_FIELDS - 1) {
        return 0; /* cooperativeMultiDeviceLaunch: this runtime has no such launch */
    }
    if (remembered && value_plus_one[device][field] != 0) {
        return value_plus_one[device][field] - 1;
    }
    if (NVCC_SHIM_ASK(&value, attributes[field], device) && remembered) {
        value_plus_one[device][field] = value + 1;
    }
    return value;
}

/* The fields are reached by position, since their names may be macros by now. */
static __inline cudaError_t nvcc_shim_fill_properties(cudaError_t status, struct cudaDeviceProp *prop, int device) {
    int field = 0;
    for (; status == cudaSuccess && field < NVCC_SHIM_RESTORED_FIELDS; field++) {
        int *restored =
            (int *)(void *)((char *)prop + offsetof(struct cudaDeviceProp, reserved) + sizeof prop->reserved);
        restored[field] = nvcc_shim_restored_field(device, field);
    }
    return status;
}

#if defined(cudaGetDeviceProperties)
/* The project redirects the call itself. */
#elif defined(__GNUC__) && !defined(NVCC_SHIM_PROPERTIES_BY_ADDRESS)
/* As glibc does for its checked calls: the name, its type and a project's own definition of it stay as they are. */
#ifdef __cplusplus
extern "C" {
#endif
extern cudaError_t nvcc_shim_real_properties(struct cudaDeviceProp *, int) __asm__("cudaGetDeviceProperties");

extern __inline__ __attribute__((__gnu_inline__, __always_inline__)) cudaError_t
cudaGetDeviceProperties(struct cudaDeviceProp *prop, int device) {
    /* clang drops an inline body that calls its own symbol directly. */
    cudaError_t (*volatile real)(struct cudaDeviceProp *, int) = nvcc_shim_real_properties;
    return nvcc_shim_fill_properties(real(prop, device), prop, device);
}
#ifdef __cplusplus
}
#endif
#else
/* Also serves a call through a pointer, which would miss the inline body above. */
static __inline cudaError_t nvcc_shim_get_properties(struct cudaDeviceProp *prop, int device) {
    return nvcc_shim_fill_properties(cudaGetDeviceProperties(prop, device), prop, device);
}
#define cudaGetDeviceProperties nvcc_shim_get_properties
#endif

#endif
