/*
 * What the two runners share: their protocol, the figures of a run, and its standard error.
 *
 * A runner starts one program again and again, confined and under limits:
 *
 *     runner PROGRAM [ARGUMENT...]
 *
 * It starts in a folder with the files `input`, `output` and `access`. The last is a list of paths,
 * each between a letter and a zero byte. The first is the program's folder, with `w`, or with `-`
 * if nothing is confined. The others have `r`, and may be read. With no PROGRAM, the runner tests
 * the confinement, and ends with status 0 if all of it holds.
 *
 * Each line on its standard input asks for a run, with the numbers of `limits`. It replies with a
 * line, and leaves standard error in the file `errors`. After any other line it ends. When its
 * standard input closes, the harness is gone, and the runner kills the program and ends.
 */
#ifndef RUNNER_H
#define RUNNER_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WATCH_INTERVAL_MS = 4, ERRORS_END_KEPT = 8192, PIPE_BYTES = 65536, MOST_PROCESSES = 64 };
enum { OUTPUTS_PER_FOLDER = 3 }; /* all files together may be this many times the limit of one */

static struct { long cpu_ms, wall_ms, memory_kb, stack_kb, output_kb, errors_kb; } limits;

static struct {
    long start_error; /* the system's error number, if the program could not start */
    long long status; /* its exit code, or minus the signal that ended it */
    double started_ms, asleep_ms, cpu_ms, wall_ms;
    long memory_kb;
    const char *stopped_for; /* NULL, "cpu", "wall", "memory", "output" or "processes" */
    int read_input;
    size_t errors_length;
} run;

static char *errors; /* with room for PIPE_BYTES after its length */
static char paths[1 << 20];
static const char *const folder = paths + 1;

static double now_ms(void);
static void run_once(void);

/* The harness reports a runner that has ended. */
static void must(int worked) {
    if (!worked)
        exit(2);
}

/* Returns whether the program is to be confined. */
static int read_paths(void) {
    FILE *file = fopen("access", "rb");
    must(file && fread(paths, 1, sizeof paths - 2, file) > 0 && fclose(file) == 0);
    return paths[0] == 'w';
}

/* No figure goes down. Time on the clock is time asleep and time on a core, so waiting for a core
 * never counts: a busy machine is not the program's fault. */
static void note_usage(double cpu_ms, long memory_kb) {
    double elapsed_ms = now_ms() - run.started_ms;
    if (cpu_ms > run.cpu_ms)
        run.cpu_ms = cpu_ms;
    if (memory_kb > run.memory_kb)
        run.memory_kb = memory_kb;
    run.wall_ms = run.asleep_ms + run.cpu_ms < elapsed_ms ? run.asleep_ms + run.cpu_ms : elapsed_ms;
}

/* The limit that a running program has passed, or NULL. */
static const char *limit_passed(void) {
    if (run.memory_kb > limits.memory_kb)
        return "memory";
    if (run.cpu_ms > (double)limits.cpu_ms)
        return "cpu";
    return run.wall_ms > (double)limits.wall_ms ? "wall" : NULL;
}

/* After more was read into `errors`. Its middle is dropped: a sanitizer's first report is at the
 * start, and a traceback at the end. */
static void keep_errors(size_t count) {
    size_t start = (size_t)limits.errors_kb * 1024;
    run.errors_length += count;
    if (run.errors_length > start + ERRORS_END_KEPT) {
        memmove(errors + start, errors + run.errors_length - ERRORS_END_KEPT, ERRORS_END_KEPT);
        run.errors_length = start + ERRORS_END_KEPT;
    }
}

static void reply(void) {
    if (run.errors_length) {
        FILE *file = fopen("errors", "wb");
        must(file != NULL);
        fwrite(errors, 1, run.errors_length, file);
        fclose(file);
    }
    printf("%ld %lld %.3f %.3f %ld %s %d %d\n", run.start_error, run.status, run.cpu_ms,
           run.wall_ms, run.memory_kb, run.stopped_for ? run.stopped_for : "none", run.read_input,
           run.errors_length > 0);
    fflush(stdout);
}

static int serve(void) {
    while (scanf("%ld %ld %ld %ld %ld %ld", &limits.cpu_ms, &limits.wall_ms, &limits.memory_kb,
                 &limits.stack_kb, &limits.output_kb, &limits.errors_kb) == 6) {
        errors = (char *)malloc((size_t)limits.errors_kb * 1024 + ERRORS_END_KEPT + PIPE_BYTES);
        must(errors != NULL);
        memset(&run, 0, sizeof run);
        run.started_ms = now_ms();
        run_once();
        reply();
        free(errors);
    }
    return 0;
}

#endif
