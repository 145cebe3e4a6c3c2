/* What a running process has used, from /proc. Where there is none, it is known only at exit. */
#ifndef USAGE_LINUX_H
#define USAGE_LINUX_H

#include <dirent.h>

static const char *path_of(pid_t pid, const char *name) {
    static char path[64];
    snprintf(path, sizeof path, "/proc/%ld/%s", (long)pid, name);
    return path;
}

/* From the first line of a file that fits the format, or 0. */
static long read_number(const char *path, const char *format) {
    char line[256];
    long number = 0;
    FILE *file = fopen(path, "r");
    if (!file)
        return 0;
    while (fgets(line, sizeof line, file) && sscanf(line, format, &number) != 1)
        continue;
    fclose(file);
    return number;
}

static int list_group(pid_t group, pid_t *members, int room) {
    DIR *processes = opendir("/proc");
    const struct dirent *entry;
    int count = 0;
    if (!processes)
        return 0;
    while (count < room && (entry = readdir(processes)) != NULL) {
        pid_t pid = atoi(entry->d_name);
        if (pid > 0 && getpgid(pid) == group)
            members[count++] = pid;
    }
    closedir(processes);
    return count;
}

/* Some fields of a thread's stat file, as proc(5) lists them. All are 0 if it has gone. */
struct thread {
    char state;
    long parent, children_user_ticks, children_system_ticks, threads, resident_pages;
};

static struct thread read_thread(long id) {
    struct thread thread = {0, 0, 0, 0, 0, 0};
    char line[1024];
    FILE *file;
    snprintf(line, sizeof line, "/proc/%ld/task/%ld/stat", id, id);
    file = fopen(line, "r");
    if (!file)
        return thread;
    line[fread(line, 1, sizeof line - 1, file)] = 0;
    fclose(file);
    if (strrchr(line, ')')) /* the end of its name, which may hold anything */
        sscanf(strrchr(line, ')'),
               ") %c %ld %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %*s %*s %ld %*s %*s "
               "%*s %ld",
               &thread.state, &thread.parent, &thread.children_user_ticks,
               &thread.children_system_ticks, &thread.threads, &thread.resident_pages);
    return thread;
}

/* What RLIMIT_NPROC counts, or more: the threads of all users. */
static long task_count(void) {
    return read_number("/proc/loadavg", "%*s %*s %*s %*d/%ld");
}

static int has_running_thread(pid_t pid) {
    DIR *threads = opendir(path_of(pid, "task"));
    const struct dirent *entry;
    if (!threads)
        return 0;
    while ((entry = readdir(threads)) != NULL && read_thread(atol(entry->d_name)).state != 'R')
        continue;
    closedir(threads);
    return entry != NULL;
}

/* Its time includes that of the children that it has waited for. */
static struct usage usage_of(pid_t pid) {
    struct thread first = read_thread(pid);
    long ticks = first.children_user_ticks + first.children_system_ticks;
    struct usage used = {0, first.resident_pages * (sysconf(_SC_PAGESIZE) / 1024), first.threads,
                         first.state == 'R' || has_running_thread(pid)};
    clockid_t clock;
    struct timespec own;
    if (clock_getcpuclockid(pid, &clock) == 0 && clock_gettime(clock, &own) == 0)
        used.cpu_ms = (double)own.tv_sec * 1e3 + (double)own.tv_nsec / 1e6 +
                      (double)ticks * 1e3 / (double)sysconf(_SC_CLK_TCK);
    return used;
}

/* A page that forks share counts once. A child of vfork has its parent's memory until exec. */
static long own_share_kb(pid_t pid) {
    long share_kb = read_number(path_of(pid, "smaps_rollup"), "Pss: %ld");
    struct thread first = read_thread(pid);
    return first.resident_pages == read_thread(first.parent).resident_pages ? 0 : share_kb;
}

/* The files that it has open and that are in no folder, as from tmpfile(). */
static long unnamed_files_kb(pid_t pid) {
    DIR *files = opendir(path_of(pid, "fd"));
    const struct dirent *entry;
    struct stat status;
    long total_kb = 0;
    if (!files)
        return 0;
    while ((entry = readdir(files)) != NULL)
        if (fstatat(dirfd(files), entry->d_name, &status, 0) == 0 && status.st_nlink == 0)
            total_kb += status.st_blocks / 2;
    closedir(files);
    return total_kb;
}

/* vfork copies no page tables, which saves a fifth of a tiny run. It is sound because the child
 * makes only system calls before exec. */
#define FORK vfork
#define MAXRSS_PER_KB 1
/* Where dumps go to a helper program, Linux ignores a limit of 0 and obeys only 1. */
#define NO_CORE 1

#endif
