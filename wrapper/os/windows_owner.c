// Who owns a file, and folders that other users cannot touch.
#include "os/windows_text.h"

#include <aclapi.h>
#include <sddl.h>

static const char *name_of(PSID identity) {
    wchar_t *wide = NULL;
    const char *name = ConvertSidToStringSidW(identity, &wide) ? windows_narrow(wide) : "";
    LocalFree(wide);
    return name;
}

const char *windows_user(void) {
    static const char *user;
    union {
        TOKEN_USER token;
        char room[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
    } answer;
    HANDLE token;
    DWORD size;
    if (!user && OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token)) {
        if (GetTokenInformation(token, TokenUser, &answer, sizeof answer, &size))
            user = name_of(answer.token.User.Sid);
        CloseHandle(token);
    }
    return user ? user : "";
}

bool windows_owner_is_trusted(HANDLE file) {
    PSID owner = NULL;
    PSECURITY_DESCRIPTOR descriptor = NULL;
    GetSecurityInfo(file, SE_FILE_OBJECT, OWNER_SECURITY_INFORMATION, &owner, NULL, NULL, NULL, &descriptor);
    bool trusted = owner && (IsWellKnownSid(owner, WinBuiltinAdministratorsSid) ||
                             IsWellKnownSid(owner, WinLocalSystemSid) || text_equal(name_of(owner), windows_user()));
    LocalFree(descriptor);
    return trusted;
}

bool windows_make_private_folder(const char *path) {
    // Nothing inherited from above; full access for the user and the system, handed down to what is inside.
    const char *rights = text_format("O:%sD:P(A;OICI;FA;;;%s)(A;OICI;FA;;;SY)", windows_user(), windows_user());
    SECURITY_ATTRIBUTES security = {.nLength = sizeof security};
    bool made = ConvertStringSecurityDescriptorToSecurityDescriptorW(windows_wide(rights), SDDL_REVISION_1,
                                                                     &security.lpSecurityDescriptor, NULL) &&
                CreateDirectoryW(windows_path(path), &security);
    LocalFree(security.lpSecurityDescriptor);
    return made;
}
