#include "base/buffer.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

char *buffer_reserve(Buffer *buffer, size_t size) {
    size_t needed = buffer->size + size + 1;
    if (needed > buffer->capacity) {
        buffer->capacity = needed > 2 * buffer->capacity ? needed : 2 * buffer->capacity;
        buffer->data = memory_resize(buffer->data, buffer->capacity);
    }
    return buffer->data + buffer->size;
}

void buffer_advance(Buffer *buffer, size_t size) {
    buffer->size += size;
    buffer->data[buffer->size] = '\0';
}

void buffer_add(Buffer *buffer, const void *bytes, size_t size) {
    char *end = buffer_reserve(buffer, size);
    if (size)
        memcpy(end, bytes, size);
    buffer_advance(buffer, size);
}

void buffer_add_text(Buffer *buffer, const char *text) {
    buffer_add(buffer, text, strlen(text));
}

void buffer_add_char(Buffer *buffer, char c) {
    buffer_add(buffer, &c, 1);
}

void buffer_vformat(Buffer *buffer, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, again);
    va_end(again);
    vsnprintf(buffer_reserve(buffer, size), size + 1, format, arguments);
    buffer_advance(buffer, size);
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(buffer, format, arguments);
    va_end(arguments);
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->data ? buffer->data : "";
}

void buffer_free(Buffer *buffer) {
    memory_free(buffer->data);
    *buffer = (Buffer){0};
}

Bytes bytes_part(Bytes bytes, uint64_t at, uint64_t size) {
    return at <= bytes.size && size <= bytes.size - at ? (Bytes){bytes.start + at, (size_t)size} : (Bytes){"", 0};
}

uint64_t bytes_number(Bytes bytes, uint64_t at, size_t size) {
    uint64_t number = 0;
    for (Bytes part = bytes_part(bytes, at, size); part.size;)
        number = number << 8 | (unsigned char)part.start[--part.size];
    return number;
}
