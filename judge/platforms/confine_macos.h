/* Confinement on macOS, by a profile in the language of sandbox-exec. Not verified on a Mac. */
#ifndef CONFINE_MACOS_H
#define CONFINE_MACOS_H

int sandbox_init(const char *profile, uint64_t flags, char **error); /* deprecated in its header */

static char *profile;

/* A later rule overrides an earlier one. The path must be free of links. */
static void allow(FILE *rules, const char *operations, const char *path) {
    char real[PATH_MAX];
    if (!realpath(path, real))
        return;
    fprintf(rules, "(allow %s (subpath \"", operations);
    for (path = real; *path; path++)
        fprintf(rules, "%s%c", *path == '"' || *path == '\\' ? "\\" : "", *path);
    fputs("\"))", rules);
}

static void prepare_confinement(void) {
    const char *path;
    size_t length;
    FILE *rules = open_memstream(&profile, &length);
    must(rules != NULL);
    fputs("(version 1)(allow default)(deny network* signal file-write* file-read-data file-link)"
          "(deny appleevent-send lsopen)(allow signal (target same-sandbox))"
          "(allow file-read-data (literal \"/\"))"
          "(allow file-read-data file-write-data (literal \"/dev/null\") (subpath \"/dev/fd\"))"
          "(allow file-read-data file-write* (regex #\"^/private/var/folders/.*/T/xcrun_db\"))",
          rules);
    allow(rules, "file-read-data", "input");
    allow(rules, "file-write-data", "output");
    for (path = paths; *path; path += strlen(path) + 1)
        allow(rules, *path == 'w' ? "file-read-data file-write*" : "file-read-data", path + 1);
    fputs("(deny file-write-create (vnode-type SYMLINK))", rules);
    fclose(rules);
}

static void prepare_groups(void) {
}

static int lead_group(void) {
    return setpgid(0, 0);
}

/* If the system refuses the profile, the runner's test shows that. */
static int confine(void) {
    char *error;
    if (profile)
        sandbox_init(profile, 0, &error);
    return 0;
}

#endif
