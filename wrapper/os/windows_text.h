// What the Windows files share.
#ifndef OS_WINDOWS_TEXT_H
#define OS_WINDOWS_TEXT_H

#include "os/os.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// These three keep the last error. Text that is not UTF-8 came from a user's file, and is read in the ANSI code page.
wchar_t *windows_wide(const char *text);
char *windows_narrow(const wchar_t *wide);

// With backslashes, and in the extended form if it is too long for the plain one.
wchar_t *windows_path(const char *path);

// One command line. Arguments that are still os_start's own pointers keep the text that they were typed with.
wchar_t *windows_command_line(const char *program, const TextList *arguments);

// The user's security identifier as text.
const char *windows_user(void);
bool windows_owner_is_trusted(HANDLE file);

// Makes a folder that only this user and the system can open. False if it was there already.
bool windows_make_private_folder(const char *path);

#endif
