// What a shell under Linux cannot do to a Windows program.
//   launch run            starts the command line in LAUNCH_LINE as it is, with TEMP and TMP set to LAUNCH_TEMP if that
//                         is set, and prints the whole exit code
//   launch await PID MS   succeeds if that process ends within the time
//   launch end PID        ends it
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

static int run(void) {
    const wchar_t *temp = _wgetenv(L"LAUNCH_TEMP");
    if (temp) {
        SetEnvironmentVariableW(L"TEMP", temp);
        SetEnvironmentVariableW(L"TMP", temp);
    }
    PROCESS_INFORMATION child;
    DWORD status = 1;
    if (!CreateProcessW(NULL, _wcsdup(_wgetenv(L"LAUNCH_LINE")), NULL, NULL, TRUE, 0, NULL, NULL,
                        &(STARTUPINFOW){.cb = sizeof(STARTUPINFOW)}, &child))
        return 1;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    printf("exit code %lx.\n", status);
    return status != 0;
}

int wmain(int argc, wchar_t **argv);

int wmain(int argc, wchar_t **argv) {
    if (argc < 3)
        return run();
    HANDLE process = OpenProcess(SYNCHRONIZE | PROCESS_TERMINATE, FALSE, wcstoul(argv[2], NULL, 10));
    if (!wcscmp(argv[1], L"end"))
        return !TerminateProcess(process, 1);
    return process && WaitForSingleObject(process, wcstoul(argv[3], NULL, 10)) != WAIT_OBJECT_0;
}
