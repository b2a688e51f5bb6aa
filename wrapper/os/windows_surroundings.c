#include "os/windows_text.h"

#include "base/memory.h"
#include "base/path.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_TEXT = 32768 };

const char *os_variable(const char *name) {
    wchar_t value[LONGEST_TEXT];
    value[0] = L'\0';
    SetLastError(ERROR_SUCCESS);
    DWORD length = GetEnvironmentVariableW(windows_wide(name), value, LONGEST_TEXT);
    return length || GetLastError() != ERROR_ENVVAR_NOT_FOUND ? windows_narrow(value) : NULL;
}

void os_set_variable(const char *name, const char *value) {
    SetEnvironmentVariableW(windows_wide(name), value ? windows_wide(value) : NULL);
}

const char *os_working_folder(void) {
    return os_full_path(".");
}

bool os_set_working_folder(const char *folder) {
    return SetCurrentDirectoryW(windows_path(folder));
}

const char *os_own_image(void) {
    wchar_t path[LONGEST_TEXT];
    return GetModuleFileNameW(NULL, path, LONGEST_TEXT) ? windows_narrow(path) : "nvcc.exe";
}

const char *os_own_path(void) {
    const char *real = os_real_path(os_own_image());
    return real ? real : os_own_image();
}

// NULL unless the variable names an absolute path.
static const char *inside(const char *variable, const char *name) {
    const char *base = os_variable(variable);
    return base && path_is_absolute(base) ? os_full_path(path_join(base, name)) : NULL;
}

const char *os_user_folder(UserFolder kind) {
    switch (kind) {
    case FOLDER_DATA:
        return inside("LOCALAPPDATA", "nvcc-shim");
    case FOLDER_CACHE:
        return inside("LOCALAPPDATA", "nvcc-shim/cache");
    case FOLDER_CONFIG:
        return inside("APPDATA", "nvcc-shim");
    default:
        // Not ProgramData, where any user could plant settings for all the others.
        return inside("ProgramFiles", "nvcc-shim");
    }
}

// nvcc pastes this path into cmd.exe lines and comma lists, and its tools do not agree on a code page.
static bool suits_nvcc(const char *folder) {
    return folder && *folder && text_is_ascii(folder) && !strpbrk(folder, ",\"%") && os_can_write_in(folder);
}

static const char *private_folder_in(const char *parent) {
    // Someone else may have taken a name first; the next one is as lasting.
    enum { NAMES = 8 };
    for (unsigned i = 0; i < NAMES; i++) {
        unsigned number = (unsigned)text_hash(0, windows_user(), strlen(windows_user())) + i;
        const char *folder = os_full_path(path_join(parent, text_format("nvcc-shim-%08x", number)));
        windows_make_private_folder(folder);
        FileInfo info = os_file_info(folder);
        if (info.kind == FILE_FOLDER && info.trusted && !os_is_link(folder) && suits_nvcc(folder))
            return folder;
    }
    return NULL;
}

const char *os_private_folder(void) {
    const char *const parents[] = {inside("TMP", "."), inside("TEMP", "."), inside("LOCALAPPDATA", "Temp"),
                                   inside("ProgramData", "."), inside("SystemRoot", "Temp")};
    for (size_t i = 0; i < COUNT_OF(parents); i++) {
        const char *parent = parents[i];
        if (parent && (!text_is_ascii(parent) || strpbrk(parent, " ,%")))
            parent = os_short_path(parent);
        const char *folder = parent && !strpbrk(parent, " ,%") ? private_folder_in(parent) : NULL;
        if (folder)
            return folder;
    }
    return NULL;
}

// Some of nvcc's tools read TMP and some TEMP, so both must do.
static const char *users_temporary_folder(void) {
    const char *tmp = os_variable("TMP"), *temp = os_variable("TEMP");
    return suits_nvcc(temp) && (!tmp || text_equal(tmp, temp) || suits_nvcc(tmp)) ? temp : NULL;
}

const char *os_temporary_folder(void) {
    const char *folder = users_temporary_folder();
    folder = folder ? folder : os_private_folder();
    return folder ? folder : ".";
}

TextList os_temporary_folder_repair(void) {
    const char *folder = users_temporary_folder() ? NULL : os_private_folder();
    return folder ? LIST(text_format("TEMP=%s", folder), text_format("TMP=%s", folder)) : (TextList){0};
}

// The folders are named like v12.4.
static int version_in(const void *root) {
    const char *rest = NULL;
    int major = text_number(path_name(*(const char *const *)root) + 1, &rest) % 1000;
    return major * 1000 + (*rest ? text_number(rest + 1, NULL) % 1000 : 0);
}

static int newest_first(const void *a, const void *b) {
    return version_in(b) - version_in(a);
}

TextList os_usual_toolkit_roots(void) {
    const char *folder = inside("ProgramFiles", "NVIDIA GPU Computing Toolkit/CUDA");
    TextList roots = folder ? os_list_folder(folder) : (TextList){0};
    for (size_t i = 0; i < roots.count; i++)
        roots.items[i] = path_join(folder, roots.items[i]);
    if (roots.count)
        qsort(roots.items, roots.count, sizeof *roots.items, newest_first);
    return roots;
}

const char *os_driver_signs(void) {
    // A change of card needs a restart. The time of the last one is only known roughly, so it counts in minutes.
    const uint64_t ticks_per_ms = 10000, ms_per_minute = 60000;
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    uint64_t started = ((uint64_t)now.dwHighDateTime << 32 | now.dwLowDateTime) / ticks_per_ms - GetTickCount64();
    const char *driver = inside("SystemRoot", "System32/nvcuda.dll");
    FileInfo info = driver ? os_file_info(driver) : (FileInfo){0};
    Buffer signs = {0};
    buffer_format(&signs, "%llu %llu %lld\n", (unsigned long long)(started / ms_per_minute),
                  (unsigned long long)info.size, (long long)info.modified);
    TextList variables = LIST("COMPUTERNAME", "CUDA_VISIBLE_DEVICES", "CUDA_DEVICE_ORDER");
    for (size_t i = 0; i < variables.count; i++)
        if (os_variable(variables.items[i]))
            buffer_format(&signs, "%s=%s\n", variables.items[i], os_variable(variables.items[i]));
    return buffer_text(&signs);
}
