/* What a running process has used, from libproc. */
#ifndef USAGE_MACOS_H
#define USAGE_MACOS_H

#include <libproc.h>
#include <mach/mach_time.h>

static int list_group(pid_t group, pid_t *members, int room) {
    int bytes = proc_listpids(PROC_PGRP_ONLY, (uint32_t)group, members, room * (int)sizeof(pid_t));
    return bytes > 0 ? bytes / (int)sizeof(pid_t) : 0;
}

/* The times are in ticks of the Mach clock, which are nanoseconds on Intel only. */
static struct usage usage_of(pid_t pid) {
    struct usage used = {0, 0, 0, 0};
    struct proc_taskinfo task;
    mach_timebase_info_data_t tick;
    if (proc_pidinfo(pid, PROC_PIDTASKINFO, 0, &task, sizeof task) != (int)sizeof task)
        return used;
    mach_timebase_info(&tick);
    used.cpu_ms =
        (double)(task.pti_total_user + task.pti_total_system) * tick.numer / tick.denom / 1e6;
    used.resident_kb = (long)(task.pti_resident_size / 1024);
    used.threads = task.pti_threadnum;
    used.is_awake = task.pti_numrunning > 0;
    return used;
}

static long own_share_kb(pid_t pid) {
    struct rusage_info_v0 used;
    if (proc_pid_rusage(pid, RUSAGE_INFO_V0, (rusage_info_t *)&used) != 0)
        return 0;
    return (long)(used.ri_phys_footprint / 1024);
}

/* What RLIMIT_NPROC counts, or more: the processes of all users. */
static long task_count(void) {
    return proc_listpids(PROC_ALL_PIDS, 0, NULL, 0) / (long)sizeof(pid_t);
}

#define unnamed_files_kb(pid) 0
#define NO_CORE 0
#define FORK fork
#define MAXRSS_PER_KB 1024

#endif
