/* Device memory for a call's buffers and copies. */
#pragma GCC system_header

enum {
    NVCC_SHIM_SPARSE_MOST_DEVICES = 64,
    NVCC_SHIM_SPARSE_BUFFERS = 16,
    NVCC_SHIM_SPARSE_BUFFER_BYTES = 512 << 10,
    NVCC_SHIM_SPARSE_CHECKED_BITS = 8
};

typedef struct {
    uint64_t owner;
    void *memory;
    int borrowed;
} nvcc_shim_sparse_buffer;

typedef struct {
    void *pools[NVCC_SHIM_SPARSE_MOST_DEVICES], *kernels;
    nvcc_shim_sparse_buffer buffers[NVCC_SHIM_SPARSE_BUFFERS];
    uint64_t checked_counts[1 << NVCC_SHIM_SPARSE_CHECKED_BITS];
} nvcc_shim_sparse_shared;
NVCC_SHIM_PROGRAM_STATE(nvcc_shim_sparse_shared, nvcc_shim_sparse_state)

/* Stores a shared object unless another thread was first, and says whether it did. */
NVCC_SHIM_HELPER int nvcc_shim_sparse_publish(void **place, void *object) {
    void *none = 0;
    return __atomic_compare_exchange_n(place, &none, object, 0, __ATOMIC_RELEASE, __ATOMIC_RELAXED);
}

/* The device's default pool gives its memory back at each synchronisation, and its settings are the program's. Null
 * if the device has no pools. */
NVCC_SHIM_HELPER void *nvcc_shim_sparse_pool(int device) {
    void **place = &nvcc_shim_sparse_state()->pools[device], *pool = __atomic_load_n(place, __ATOMIC_ACQUIRE);
    uint64_t kept_bytes = 256 << 20;
    struct cudaMemPoolProps properties;
    if (pool)
        return pool;
    __builtin_memset(&properties, 0, sizeof properties);
    properties.allocType = cudaMemAllocationTypePinned;
    properties.location.type = cudaMemLocationTypeDevice;
    properties.location.id = device;
    if (NVCC_SHIM_DRIVER(create_pool, (&pool, &properties)))
        return 0;
    (void)NVCC_SHIM_DRIVER(set_pool_attribute, (pool, cudaMemPoolAttrReleaseThreshold, &kept_bytes));
    if (!nvcc_shim_sparse_publish(place, pool))
        (void)NVCC_SHIM_DRIVER(destroy_pool, (pool));
    return __atomic_load_n(place, __ATOMIC_ACQUIRE);
}

/* The buffer of the call's stream, while there are buffers left. Ids, unlike handles, never come again. */
NVCC_SHIM_HELPER nvcc_shim_sparse_buffer *nvcc_shim_sparse_stream_buffer(const nvcc_shim_sparse *call) {
    nvcc_shim_sparse_buffer *buffer = nvcc_shim_sparse_state()->buffers;
    uint64_t context = 0, stream = 0, wanted;
    int capturing = 0, left;
    if (NVCC_SHIM_DRIVER(is_capturing, (call->stream, &capturing)) || capturing ||
        NVCC_SHIM_DRIVER(get_context_id, (0, &context)) || NVCC_SHIM_DRIVER(get_stream_id, (call->stream, &stream)))
        return 0;
    wanted = (context + 1) << 40 ^ stream;
    for (left = NVCC_SHIM_SPARSE_BUFFERS; left; left--, buffer++) {
        uint64_t owner = 0;
        if (__atomic_compare_exchange_n(&buffer->owner, &owner, wanted, 0, __ATOMIC_RELAXED, __ATOMIC_RELAXED) ||
            owner == wanted)
            return buffer;
    }
    return 0;
}

/* Taking memory from a pool and giving it back keeps the GPU busy for over a microsecond, which a loop of products
 * feels. Calls on one stream run in turn, so they can share a buffer. Null if it is not to be had. */
NVCC_SHIM_HELPER void *nvcc_shim_sparse_borrow(nvcc_shim_sparse *call, void *pool) {
    nvcc_shim_sparse_buffer *buffer = nvcc_shim_sparse_stream_buffer(call);
    if (!buffer || __atomic_exchange_n(&buffer->borrowed, 1, __ATOMIC_ACQUIRE))
        return 0;
    nvcc_shim_sparse_hold(call, NVCC_SHIM_SPARSE_BORROWED, &buffer->borrowed);
    if (!buffer->memory)
        NVCC_SHIM_SPARSE_DRIVER(call, allocate_in_order,
                                (&buffer->memory, NVCC_SHIM_SPARSE_BUFFER_BYTES, pool, call->stream));
    return buffer->memory;
}

