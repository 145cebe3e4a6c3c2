/* Watching all the processes of a run, which are one process group, and stopping them. */
#ifndef WATCH_POSIX_H
#define WATCH_POSIX_H

enum { MOST_THREADS = 512, WATCHES_PER_LISTING = 8, ENTRY_KB = 4, LONGEST_GAP_MS = 40 };
/* However busy the machine is, a run ends after this many deadlines and this long. */
enum { MOST_DEADLINES = 20, SPARE_MS = 60000 };

static struct {
    pid_t leader, members[MOST_PROCESSES + 1]; /* as last listed */
    int member_count;
    long watches, tasks; /* the system's tasks, at the last listing */
    double watched_ms, reaped_ms;
} group;

static long room_kb; /* what is left, while a folder is measured */

static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void begin_watching(pid_t leader, long tasks) {
    memset(&group, 0, sizeof group);
    group.leader = leader;
    group.tasks = tasks;
    group.watched_ms = now_ms();
}

/* A folder that cannot be listed could hide anything, so it counts as full. */
static int take_room(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)place;
    if (kind == FTW_DNR)
        return access(path, F_OK) == 0;
    room_kb -= ENTRY_KB + (kind == FTW_F ? status->st_blocks / 2 : 0);
    return room_kb < 0;
}

static int is_folder_full(long unnamed_kb) {
    room_kb = OUTPUTS_PER_FOLDER * limits.output_kb - unnamed_kb;
    return nftw(folder, take_room, 16, FTW_PHYS) > 0;
}

/* The sums over the group, which cost too much for every watch. Returns the limit passed, or NULL.
 * Shared pages are sorted out only if the plain sum of memory is over the limit. */
static const char *list_members(void) {
    long threads = 0, unnamed_kb = 0, resident_kb = 0, shares_kb = 0;
    int i;
    group.member_count = list_group(group.leader, group.members, MOST_PROCESSES + 1);
    for (i = 0; i < group.member_count; i++) {
        struct usage used = usage_of(group.members[i]);
        threads += used.threads;
        resident_kb += used.resident_kb;
        unnamed_kb += unnamed_files_kb(group.members[i]);
    }
    if (group.member_count > MOST_PROCESSES || threads > MOST_THREADS)
        return "processes";
    for (i = 0; i < group.member_count && resident_kb > limits.memory_kb; i++)
        shares_kb += own_share_kb(group.members[i]);
    note_usage(0, shares_kb);
    return is_folder_full(unnamed_kb) ? "output" : NULL;
}

/* After a burst of new tasks the group is held still while it is listed. If the tasks are its own,
 * they would leave the runner no time to count them. */
static const char *list_if_due(void) {
    long tasks = task_count();
    int is_burst = tasks > group.tasks + MOST_PROCESSES;
    const char *passed;
    if (++group.watches % WATCHES_PER_LISTING != 0 && !is_burst)
        return NULL;
    if (is_burst)
        kill(-group.leader, SIGSTOP);
    group.tasks = tasks;
    passed = list_members();
    if (is_burst && !passed)
        kill(-group.leader, SIGCONT);
    return passed;
}

/* Memory is watched, not capped: under a cap a hog's allocation fails and looks like a crash,
 * and sanitizers cannot start at all. */
static void watch(void) {
    const char *passed = list_if_due();
    struct usage all = usage_of(group.leader);
    double now = now_ms(), gap_ms = now - group.watched_ms;
    int i;
    for (i = 0; i < group.member_count && !passed; i++) {
        if (group.members[i] != group.leader) {
            struct usage used = usage_of(group.members[i]);
            all.cpu_ms += used.cpu_ms;
            all.is_awake |= used.is_awake;
            note_usage(0, used.resident_kb);
        }
    }
    if (!all.is_awake) /* after a long wait of the runner's own, one look says little */
        run.asleep_ms += gap_ms < LONGEST_GAP_MS ? gap_ms : LONGEST_GAP_MS;
    if (now - run.started_ms > (double)limits.wall_ms * MOST_DEADLINES + SPARE_MS)
        run.asleep_ms = now - run.started_ms;
    group.watched_ms = now;
    note_usage(group.reaped_ms + all.cpu_ms, all.resident_kb);
    if (passed || (passed = limit_passed()) != NULL) {
        run.stopped_for = passed;
        kill(-group.leader, SIGKILL);
        kill(group.leader, SIGKILL); /* in case it left its group */
    }
}

#endif
