// A growing run of bytes, always followed by a NUL. Start with `Buffer b = {0}`.
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __MINGW32__
#define PRINTF_LIKE(at) __attribute__((format(gnu_printf, at, (at) + 1)))
#else
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#endif

typedef struct {
    char *data;
    size_t size;
    size_t capacity;
} Buffer;

void buffer_add(Buffer *buffer, const void *bytes, size_t size);
void buffer_add_text(Buffer *buffer, const char *text);
void buffer_add_char(Buffer *buffer, char c);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_vformat(Buffer *buffer, const char *format, va_list arguments);

// Room for `size` more bytes, for the caller to fill and then pass to buffer_advance.
char *buffer_reserve(Buffer *buffer, size_t size);
void buffer_advance(Buffer *buffer, size_t size);

// The contents; "" for a buffer that was never written.
const char *buffer_text(const Buffer *buffer);
void buffer_free(Buffer *buffer);

// A view of bytes that another owns.
typedef struct {
    const char *start;
    size_t size;
} Bytes;

// A little-endian number; 0 if it lies outside.
uint64_t bytes_number(Bytes bytes, uint64_t at, size_t size);

// Empty if it lies outside.
Bytes bytes_part(Bytes bytes, uint64_t at, uint64_t size);

#endif
