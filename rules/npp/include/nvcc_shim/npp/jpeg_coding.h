/* Huffman coding of a baseline JPEG scan. */
#pragma GCC system_header

typedef struct {
    Npp8u counts[16], symbols[256]; /* as in a DHT segment */
    Npp8u lengths[256];             /* by symbol; 0 for one without a code */
    Npp16u codes[256];
} nvcc_shim_jpeg_code;
typedef struct NppiDecodeHuffmanSpec NppiDecodeHuffmanSpec;
typedef struct NppiEncodeHuffmanSpec NppiEncodeHuffmanSpec;

typedef struct {
    Npp16s *coefficients;
    int step;
    const void *dc_code, *ac_code;
    NppiSize size;
    int last_dc;
} nvcc_shim_jpeg_component;

/* The scan's bytes, which are read if there is an `end`, and else written. */
typedef struct {
    Npp8u *at, *end;
    unsigned bits;
    int bit_count;
    NppStatus status;
} nvcc_shim_jpeg_stream;

NVCC_SHIM_HELPER void *nvcc_shim_jpeg_make_code(const Npp8u *segment, NppStatus *status) {
    nvcc_shim_jpeg_code *made = segment ? (nvcc_shim_jpeg_code *)__builtin_calloc(1, sizeof *made) : 0;
    int length, i, count = 0, code = 0;
    *status = made ? NPP_SUCCESS : segment ? NPP_NO_MEMORY_ERROR : NPP_NULL_POINTER_ERROR;
    for (length = 1; made && length <= 16; length++, code *= 2) {
        made->counts[length - 1] = segment[length - 1];
        if (count + segment[length - 1] > 256 || code + segment[length - 1] > 1 << length) {
            *status = NPP_BAD_ARGUMENT_ERROR;
            __builtin_free(made);
            return 0;
        }
        for (i = 0; i < segment[length - 1]; i++, count++) {
            const Npp8u symbol = made->symbols[count] = segment[16 + count];
            made->lengths[symbol] = (Npp8u)length;
            made->codes[symbol] = (Npp16u)code++;
        }
    }
    return made;
}

/* In the data, a byte 0xff is followed by a 0. */
NVCC_SHIM_HELPER int nvcc_shim_jpeg_get(nvcc_shim_jpeg_stream *stream, int count) {
    for (; stream->bit_count < count; stream->bit_count += 8) {
        const int is_there = stream->at < stream->end;
        const Npp8u byte = is_there ? *stream->at++ : 0;
        if (!is_there || (byte == 0xff && stream->at < stream->end && *stream->at++))
            stream->status = NPP_CORRUPTED_DATA_ERROR;
        stream->bits = stream->bits << 8 | byte;
    }
    stream->bit_count -= count;
    return (int)(stream->bits >> stream->bit_count & ((1u << count) - 1));
}

NVCC_SHIM_HELPER void nvcc_shim_jpeg_put(nvcc_shim_jpeg_stream *stream, unsigned bits, int count) {
    stream->bits = stream->bits << count | (bits & ((1u << count) - 1));
    for (stream->bit_count += count; stream->bit_count >= 8; stream->bit_count -= 8) {
        const Npp8u byte = *stream->at++ = (Npp8u)(stream->bits >> (stream->bit_count - 8));
        if (byte == 0xff)
            *stream->at++ = 0;
    }
}

/* A symbol is a run of zeros and the number of bits of the value that follows. Gives the value. */
NVCC_SHIM_HELPER int nvcc_shim_jpeg_get_value(nvcc_shim_jpeg_stream *stream, const void *spec, int *zeros) {
    const nvcc_shim_jpeg_code *table = (const nvcc_shim_jpeg_code *)spec;
    int length, beyond = 0, skipped = 0;
    for (length = 0; length < 16; length++) {
        beyond = 2 * beyond + nvcc_shim_jpeg_get(stream, 1);
        if (beyond < table->counts[length]) {
            const int symbol = table->symbols[skipped + beyond], width = symbol % 16;
            const int bits = nvcc_shim_jpeg_get(stream, width);
            *zeros = symbol / 16;
            return width && !(bits >> (width - 1)) ? bits - (1 << width) + 1 : bits;
        }
        beyond -= table->counts[length];
        skipped += table->counts[length];
    }
    stream->status = NPP_CORRUPTED_DATA_ERROR;
    return *zeros = 0;
}