/* Device memory for the work that this call puts on its stream. Even 0 bytes have an address. */
NVCC_SHIM_HELPER void *nvcc_shim_sparse_scratch(nvcc_shim_sparse *call, size_t bytes) {
    const int may_pool = !call->status && call->device < NVCC_SHIM_SPARSE_MOST_DEVICES;
    void *pool = may_pool ? nvcc_shim_sparse_pool(call->device) : 0;
    void *memory = pool && bytes <= NVCC_SHIM_SPARSE_BUFFER_BYTES ? nvcc_shim_sparse_borrow(call, pool) : 0;
    if (memory)
        return memory;
    if (pool)
        NVCC_SHIM_SPARSE_DRIVER(call, allocate_in_order, (&memory, bytes ? bytes : 1, pool, call->stream));
    else
        NVCC_SHIM_SPARSE_DRIVER(call, allocate, (&memory, bytes ? bytes : 1));
    return nvcc_shim_sparse_hold(call, pool ? NVCC_SHIM_SPARSE_POOLED : NVCC_SHIM_SPARSE_ALLOCATED, memory);
}

NVCC_SHIM_HELPER int *nvcc_shim_sparse_ints(nvcc_shim_sparse *call, size_t count) {
    return (int *)nvcc_shim_sparse_scratch(call, count * sizeof(int));
}

NVCC_SHIM_HELPER void nvcc_shim_sparse_copy(nvcc_shim_sparse *call, void *to, const void *from, size_t bytes) {
    if (bytes)
        NVCC_SHIM_SPARSE_DRIVER(call, copy_bytes, (to, from, bytes, call->stream));
}

/* The values themselves if they are aligned to 16 bytes, as the generic calls want them; else a copy. */
NVCC_SHIM_HELPER void *nvcc_shim_sparse_aligned(nvcc_shim_sparse *call, const void *values, size_t count) {
    void *copy;
    if ((uintptr_t)values % 16 == 0)
        return (void *)values;
    copy = nvcc_shim_sparse_scratch(call, count * nvcc_shim_sparse_value_bytes(call));
    nvcc_shim_sparse_copy(call, copy, values, count * nvcc_shim_sparse_value_bytes(call));
    return copy;
}

/* For such values that a call has written to. */
NVCC_SHIM_HELPER void nvcc_shim_sparse_give_back(nvcc_shim_sparse *call, void *values, const void *aligned,
                                                 size_t count) {
    if (aligned != values)
        nvcc_shim_sparse_copy(call, values, aligned, count * nvcc_shim_sparse_value_bytes(call));
}

/* Either side may be on the host or on the device. It waits for the stream. */
NVCC_SHIM_HELPER void nvcc_shim_sparse_copy_int(nvcc_shim_sparse *call, int *to, const int *from) {
    nvcc_shim_sparse_copy(call, to, from, sizeof *to);
    NVCC_SHIM_SPARSE_DRIVER(call, wait_for, (call->stream));
}

NVCC_SHIM_HELPER void nvcc_shim_sparse_fill(nvcc_shim_sparse *call, void *words, unsigned word, size_t count) {
    if (count)
        NVCC_SHIM_SPARSE_DRIVER(call, fill_words, (words, word, count, call->stream));
}

/* The number 1, where the handle's pointer mode expects it. */
NVCC_SHIM_HELPER const void *nvcc_shim_sparse_one(nvcc_shim_sparse *call) {
    const int is_double = nvcc_shim_sparse_is_double(call);
    int *words;
    if (call->pointer_mode == CUSPARSE_POINTER_MODE_HOST)
        return nvcc_shim_sparse_host_one(call);
    words = nvcc_shim_sparse_ints(call, 4);
    nvcc_shim_sparse_fill(call, words, 0, 4);
    if (words)
        nvcc_shim_sparse_fill(call, words + is_double, is_double ? 0x3ff00000 : 0x3f800000, 1);
    return words;
}
