/*
 * Confinement on Windows: a program of low integrity may write only where a label allows it.
 * That does not limit reading or the network. Not verified: wine does not enforce integrity.
 */
#ifndef CONFINE_WINDOWS_H
#define CONFINE_WINDOWS_H

#include <aclapi.h>
#include <sddl.h>

static int label_folder(const wchar_t *label) {
    PSECURITY_DESCRIPTOR descriptor;
    PACL list;
    BOOL present, defaulted;
    return ConvertStringSecurityDescriptorToSecurityDescriptorW(label, SDDL_REVISION_1, &descriptor,
                                                                NULL) &&
           GetSecurityDescriptorSacl(descriptor, &present, &list, &defaulted) &&
           SetNamedSecurityInfoW(wide_folder, SE_FILE_OBJECT, LABEL_SECURITY_INFORMATION, NULL,
                                 NULL, NULL, list) == ERROR_SUCCESS;
}

/* Or the next program could change what a compiler has put into the cache. */
static void restore_label(void) {
    label_folder(L"S:(ML;OICI;NW;;;ME)");
}

/* The token for programs, or NULL where it cannot be had, as on a disk that has no labels. */
static HANDLE confining_token(void) {
    TOKEN_MANDATORY_LABEL low = {{NULL, SE_GROUP_INTEGRITY}};
    HANDLE own, token;
    atexit(restore_label);
    if (!label_folder(L"S:(ML;OICI;NW;;;LW)") ||
        !ConvertStringSidToSidW(L"S-1-16-4096", &low.Label.Sid) ||
        !OpenProcessToken(GetCurrentProcess(), MAXIMUM_ALLOWED, &own) ||
        !DuplicateTokenEx(own, MAXIMUM_ALLOWED, NULL, SecurityImpersonation, TokenPrimary,
                          &token) ||
        !SetTokenInformation(token, TokenIntegrityLevel, &low,
                             sizeof low + GetLengthSid(low.Label.Sid)))
        return NULL;
    return token;
}

#endif