NVCC_SHIM_HELPER void nvcc_shim_jpeg_put_value(nvcc_shim_jpeg_stream *stream, const void *spec, int zeros, int number) {
    const nvcc_shim_jpeg_code *table = (const nvcc_shim_jpeg_code *)spec;
    const int width = number ? 32 - __builtin_clz(number < 0 ? -number : number) : 0, symbol = 16 * zeros + width;
    if (width > 15 || !table->lengths[symbol]) {
        stream->status = NPP_RANGE_ERROR;
        return;
    }
    nvcc_shim_jpeg_put(stream, table->codes[symbol], table->lengths[symbol]);
    nvcc_shim_jpeg_put(stream, number - (number < 0), width);
}

NVCC_SHIM_HELPER void nvcc_shim_jpeg_get_block(nvcc_shim_jpeg_stream *stream, nvcc_shim_jpeg_component *component,
                                               Npp16s *block) {
    int zeros, i;
    __builtin_memset(block, 0, 64 * sizeof *block);
    block[0] = (Npp16s)(component->last_dc + nvcc_shim_jpeg_get_value(stream, component->dc_code, &zeros));
    for (i = 1; i < 64; i++) {
        const int number = nvcc_shim_jpeg_get_value(stream, component->ac_code, &zeros);
        if (!number && zeros != 15)
            return;
        i += zeros;
        if (i < 64)
            block[i] = (Npp16s)number;
        else
            stream->status = NPP_CORRUPTED_DATA_ERROR;
    }
}

NVCC_SHIM_HELPER void nvcc_shim_jpeg_put_block(nvcc_shim_jpeg_stream *stream, nvcc_shim_jpeg_component *component,
                                               const Npp16s *block) {
    int zeros = 0, i;
    nvcc_shim_jpeg_put_value(stream, component->dc_code, 0, block[0] - component->last_dc);
    for (i = 1; i < 64; i++) {
        for (; block[i] && zeros > 15; zeros -= 16)
            nvcc_shim_jpeg_put_value(stream, component->ac_code, 15, 0);
        if (block[i])
            nvcc_shim_jpeg_put_value(stream, component->ac_code, zeros, block[i]);
        zeros = block[i] ? 0 : zeros + 1;
    }
    if (zeros)
        nvcc_shim_jpeg_put_value(stream, component->ac_code, 0, 0);
}

NVCC_SHIM_HELPER void nvcc_shim_jpeg_restart(nvcc_shim_jpeg_stream *stream, int number) {
    const Npp8u marker = (Npp8u)(0xd0 + number % 8);
    if (!stream->end) {
        nvcc_shim_jpeg_put(stream, ~0u, -stream->bit_count & 7);
        *stream->at++ = 0xff;
        *stream->at++ = marker;
        return;
    }
    stream->bit_count = 0;
    while (stream->at < stream->end && *stream->at == 0xff)
        stream->at++;
    if (stream->at == stream->end || *stream->at++ != marker)
        stream->status = NPP_CORRUPTED_DATA_ERROR;
}

/* The sampling factors follow from the sizes: a unit has one block of the smallest component. */
NVCC_SHIM_HELPER void nvcc_shim_jpeg_scan(nvcc_shim_jpeg_stream *stream, nvcc_shim_jpeg_component *components,
                                          int count, int restart_interval) {
    nvcc_shim_jpeg_component *each;
    int across = __INT_MAX__, down = __INT_MAX__, unit, i;
    for (each = components; each < components + count; each++) {
        across = each->size.width / 8 < across ? each->size.width / 8 : across;
        down = each->size.height / 8 < down ? each->size.height / 8 : down;
    }
    for (unit = 0; !stream->status && unit < across * down; unit++) {
        const int restarts = unit && restart_interval > 0 && unit % restart_interval == 0;
        if (restarts)
            nvcc_shim_jpeg_restart(stream, unit / restart_interval - 1);
        for (each = components; each < components + count; each++) {
            const int wide = each->size.width / 8 / across, high = each->size.height / 8 / down;
            if (each->size.width / 8 % across || each->size.height / 8 % down)
                stream->status = NPP_SIZE_ERROR;
            each->last_dc = restarts ? 0 : each->last_dc;
            for (i = 0; i < wide * high; i++) {
                char *row = (char *)each->coefficients + (size_t)(unit / across * high + i / wide) * each->step;
                Npp16s *block = (Npp16s *)row + 64 * (unit % across * wide + i % wide);
                if (stream->end)
                    nvcc_shim_jpeg_get_block(stream, each, block);
                else
                    nvcc_shim_jpeg_put_block(stream, each, block);
                each->last_dc = block[0];
            }
        }
    }
}

