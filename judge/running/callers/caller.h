/* Stands before a C or C++ source that is called as a function: see calling.py. */
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __cplusplus
#include <bits/stdc++.h>
using namespace std;
#define MZ_IN(c, cpp) cpp
#else
#define MZ_IN(c, cpp) c
#endif

/* Each argument, in every form that it may be passed in. A number or a list is one row. */
static struct mz_grid {
    int rows, *cols, **ints;
    char **chars;
#ifdef __cplusplus
    vector<vector<int>> int_rows;
    vector<vector<char>> char_rows;
#endif
} mz[MZ_COUNT], mz_got, mz_empty;

/* Each row gets a block of its own, so that a sanitizer sees any step outside the grid. */
static int mz_read(struct mz_grid *to) {
    static int cells[1 << 22];
    int count = 0, lists = 0, letter, cols;
    while ((letter = getchar()) != '\n' && letter != EOF) {
        lists += letter == '[';
        if (letter == '"')
            cells[count++] = getchar(), getchar();
        else if ((letter == '-' || isdigit(letter)) && ungetc(letter, stdin))
            count += scanf("%d", &cells[count]);
    }
    *to = mz_got = mz_empty;
    cols = count / (to->rows = lists > 1 ? lists - 1 : 1);
    to->cols = (int *)malloc(to->rows * sizeof(int));
    to->ints = (int **)malloc(to->rows * sizeof(int *));
    to->chars = (char **)malloc(to->rows * sizeof(char *));
    for (int row = 0, *first = cells; row < to->rows; row++, first += cols) {
        to->ints[row] = (int *)malloc(cols * sizeof(int));
        to->chars[row] = (char *)malloc(to->cols[row] = cols);
        for (int col = 0; col < cols; col++)
            to->chars[row][col] = (char)(to->ints[row][col] = first[col]);
#ifdef __cplusplus
        to->int_rows.emplace_back(first, first + cols);
        to->char_rows.emplace_back(first, first + cols);
#endif
    }
    return count && (to == &mz[MZ_COUNT - 1] || mz_read(to + 1));
}

#define MZ_END printf("\035"), fflush(stdout)
#define MZ_INT(call) printf("\035answer:%d\n", (int)(call)), MZ_END
#define MZ_BOOL(call) printf("\035answer:%s\n", (call) ? "true" : "false"), MZ_END
#define MZ_GRID(call)                                                                              \
    mz_got.MZ_IN(ints, int_rows) = call;                                                           \
    if (MZ_IN(!mz_got.rows || !mz_got.cols, 0)) {                                                  \
        printf("\035answer:*return%s=0\n", mz_got.rows ? "ColumnSizes" : "Size"), MZ_END;          \
        continue;                                                                                  \
    }                                                                                              \
    MZ_ROWS(mz_got, MZ_IN(ints, int_rows), "%d")
#define MZ_VOID(call)                                                                              \
    call;                                                                                          \
    MZ_ROWS(mz[0], MZ_IN(chars, char_rows), "%c")
#define MZ_ROWS(of, cells, form)                                                                   \
    printf("\035answer:");                                                                         \
    for (int row = 0; row < (int)of.MZ_IN(rows, cells.size()); row++, printf("\n"))                \
        for (int col = 0; col < (int)of.MZ_IN(cols[row], cells[row].size()); col++)                \
            printf(col ? " " form : form, of.cells[row][col]);                                     \
    MZ_END
#ifdef __OPTIMIZE__ /* The sanitizer's report is dropped: another build finds the line. */
MZ_IN(, extern "C") const char *__asan_default_options(void) {
    return "detect_leaks=0:abort_on_error=1:handle_segv=0:symbolize=0:quarantine_size_mb=16:log_"
           "path=stdout";
}
#endif
#define main mz_own_main /* which a user may have written, to try the function */
