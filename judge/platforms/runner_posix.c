/*
 * The runner for Linux and macOS. runner.h gives its protocol.
 *
 * This is a small C process because a child inherits its parent's peak memory: forked from
 * Python, a 1 MB program reports 10 MB.
 */
#define _GNU_SOURCE 1
#define _DARWIN_C_SOURCE 1
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "runner.h"

/* Of one process. It is awake if any of its threads is running, or waits for a core. */
struct usage {
    double cpu_ms;
    long resident_kb, threads;
    int is_awake;
};

#ifdef __APPLE__
#include "confine_macos.h"
#include "usage_macos.h"
#else
#include "confine_linux.h"
#include "usage_linux.h"
#endif
#include "watch_posix.h"

enum { READ_END = 0, WRITE_END = 1 };
/* The watch stops a program long before RLIMIT_NPROC does, which all the user's jobs share. */
enum { SPARE_TASKS = 2 * MOST_THREADS };

static char **command;
static int input_fd, output_fd, errors_pipe[2];
static int *start_error; /* in memory that the child shares until exec */
static sigset_t no_signals;
static long first_tasks;

static double in_ms(struct timeval time) {
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

/* No higher than the hard limit: macOS stops the stack near 64 MB. That one a program may raise. */
static int set_limit(int resource, rlim_t value) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        return -1;
    limit.rlim_cur = value < limit.rlim_max ? value : limit.rlim_max;
    if (resource != RLIMIT_STACK)
        limit.rlim_max = limit.rlim_cur;
    return setrlimit(resource, &limit);
}

/* RLIMIT_CPU is far above the limit, as it counts in ticks, which a busy machine makes too many. */
static int set_limits(void) {
    return set_limit(RLIMIT_CORE, NO_CORE) ||
           set_limit(RLIMIT_NPROC, (rlim_t)first_tasks + SPARE_TASKS) ||
           set_limit(RLIMIT_STACK, (rlim_t)limits.stack_kb * 1024) ||
           set_limit(RLIMIT_FSIZE, (rlim_t)limits.output_kb * 1024 + 1) ||
           set_limit(RLIMIT_CPU, (rlim_t)limits.cpu_ms / 500 + 3);
}

/* The harness ignores these signals, and one that is ignored or blocked stays so across exec. */
static int reset_signals(void) {
    return signal(SIGINT, SIG_DFL) == SIG_ERR || signal(SIGPIPE, SIG_DFL) == SIG_ERR ||
           signal(SIGXFSZ, SIG_DFL) == SIG_ERR || sigprocmask(SIG_SETMASK, &no_signals, NULL);
}

static int attach_streams(void) {
    return dup2(input_fd, STDIN_FILENO) < 0 || dup2(output_fd, STDOUT_FILENO) < 0 ||
           dup2(errors_pipe[WRITE_END], STDERR_FILENO) < 0;
}

/* The child's steps, in order. Each gives 0 if it worked. */
static void become_program(void) {
    if (lead_group() == 0 && reset_signals() == 0 && attach_streams() == 0 && set_limits() == 0 &&
        chdir(folder) == 0 && confine() == 0)
        execvp(command[0], command);
    *start_error = errno;
    _exit(127);
}

/* Returns whether there was anything to read. */
static int collect_errors(void) {
    ssize_t count = read(errors_pipe[READ_END], errors + run.errors_length, PIPE_BYTES);
    keep_errors(count > 0 ? (size_t)count : 0);
    return count > 0;
}

/* Waits for processes, and counts what they used. Returns whether the program itself was one. */
static int reap(pid_t which, int options) {
    struct rusage usage;
    int status;
    pid_t pid;
    while ((pid = wait4(which, &status, options, &usage)) > 0) {
        group.reaped_ms += in_ms(usage.ru_utime) + in_ms(usage.ru_stime);
        note_usage(group.reaped_ms, usage.ru_maxrss / MAXRSS_PER_KB);
        if (pid == group.leader) {
            run.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
            return 1;
        }
    }
    return 0;
}

/* Nothing is left to write into the folder once this returns. */
static void end_group(void) {
    if (kill(-group.leader, SIGKILL) == 0)
        while (reap(-group.leader, 0))
            continue;
}

/* SIGCHLD is blocked except in pselect, which it ends at once. */
static void supervise(void) {
    static const struct timespec interval = {0, WATCH_INTERVAL_MS * 1000000L};
    for (;;) {
        fd_set ready;
        FD_ZERO(&ready);
        FD_SET(STDIN_FILENO, &ready);
        FD_SET(errors_pipe[READ_END], &ready);
        if (pselect(errors_pipe[READ_END] + 1, &ready, NULL, NULL, &interval, &no_signals) > 0) {
            if (FD_ISSET(STDIN_FILENO, &ready)) {
                kill(group.leader, SIGKILL);
                end_group();
                exit(0);
            }
            collect_errors();
        }
        if (reap(-1, WNOHANG))
            return;
        if (now_ms() - group.watched_ms >= WATCH_INTERVAL_MS)
            watch();
    }
}

static void run_once(void) {
    pid_t pid;
    must(lseek(input_fd, 0, SEEK_SET) == 0 && lseek(output_fd, 0, SEEK_SET) == 0 &&
         ftruncate(output_fd, 0) == 0);
    *start_error = 0;
    pid = FORK();
    if (pid == 0)
        become_program(); /* NOLINT(clang-analyzer-unix.Vfork) */
    must(pid > 0);
    begin_watching(pid, first_tasks);
    supervise();
    end_group();
    if (group.watches && is_folder_full(0))
        run.stopped_for = "output";
    while (collect_errors())
        continue;
    run.start_error = *start_error;
    run.read_input = lseek(input_fd, 0, SEEK_CUR) > 0;
}

/* It tries only what is harmless if it works: the runner's own file, a port that nobody asked for,
 * and the signal 0. */
static int is_confined(void) {
    struct sockaddr_in any_port;
    memset(&any_port, 0, sizeof any_port);
    any_port.sin_family = AF_INET;
    any_port.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    return confine() == 0 && open("access", O_WRONLY) < 0 && open("access", O_RDONLY) < 0 &&
           chdir(folder) == 0 && creat("own", 0600) >= 0 &&
           bind(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&any_port, sizeof any_port) &&
           kill(getppid(), 0) != 0;
}

static void wake_up(int signal_number) {
    (void)signal_number;
}

static void hear_of_children(void) {
    static struct sigaction on_child;
    on_child.sa_handler = wake_up;
    sigemptyset(&no_signals);
    sigaddset(&on_child.sa_mask, SIGCHLD);
    sigaction(SIGCHLD, &on_child, NULL);
    sigprocmask(SIG_BLOCK, &on_child.sa_mask, NULL);
}

int main(int argc, char **argv) {
    command = argv + 1;
    input_fd = open("input", O_RDONLY | O_CLOEXEC);
    output_fd = open("output", O_WRONLY | O_CLOEXEC);
    start_error =
        (int *)mmap(NULL, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    must(input_fd >= 0 && output_fd >= 0 && start_error != MAP_FAILED && pipe(errors_pipe) == 0);
    fcntl(errors_pipe[READ_END], F_SETFL, O_NONBLOCK);
    fcntl(errors_pipe[READ_END], F_SETFD, FD_CLOEXEC);
    fcntl(errors_pipe[WRITE_END], F_SETFD, FD_CLOEXEC);
    first_tasks = task_count();
    hear_of_children();
    prepare_groups();
    if (read_paths())
        prepare_confinement();
    return argc < 2 ? !is_confined() : serve();
}