NVCC_SHIM_HELPER NppStatus nvcc_shim_jpeg_check_scan(const nvcc_shim_jpeg_component *components, int count,
                                                     int is_baseline) {
    NppStatus status = is_baseline ? NPP_SUCCESS : NPP_NOT_SUPPORTED_MODE_ERROR;
    for (; !status && count; count--, components++)
        status = components->dc_code && components->ac_code
                     ? nvcc_shim_jpeg_check_plane(components->coefficients, components->step, components->size)
                     : NPP_NULL_POINTER_ERROR;
    return status;
}

NVCC_SHIM_HELPER NppStatus nvcc_shim_jpeg_decode(const Npp8u *bytes, int length, nvcc_shim_jpeg_component *components,
                                                 int count, int restart_interval, int is_baseline) {
    nvcc_shim_jpeg_stream stream = {(Npp8u *)bytes};
    if (!bytes || length < 0)
        return bytes ? NPP_SIZE_ERROR : NPP_NULL_POINTER_ERROR;
    stream.end = stream.at + length;
    stream.status = nvcc_shim_jpeg_check_scan(components, count, is_baseline);
    if (!stream.status)
        nvcc_shim_jpeg_scan(&stream, components, count, restart_interval);
    return stream.status;
}

/* The coefficients and the scan are on the device. */
NVCC_SHIM_HELPER NppStatus nvcc_shim_jpeg_encode(Npp8u *to, Npp32s *length, nvcc_shim_jpeg_component *components,
                                                 int count, int restart_interval, int is_baseline) {
    const size_t most_bytes_each = 9; /* 31 bits with every byte doubled, and a share of the markers */
    nvcc_shim_jpeg_stream stream = {0};
    size_t total = 0;
    Npp8u *memory, *scan;
    int i;
    stream.status = to && length ? nvcc_shim_jpeg_check_scan(components, count, is_baseline) : NPP_NULL_POINTER_ERROR;
    if (stream.status)
        return stream.status;
    for (i = 0; i < count; i++)
        total += (size_t)components[i].size.width * components[i].size.height;
    scan = memory = (Npp8u *)__builtin_malloc(total * (sizeof(Npp16s) + most_bytes_each));
    if (!memory)
        return NPP_NO_MEMORY_ERROR;
    for (i = 0; !stream.status && i < count; i++) {
        const int step = 16 * components[i].size.width, rows = components[i].size.height / 8;
        stream.status = nvcc_shim_jpeg_copy(scan, step, components[i].coefficients, components[i].step, step, rows);
        components[i].coefficients = (Npp16s *)scan;
        components[i].step = step;
        scan += (size_t)step * rows;
    }
    stream.at = scan;
    nvcc_shim_jpeg_scan(&stream, components, count, restart_interval);
    nvcc_shim_jpeg_put(&stream, ~0u, -stream.bit_count & 7);
    *length = stream.status ? 0 : (Npp32s)(stream.at - scan);
    if (!stream.status)
        stream.status = nvcc_shim_jpeg_copy(to, 0, scan, 0, *length, 1);
    __builtin_free(memory);
    return stream.status;
}

/* NOLINTBEGIN(misc-unused-parameters): the old parameter lists */
#define NVCC_SHIM_JPEG_SPEC(Spec, make, release)                                                                       \
    NVCC_SHIM_FALLBACK NppStatus(make)(const Npp8u *segment, int kind, Spec **made) {                                  \
        NppStatus status = NPP_NULL_POINTER_ERROR;                                                                     \
        if (made)                                                                                                      \
            *made = (Spec *)nvcc_shim_jpeg_make_code(segment, &status);                                                \
        return status;                                                                                                 \
    }                                                                                                                  \
    NVCC_SHIM_FALLBACK NppStatus(release)(Spec * spec) {                                                               \
        __builtin_free(spec);                                                                                          \
        return NPP_SUCCESS;                                                                                            \
    }
NVCC_SHIM_JPEG_SPEC(NppiDecodeHuffmanSpec, nppiDecodeHuffmanSpecInitAllocHost_JPEG, nppiDecodeHuffmanSpecFreeHost_JPEG)
NVCC_SHIM_JPEG_SPEC(NppiEncodeHuffmanSpec, nppiEncodeHuffmanSpecInitAlloc_JPEG, nppiEncodeHuffmanSpecFree_JPEG)

