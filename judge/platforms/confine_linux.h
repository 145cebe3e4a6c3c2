/* Confinement on Linux, by Landlock and seccomp. Each function has a twin in confine_macos.h. */
#ifndef CONFINE_LINUX_H
#define CONFINE_LINUX_H

#include <sys/prctl.h>

#include "filter_linux.h"

/* From <linux/landlock.h>, which older systems lack, and <linux/capability.h>. */
enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446 };
enum { ASK_VERSION = 1, PATH_BENEATH = 1, SCOPE_SIGNAL = 2, RESET_ON_FORK = 1 };
enum { WRITE_FILE = 2, READ_FILE = 4, READ_DIR = 8, REMOVE = 0x30, MAKE_DIR_OR_FILE = 0x180 };
enum { ALL_BUT_EXECUTE = 0x1FFE, CAPABILITY_VERSION = 0x20080522, OVERRIDE_MODES = 2 };
#ifndef SCOPES_SINCE /* a test sets it, to run as on an older kernel */
#define SCOPES_SINCE 6
#endif

static int ruleset = -1, has_filter, has_scopes;
static int lifeline[2];

/* The path stays open: on 9p, as under WSL, a rule holds only while its inode is in use. */
static void allow(const char *path, uint64_t rights) {
    struct {
        uint64_t rights;
        int32_t fd;
    } rule = {rights, open(path, O_PATH | O_CLOEXEC)};
    struct stat status;
    if (fstat(rule.fd, &status) != 0)
        return;
    if (!S_ISDIR(status.st_mode))
        rule.rights &= READ_FILE | WRITE_FILE;
    syscall(ADD_RULE, ruleset, PATH_BENEATH, &rule, 0);
}

/* No right to make a link or a pipe: the harness reads what a program leaves in its folder. */
static void make_ruleset(void) {
    const char *path;
    long version = syscall(CREATE_RULESET, NULL, 0, ASK_VERSION);
    uint64_t files_network_scopes[3] = {ALL_BUT_EXECUTE, 0, 0};
    has_scopes = version >= SCOPES_SINCE;
    files_network_scopes[2] = has_scopes ? SCOPE_SIGNAL : 0;
    ruleset = (int)syscall(CREATE_RULESET, files_network_scopes, sizeof files_network_scopes, 0);
    allow("input", READ_FILE); /* for /dev/stdin and /dev/stdout */
    allow("output", WRITE_FILE);
    allow("/dev/null", READ_FILE | WRITE_FILE);
    allow(folder, WRITE_FILE | REMOVE | MAKE_DIR_OR_FILE);
    for (path = paths; *path; path += strlen(path) + 1)
        allow(path + 1, READ_FILE | READ_DIR);
}

/* Root keeps only its way past the modes of files, which the cache's folder may need. */
static void drop_capabilities(void) {
    uint32_t header[2] = {CAPABILITY_VERSION, 0}, held[6] = {0}, kept[6] = {0};
    syscall(SYS_capget, header, held);
    kept[0] = kept[1] = held[1] & OVERRIDE_MODES; /* effective and permitted */
    syscall(SYS_capset, header, kept);
}

/* Once, in the runner. What the system lacks is left out, and the runner's test shows that. */
static void prepare_confinement(void) {
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0)
        return;
    drop_capabilities();
    make_ruleset();
    has_filter = filter_calls() == 0;
}

/* From Linux 6.12 on, a short time slice lets the runner wake on time among many busy processes.
 * The fields are those of struct sched_attr. Its programs do not inherit the slice. */
static void ask_for_short_slices(void) {
    struct {
        uint32_t size, policy;
        uint64_t flags;
        int32_t nice, priority;
        uint64_t slice_ns, deadline, period;
    } wish = {sizeof wish, 0, RESET_ON_FORK, getpriority(PRIO_PROCESS, 0), 0, 100000, 0, 0};
    syscall(SYS_sched_setattr, 0, &wish, 0);
}

/* The runner inherits its programs' orphans. When it ends in any way, the pipe closes, and the
 * kernel kills the group that owns the pipe. When memory runs out, these are killed first. */
static void prepare_groups(void) {
    FILE *score = fopen("/proc/self/oom_score_adj", "w");
    int i;
    if (score) {
        fputs("1000", score);
        fclose(score);
    }
    ask_for_short_slices();
    prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0);
    must(pipe2(lifeline, O_CLOEXEC) == 0);
    for (i = 0; i < 2; i++) { /* either end may be the first to close */
        fcntl(lifeline[i], F_SETSIG, SIGKILL);
        fcntl(lifeline[i], F_SETFL, O_ASYNC);
    }
}

static int lead_group(void) {
    pid_t own = getpid();
    if (syscall(SYS_setpgid, 0, 0, group_key[0], group_key[1]) != 0)
        return -1;
    fcntl(lifeline[0], F_SETOWN, -own);
    fcntl(lifeline[1], F_SETOWN, -own);
    return 0;
}

static int confine(void) {
    if (has_filter && !has_scopes && filter_signals(getpid()) != 0)
        return -1;
    return ruleset < 0 ? 0 : (int)syscall(RESTRICT_SELF, ruleset, 0);
}

#endif
