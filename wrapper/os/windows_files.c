#include "os/windows_text.h"

#include "base/memory.h"
#include "base/path.h"

#include <string.h>
#include <wchar.h>
#include <winioctl.h>

// File times count 100 ns ticks from 1601.
#define TICKS_BEFORE_1970 UINT64_C(116444736000000000)

enum { TICK_NANOSECONDS = 100, MOST_BYTES_AT_ONCE = 1 << 30, LONGEST_PATH = 32768 };
enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

// NULL on failure.
static HANDLE open_path(const char *path, DWORD access, DWORD creation, DWORD flags) {
    HANDLE file = CreateFileW(windows_path(path), access, SHARE_ALL, NULL, creation, flags, NULL);
    return file == INVALID_HANDLE_VALUE ? NULL : file;
}

static uint64_t from_halves(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

FileInfo os_file_info(const char *path) {
    HANDLE file = open_path(path, READ_CONTROL | FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (!file)
        return (FileInfo){.kind = FILE_MISSING};
    FileInfo info = {.kind = FILE_SPECIAL};
    BY_HANDLE_FILE_INFORMATION status;
    if (GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &status)) {
        uint64_t ticks = from_halves(status.ftLastWriteTime.dwHighDateTime, status.ftLastWriteTime.dwLowDateTime);
        info = (FileInfo){
            .kind = status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR,
            .size = from_halves(status.nFileSizeHigh, status.nFileSizeLow),
            .modified = (int64_t)((ticks - TICKS_BEFORE_1970) * TICK_NANOSECONDS),
            .device = status.dwVolumeSerialNumber,
            .inode = from_halves(status.nFileIndexHigh, status.nFileIndexLow),
            .trusted = windows_owner_is_trusted(file),
        };
    }
    CloseHandle(file);
    return info;
}

bool os_is_program(const char *path) {
    const char *extension = path_extension(path);
    TextList known = LIST(".exe", ".com", ".bat", ".cmd");
    for (size_t i = 0; i < known.count; i++)
        if (text_equal_any_case(extension, known.items[i]))
            return os_file_info(path).kind == FILE_REGULAR;
    return false;
}

static bool has_attribute(const char *path, DWORD attribute) {
    DWORD attributes = GetFileAttributesW(windows_path(path));
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute);
}

bool os_is_link(const char *path) {
    return has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT);
}

static const char *unique_name(const char *prefix) {
    LARGE_INTEGER now;
    QueryPerformanceCounter(&now);
    return text_format("%s%08x", prefix, (unsigned)text_hash(GetCurrentProcessId(), &now, sizeof now));
}

// Access lists, quotas and virus scanners all have a say, so only trying tells.
// Windows tells only when the file is opened.
bool os_can_read(const char *path) {
    return os_file_info(path).kind != FILE_MISSING;
}

bool os_can_write_in(const char *folder) {
    HANDLE file = open_path(unique_name(path_join(folder, "nvcc-shim-")), GENERIC_WRITE, CREATE_NEW,
                            FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE);
    return file && CloseHandle(file);
}

