/* The three steps that no call of cuSPARSE does. They are PTX, which the driver compiles when one is first needed. */
#pragma GCC system_header

/* clang-format off */
#define NVCC_SHIM_SPARSE_KERNEL(name, parameters, body)                                                                \
    ".entry " name "(.param .u32 threads, " parameters ") {"                                                           \
    "  .reg .pred p, kept;"                                                                                            \
    "  .reg .u32 i, n, base, entry, end, column, words, w, word, low, high, bits;"                                     \
    "  .reg .u64 to, from, offsets, indices, at;"                                                                      \
    "  mov.u32 i, %ctaid.x; mov.u32 n, %ntid.x; mov.u32 w, %tid.x; mad.lo.u32 i, i, n, w;"                             \
    "  ld.param.u32 n, [threads]; setp.ge.u32 p, i, n; @p ret;"                                                        \
    "  ld.param.u64 to, [to_]; ld.param.u64 from, [from_];"                                                            \
    body                                                                                                               \
    "}\n"

/* Runs `body` for each `entry` of row i, with its `column` counted from the diagonal, and then `after`. */
#define NVCC_SHIM_SPARSE_ROW_KERNEL(name, parameters, body, after)                                                     \
    NVCC_SHIM_SPARSE_KERNEL(name,                                                                                      \
    ".param .u64 to_, .param .u64 from_, .param .u64 offsets_, .param .u64 indices_, .param .u32 base_,"               \
    ".param .u32 words_, .param .u32 bits_" parameters,                                                                \
    "  ld.param.u64 offsets, [offsets_]; ld.param.u64 indices, [indices_];"                                            \
    "  ld.param.u32 base, [base_]; ld.param.u32 words, [words_]; ld.param.u32 bits, [bits_];"                          \
    "  mad.wide.u32 at, i, 4, offsets; ld.u32 entry, [at]; ld.u32 end, [at+4];"                                        \
    "  sub.u32 entry, entry, base; sub.u32 end, end, base;"                                                            \
    "ENTRY:"                                                                                                           \
    "  setp.ge.s32 p, entry, end; @p bra AFTER;"                                                                       \
    "  mad.wide.u32 at, entry, 4, indices; ld.u32 column, [at];"                                                       \
    "  sub.u32 column, column, base; sub.u32 column, column, i;"                                                       \
    "  mov.u32 w, 0; shl.b32 n, words, 2;"                                                                             \
    body                                                                                                               \
    "NEXT:"                                                                                                            \
    "  add.u32 entry, entry, 1; bra ENTRY;"                                                                            \
    "AFTER:"                                                                                                           \
    after)

/* to[i] = (from ? from[i] : i) + delta */
#define NVCC_SHIM_SPARSE_SHIFT                                                                                         \
    NVCC_SHIM_SPARSE_KERNEL("shift", ".param .u64 to_, .param .u64 from_, .param .u32 delta",                          \
    "  mov.u32 word, i; setp.ne.u64 p, from, 0; mad.wide.u32 at, i, 4, from; @p ld.u32 word, [at];"                    \
    "  ld.param.u32 n, [delta]; add.u32 word, word, n; mad.wide.u32 at, i, 4, to; st.u32 [at], word; ret;")

/* Copies the values of the diagonals low to high, zeroes the others, and flips `bits` in each one's last word. */
#define NVCC_SHIM_SPARSE_BAND                                                                                          \
    NVCC_SHIM_SPARSE_ROW_KERNEL("band", ", .param .u32 low_, .param .u32 high_",                                       \
    "  ld.param.u32 low, [low_]; ld.param.u32 high, [high_];"                                                          \
    "  setp.ge.s32 kept, column, low; setp.le.and.s32 kept, column, high, kept;"                                       \
    "WORD:"                                                                                                            \
    "  mad.wide.u32 at, entry, n, from; mad.wide.u32 at, w, 4, at; mov.u32 word, 0; @kept ld.u32 word, [at];"          \
    "  mad.wide.u32 at, entry, n, to; mad.wide.u32 at, w, 4, at;"                                                      \
    "  add.u32 w, w, 1; setp.eq.u32 p, w, words; @p xor.b32 word, word, bits; st.u32 [at], word; @!p bra WORD;",       \
    "  ret;")

/* Lowers *to to the first row whose diagonal is missing or, unless `words` is 0, zero. `bits` are those of a value's
 * even words that are no sign. */
#define NVCC_SHIM_SPARSE_PIVOT                                                                                         \
    NVCC_SHIM_SPARSE_ROW_KERNEL("pivot", "",                                                                           \
    "  setp.ne.u32 p, column, 0; @p bra NEXT;"                                                                         \
    "  setp.eq.u32 p, words, 0; @p ret;"                                                                               \
    "WORD:"                                                                                                            \
    "  mad.wide.u32 at, entry, n, from; mad.wide.u32 at, w, 4, at; ld.u32 word, [at];"                                 \
    "  and.b32 low, w, 1; setp.eq.u32 p, low, 0; selp.b32 low, bits, 0x7fffffff, p;"                                   \
    "  and.b32 word, word, low; setp.ne.u32 p, word, 0; @p ret;"                                                       \
    "  add.u32 w, w, 1; setp.lt.u32 p, w, words; @p bra WORD;",                                                        \
    "  add.u32 i, i, base; red.min.u32 [to], i; ret;")

#define NVCC_SHIM_SPARSE_PTX                                                                                           \
    ".version 6.0\n.target sm_50\n.address_size 64\n"                                                                  \
    NVCC_SHIM_SPARSE_SHIFT NVCC_SHIM_SPARSE_BAND NVCC_SHIM_SPARSE_PIVOT
/* clang-format on */

/* A library, unlike a module, serves every device and outlasts cudaDeviceReset. `arguments` starts with `threads`. */
NVCC_SHIM_HELPER void nvcc_shim_sparse_launch(nvcc_shim_sparse *call, const char *name, void **arguments) {
    const unsigned threads = *(const unsigned *)arguments[0], per_block = 256;
    void **place = &nvcc_shim_sparse_state()->kernels, *library = __atomic_load_n(place, __ATOMIC_ACQUIRE), *kernel = 0;
    if (!threads)
        return;
    if (!library) {
        NVCC_SHIM_SPARSE_DRIVER(call, load_kernels, (&library, NVCC_SHIM_SPARSE_PTX, 0, 0, 0, 0, 0, 0));
        if (!call->status)
            nvcc_shim_sparse_publish(place, library);
    }
    NVCC_SHIM_SPARSE_DRIVER(call, get_kernel, (&kernel, library, name));
    NVCC_SHIM_SPARSE_DRIVER(
        call, launch_kernel,
        (kernel, (threads + per_block - 1) / per_block, 1, 1, per_block, 1, 1, 0, call->stream, arguments, 0));
}

/* Adds `delta` to each of `from`, or to 0, 1, 2... if that is null. */
NVCC_SHIM_HELPER int *nvcc_shim_sparse_shifted(nvcc_shim_sparse *call, const int *from, int count, int delta) {
    int *to = nvcc_shim_sparse_ints(call, count);
    void *arguments[] = {&count, &to, &from, &delta};
    nvcc_shim_sparse_launch(call, "shift", arguments);
    return to;
}
