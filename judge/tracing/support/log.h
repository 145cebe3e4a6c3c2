/* Stands before a traced C or C++ program. judge/tracing/log.py describes what it writes. */
#include <stdio.h>
#include <stdlib.h>

static long mz_counts[MZ_SITES], mz_steps, mz_first, mz_room, mz_last, mz_side, mz_elements;
static int mz_logs, mz_only_counts;

static void mz_put(const char *text) {
    fputs(text, stdout);
}

static void mz_begin(int site) {
    printf("\036%d ", site);
    mz_elements = 4096;
    mz_room--;
}

static void mz_end(void) {
    mz_put("\037");
    fflush(stdout);
}

static int mz_mark(int site, long number) {
    if (!mz_only_counts) {
        mz_begin(site);
        printf("%ld", number);
        mz_end();
    }
    return 1;
}

__attribute__((destructor)) static void mz_write_counts(void) {
    int site;
    for (site = 0; mz_only_counts && site < MZ_SITES; site++)
        fprintf(stderr, "\036%d %ld\037", site, mz_counts[site]);
}

__attribute__((constructor(101))) static void mz_start(void) {
    sscanf(getenv("MAZEKIT_TRACE"), "%ld %ld %ld %ld", &mz_first, &mz_room, &mz_last, &mz_side);
    mz_only_counts = !mz_room;
}

static int mz_at(int site) {
    int logged = mz_logs;
    mz_logs = mz_steps >= mz_first && mz_room > 0;
    if (mz_last ? mz_steps >= mz_last : !mz_logs) {
        mz_counts[0] = mz_mark(0, -1);
        exit(0);
    }
    if (mz_logs)
        mz_mark(site, 0);
    else if (logged || mz_steps % 4096 == 0)
        mz_mark(0, mz_steps);
    mz_steps++;
    mz_counts[site]++;
    return 1;
}

static int mz_count(int site) {
    return !mz_only_counts || mz_at(site);
}

static void mz_character(char value) {
    printf(value >= ' ' && value <= '~' ? "\"\\u%04x\"" : "%d", value);
}

static void mz_real(double value) {
    printf(value - value == 0 ? "%.17g" : "null", value);
}

/* Whether the element at this place of a list is written. */
static int mz_next(long place) {
    int fits = place < mz_side && mz_elements-- > 0;
    mz_put(place ? "," : "");
    mz_put(fits ? "" : "\"...\"");
    mz_room -= place % 4 == 0;
    return fits;
}
