// UTF-8 inside the program, UTF-16 towards Windows, and the ANSI code page in which nvcc.exe sees both.
#include "os/windows_text.h"

#include "base/memory.h"

#include <string.h>
#include <wchar.h>

wchar_t *windows_wide(const char *text) {
    DWORD cause = GetLastError();
    UINT page = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, NULL, 0) ? CP_UTF8 : CP_ACP;
    size_t room = strlen(text) + 1;
    wchar_t *wide = memory_zeroed(room, sizeof *wide);
    MultiByteToWideChar(page, 0, text, -1, wide, (int)room);
    SetLastError(cause);
    return wide;
}

static char *encode(UINT page, const wchar_t *wide) {
    DWORD cause = GetLastError();
    int size = WideCharToMultiByte(page, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = memory_zeroed((size_t)size + 1, 1);
    WideCharToMultiByte(page, 0, wide, -1, text, size, NULL, NULL);
    SetLastError(cause);
    return text;
}

char *windows_narrow(const wchar_t *wide) {
    return encode(CP_UTF8, wide);
}

static const char *with_backslashes(const char *path) {
    wchar_t *wide = windows_wide(path);
    for (wchar_t *slash = wide; (slash = wcschr(slash, L'/'));)
        *slash = L'\\';
    const char *text = windows_narrow(wide);
    memory_free(wide);
    return text;
}

const char *os_full_path(const char *path) {
    const wchar_t *wide = windows_wide(path);
    DWORD room = GetFullPathNameW(wide, 0, NULL, NULL);
    wchar_t *full = memory_zeroed(room + 1, sizeof *full);
    return GetFullPathNameW(wide, room, full, NULL) ? windows_narrow(full) : path;
}

wchar_t *windows_path(const char *path) {
    enum { LONGEST_PLAIN_FOLDER = MAX_PATH - 13 }; // Windows leaves room for an 8.3 name
    path = with_backslashes(path);
    if (strlen(path) <= LONGEST_PLAIN_FOLDER || text_starts(path, "\\\\?\\"))
        return windows_wide(path);
    path = os_full_path(path);
    return windows_wide(text_starts(path, "\\\\") ? text_format("\\\\?\\UNC%s", path + 1)
                                                  : text_format("\\\\?\\%s", path));
}

CodePage os_code_page(void) {
    CPINFO info;
    return (CodePage){.number = (int)GetACP(), .double_byte = GetCPInfo(CP_ACP, &info) && info.MaxCharSize == 2};
}

// By a round trip, since Windows turns some characters into look-alikes and calls that success.
bool os_fits_code_page(const char *text) {
    if (text_is_ascii(text))
        return true;
    const wchar_t *wide = windows_wide(text);
    size_t room = wcslen(wide) + 1;
    wchar_t *back = memory_zeroed(room + 1, sizeof *back);
    MultiByteToWideChar(CP_ACP, 0, encode(CP_ACP, wide), -1, back, (int)room);
    return wcscmp(wide, back) == 0;
}

const char *os_short_path(const char *path) {
    const wchar_t *wide = windows_path(path);
    DWORD room = GetShortPathNameW(wide, NULL, 0);
    wchar_t *name = memory_zeroed(room + 1, sizeof *name);
    if (!room || !GetShortPathNameW(wide, name, room))
        return NULL;
    const char *text = windows_narrow(name);
    text += text_matches(text, "\\\\?\\?:*") ? strlen("\\\\?\\") : 0;
    // A volume may have no short names, and a short enough Chinese name is its own.
    return text_is_ascii(text) ? text : NULL;
}

bool os_write_to_console(const char *text) {
    const wchar_t *wide = windows_wide(text);
    HANDLE stream = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode, written;
    return GetConsoleMode(stream, &mode) && WriteConsoleW(stream, wide, (DWORD)wcslen(wide), &written, NULL);
}

const char *os_last_error(void) {
    enum { MESSAGE_LENGTH = 512 };
    wchar_t message[MESSAGE_LENGTH];
    DWORD cause = GetLastError();
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, cause, 0, message,
                                  MESSAGE_LENGTH, NULL);
    while (length && wcschr(L". \r\n", message[length - 1]))
        message[--length] = L'\0';
    return length ? windows_narrow(message) : text_format("error %lu", cause);
}