#define NVCC_SHIM_JPEG_SCAN_HEADER Npp32s restart_interval, Npp32s Ss, Npp32s Se, Npp32s Ah, Npp32s Al
#define NVCC_SHIM_JPEG_SCAN_KIND restart_interval, Ss == 0 && Se == 63 && Ah == 0 && Al == 0
#define NVCC_SHIM_JPEG_COMPONENT(i)                                                                                    \
    { (Npp16s *)planes[i], steps[i], dc_codes[i], ac_codes[i], sizes[i], 0 }

NVCC_SHIM_FALLBACK NppStatus(nppiDecodeHuffmanScanHost_JPEG_8u16s_P1R)(const Npp8u *bytes, Npp32s length,
                                                                       NVCC_SHIM_JPEG_SCAN_HEADER, Npp16s *plane,
                                                                       Npp32s step, NppiDecodeHuffmanSpec *dc_code,
                                                                       NppiDecodeHuffmanSpec *ac_code, NppiSize size) {
    nvcc_shim_jpeg_component only = {plane, step, dc_code, ac_code, size, 0};
    return nvcc_shim_jpeg_decode(bytes, length, &only, 1, NVCC_SHIM_JPEG_SCAN_KIND);
}

NVCC_SHIM_FALLBACK NppStatus(nppiDecodeHuffmanScanHost_JPEG_8u16s_P3R)(
    const Npp8u *bytes, Npp32s length, NVCC_SHIM_JPEG_SCAN_HEADER, Npp16s *const *planes, const Npp32s *steps,
    NppiDecodeHuffmanSpec *const *dc_codes, NppiDecodeHuffmanSpec *const *ac_codes, const NppiSize *sizes) {
    nvcc_shim_jpeg_component all[] = {NVCC_SHIM_JPEG_COMPONENT(0), NVCC_SHIM_JPEG_COMPONENT(1),
                                      NVCC_SHIM_JPEG_COMPONENT(2)};
    return nvcc_shim_jpeg_decode(bytes, length, all, 3, NVCC_SHIM_JPEG_SCAN_KIND);
}

NVCC_SHIM_FALLBACK NppStatus(nppiEncodeHuffmanScan_JPEG_8u16s_P1R)(const Npp16s *plane, Npp32s step,
                                                                   NVCC_SHIM_JPEG_SCAN_HEADER, Npp8u *to,
                                                                   Npp32s *length, const NppiEncodeHuffmanSpec *dc_code,
                                                                   const NppiEncodeHuffmanSpec *ac_code, NppiSize size,
                                                                   Npp8u *buffer) {
    nvcc_shim_jpeg_component only = {(Npp16s *)plane, step, dc_code, ac_code, size, 0};
    return nvcc_shim_jpeg_encode(to, length, &only, 1, NVCC_SHIM_JPEG_SCAN_KIND);
}

NVCC_SHIM_FALLBACK NppStatus(nppiEncodeHuffmanScan_JPEG_8u16s_P3R)(Npp16s *const *planes, const Npp32s *steps,
                                                                   NVCC_SHIM_JPEG_SCAN_HEADER, Npp8u *to,
                                                                   Npp32s *length,
                                                                   NppiEncodeHuffmanSpec *const *dc_codes,
                                                                   NppiEncodeHuffmanSpec *const *ac_codes,
                                                                   const NppiSize *sizes, Npp8u *buffer) {
    nvcc_shim_jpeg_component all[] = {NVCC_SHIM_JPEG_COMPONENT(0), NVCC_SHIM_JPEG_COMPONENT(1),
                                      NVCC_SHIM_JPEG_COMPONENT(2)};
    return nvcc_shim_jpeg_encode(to, length, all, 3, NVCC_SHIM_JPEG_SCAN_KIND);
}

/* The buffer goes unused, but programs allocate it. Later releases gave its size as a size_t. */
NVCC_SHIM_FALLBACK NppStatus(nppiEncodeHuffmanGetSize)(NppiSize size, int channels, size_t *bytes) {
    if (bytes)
        *bytes = 128;
    return bytes ? NPP_SUCCESS : NPP_NULL_POINTER_ERROR;
}
NVCC_SHIM_NPP_INT_SIZE_PLAIN(nppiEncodeHuffmanGetSize, (NppiSize size, int channels), size, channels)
#ifdef NVCC_SHIM_NPP_BY_SIZE_TYPE
#define nppiEncodeHuffmanGetSize(...)                                                                                  \
    NVCC_SHIM_NPP_PICK(nppiEncodeHuffmanGetSize, NVCC_SHIM_NPP_LAST(__VA_ARGS__))(__VA_ARGS__)
#endif
/* NOLINTEND(misc-unused-parameters) */
