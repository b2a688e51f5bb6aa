#include "os/os.h"

#include "base/memory.h"

#include <limits.h>
#include <windows.h>

// Gives the number of wide characters, or 0. MultiByteToWideChar has no UTF-16 code pages.
static int widen(int code_page, const char *bytes, int size, wchar_t *wide) {
    if (code_page != CODE_PAGE_UTF16_LE && code_page != CODE_PAGE_UTF16_BE)
        return MultiByteToWideChar((UINT)code_page, MB_ERR_INVALID_CHARS, bytes, size, wide, size);
    const unsigned char *pair = (const unsigned char *)bytes;
    int high = code_page == CODE_PAGE_UTF16_LE;
    for (int i = 0; i < size / 2; i++, pair += 2)
        wide[i] = (wchar_t)(pair[high] << CHAR_BIT | pair[!high]);
    return size % 2 ? 0 : size / 2;
}

bool os_decode(int code_page, const char *bytes, size_t size, Buffer *utf8) {
    enum { MOST_GROWTH = 3 };
    if (!size || size > INT_MAX / MOST_GROWTH)
        return !size;
    wchar_t *wide = memory_zeroed(size, sizeof *wide);
    int count = widen(code_page, bytes, (int)size, wide), room = count * MOST_GROWTH;
    char *out = buffer_reserve(utf8, (size_t)room);
    int written = count ? WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, count, out, room, NULL, NULL) : 0;
    buffer_advance(utf8, (size_t)written);
    memory_free(wide);
    return written > 0;
}