const char *os_real_path(const char *path) {
    HANDLE file = open_path(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (!file)
        return NULL;
    wchar_t wide[LONGEST_PATH];
    DWORD length = GetFinalPathNameByHandleW(file, wide, LONGEST_PATH, FILE_NAME_NORMALIZED);
    CloseHandle(file);
    if (!length || length >= LONGEST_PATH) // as on some RAM disks
        return os_full_path(path);
    const char *real = windows_narrow(wide) + strlen("\\\\?\\");
    return text_starts(real, "UNC\\") ? text_format("\\%s", real + strlen("UNC")) : real;
}

TextList os_list_folder(const char *folder) {
    TextList names = {0};
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(windows_path(path_join(folder, "*")), &entry);
    if (search == INVALID_HANDLE_VALUE)
        return names;
    do {
        if (wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0)
            list_add(&names, windows_narrow(entry.cFileName));
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    list_sort(&names);
    return names;
}

static HANDLE open_regular(const char *path, size_t *size) {
    FileInfo info = os_file_info(path);
    if (info.kind != FILE_REGULAR && info.kind != FILE_MISSING)
        SetLastError(ERROR_BAD_FILE_TYPE);
    *size = (size_t)info.size;
    return info.kind == FILE_REGULAR ? open_path(path, GENERIC_READ, OPEN_EXISTING, 0) : NULL;
}

static DWORD portion(size_t size) {
    return size < MOST_BYTES_AT_ONCE ? (DWORD)size : MOST_BYTES_AT_ONCE;
}

ReadStatus os_read_file(const char *path, size_t limit, Buffer *contents) {
    size_t size = 0, done = 0;
    HANDLE file = open_regular(path, &size);
    if (!file)
        return READ_FAILED;
    size_t wanted = size < limit ? size : limit;
    char *room = buffer_reserve(contents, wanted);
    for (DWORD got = 0; done < wanted && ReadFile(file, room + done, portion(wanted - done), &got, NULL) && got;)
        done += got;
    buffer_advance(contents, done);
    CloseHandle(file);
    return done < wanted ? READ_FAILED : size > limit ? READ_TOO_LARGE : READ_DONE;
}

const char *os_map_file(const char *path, size_t *size) {
    HANDLE file = open_regular(path, size);
    if (!file)
        return NULL;
    HANDLE mapping = CreateFileMappingW(file, NULL, PAGE_READONLY, 0, 0, NULL);
    const char *bytes = mapping ? MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0) : NULL;
    if (mapping)
        CloseHandle(mapping);
    CloseHandle(file);
    return bytes;
}

void os_unmap_file(const char *bytes, size_t size) {
    (void)size;
    UnmapViewOfFile(bytes);
}

static bool write_and_close(HANDLE file, const char *bytes, size_t size) {
    if (!file)
        return false;
    for (DWORD wrote = 0; size && WriteFile(file, bytes, portion(size), &wrote, NULL) && wrote; size -= wrote)
        bytes += wrote;
    return CloseHandle(file) && size == 0;
}

bool os_move_file(const char *from, const char *to) {
    return MoveFileExW(windows_path(from), windows_path(to), MOVEFILE_REPLACE_EXISTING | MOVEFILE_COPY_ALLOWED);
}

bool os_write_file(const char *path, const void *bytes, size_t size, bool executable) {
    (void)executable;
    const char *temporary = unique_name(path_join(path_parent(path), ".nvcc-shim-"));
    HANDLE file = open_path(temporary, GENERIC_WRITE, CREATE_NEW, 0);
    if (write_and_close(file, bytes, size) && os_move_file(temporary, path))
        return true;
    DWORD cause = GetLastError();
    if (file)
        DeleteFileW(windows_path(temporary));
    SetLastError(cause);
    return false;
}

bool os_write_file_in_place(const char *path, const void *bytes, size_t size) {
    return write_and_close(open_path(path, GENERIC_WRITE, CREATE_ALWAYS, 0), bytes, size);
}

bool os_append_file(const char *path, const void *bytes, size_t size) {
    return write_and_close(open_path(path, FILE_APPEND_DATA, OPEN_ALWAYS, 0), bytes, size);
}

bool os_set_modified(const char *path, int64_t modified) {
    uint64_t ticks = (uint64_t)(modified / TICK_NANOSECONDS) + TICKS_BEFORE_1970;
    HANDLE file = open_path(path, FILE_WRITE_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    bool set = file && SetFileTime(file, NULL, NULL, &(FILETIME){(DWORD)ticks, (DWORD)(ticks >> 32)});
    return file && CloseHandle(file) && set;
}

bool os_make_folders(const char *path) {
    if (!CreateDirectoryW(windows_path(path), NULL) && GetLastError() == ERROR_PATH_NOT_FOUND) {
        const char *parent = path_parent(path);
        if (!text_equal(parent, path) && os_make_folders(parent))
            CreateDirectoryW(windows_path(path), NULL);
    }
    DWORD cause = GetLastError();
    bool made = has_attribute(path, FILE_ATTRIBUTE_DIRECTORY);
    SetLastError(cause);
    return made;
}

// A junction, the one link that needs no privilege. It leads only to folders on local drives.
bool os_make_link(const char *target, const char *path) {
    enum { HEADER_BYTES = 8, OFFSETS_BYTES = 8, NAME_LENGTH = 4096 };
    struct {
        DWORD tag;
        WORD data_bytes, reserved, target_offset, target_bytes, label_offset, label_bytes;
        wchar_t names[NAME_LENGTH];
    } junction = {.tag = IO_REPARSE_TAG_MOUNT_POINT};
    const char *real = os_real_path(path_join(path_parent(path), target));
    if (!real || real[1] != ':' || strlen(real) > NAME_LENGTH / 2 || !has_attribute(real, FILE_ATTRIBUTE_DIRECTORY) ||
        !CreateDirectoryW(windows_path(path), NULL))
        return false;
    const wchar_t *name = windows_wide(text_format("\\??\\%s", real));
    junction.target_bytes = (WORD)(wcslen(name) * sizeof *name);
    memcpy(junction.names, name, junction.target_bytes);
    junction.label_offset = junction.target_bytes + sizeof *name;
    junction.data_bytes = OFFSETS_BYTES + junction.label_offset + sizeof *name;
    HANDLE folder =
        open_path(path, GENERIC_WRITE, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT);
    DWORD answer_bytes;
    bool made = folder && DeviceIoControl(folder, FSCTL_SET_REPARSE_POINT, &junction,
                                          HEADER_BYTES + junction.data_bytes, NULL, 0, &answer_bytes, NULL);
    if (folder)
        CloseHandle(folder);
    if (!made)
        RemoveDirectoryW(windows_path(path));
    return made;
}

const char *os_make_unique_folder(const char *prefix) {
    const char *folder = unique_name(prefix);
    return windows_make_private_folder(folder) ? folder : NULL;
}

// Windows cannot exchange two folders, so the path is missing between two moves.
bool os_replace_folder(const char *fresh, const char *path) {
    const char *old = text_format("%s.old", fresh);
    bool set_aside = MoveFileW(windows_path(path), windows_path(old));
    bool replaced = MoveFileW(windows_path(fresh), windows_path(path));
    if (set_aside && replaced)
        os_remove(old);
    else if (set_aside)
        MoveFileW(windows_path(old), windows_path(path));
    return replaced;
}

void os_remove(const char *path) {
    if (!has_attribute(path, FILE_ATTRIBUTE_DIRECTORY)) {
        DeleteFileW(windows_path(path));
        return;
    }
    TextList names = os_is_link(path) ? (TextList){0} : os_list_folder(path);
    for (size_t i = 0; i < names.count; i++)
        os_remove(path_join(path, names.items[i]));
    RemoveDirectoryW(windows_path(path));
}

// The lock is an open file that is not shared.
intptr_t os_lock(const char *path) {
    enum { PAUSE_MS = 10, ATTEMPTS = 3000 };
    const wchar_t *wide = windows_path(path);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        HANDLE file = CreateFileW(wide, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, 0, NULL);
        if (file != INVALID_HANDLE_VALUE || GetLastError() != ERROR_SHARING_VIOLATION)
            return (intptr_t)file;
        Sleep(PAUSE_MS);
    }
    return -1;
}

// Windows has no way to defer them.
void os_hold_interruptions(bool hold) {
    (void)hold;
}

void os_unlock(intptr_t lock) {
    if (lock >= 0)
        CloseHandle((HANDLE)lock); // NOLINT(performance-no-int-to-ptr): os_lock made the number from a handle
}
