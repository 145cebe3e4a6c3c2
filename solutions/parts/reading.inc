/*
 * Sections for `solve`: reading the cells of a maze. What a solution does not use is left out of
 * it.
 */

/* section: ends */
static char is_goal_cell[CELLS];
static int start, goal;
/* end section */

/* section: read_plain_symbol */
static int read_symbol(char *symbol) {
    int letter = getchar();
    while (isspace(letter))
        letter = getchar();
    *symbol = (char)letter;
    return letter != EOF;
}
/* end section */

/* section: read_spaced_word */
static int read_word(char *word) {
    int length = 0, letter = getchar();
    while (isspace(letter))
        letter = getchar();
    for (; letter != EOF && !isspace(letter) && length < MAX_WORD; letter = getchar())
        word[length++] = (char)letter;
    word[length] = '\0';
    return length > 0;
}
/* end section */

/* section: read_packed_word */
/* Reads one letter of UTF-8. Each byte after its first has the bits 10 at the top. */
static int read_word(char *word) {
    int length = 1, byte;
    if (scanf(" %c", word) != 1)
        return 0;
    while (((byte = getchar()) & 0xC0) == 0x80 && length < MAX_WORD)
        word[length++] = (char)byte;
    word[length] = '\0';
    ungetc(byte, stdin);
    return 1;
}
/* end section */

/* section: read_spelled_symbol */
/* The grid holds one of SYMBOLS for each of the input's WORDS. */
static int read_symbol(char *symbol) {
    char word[MAX_WORD + 1];
    int place;
    if (!read_word(word))
        return 0;
    for (place = 0; SYMBOLS[place] != '\0'; place++) {
        *symbol = SYMBOLS[place];
        if (strcmp(word, WORDS[place]) == 0)
            return 1;
    }
    return 0;
}
/* end section */

/* section: fill_cells */
static int read_cells(void) {
    int cell;
    for (cell = 0; cell < USED_CELLS; cell++)
        if (is_inside(cell) && !read_symbol(&grid[cell]))
            return 0;
    return 1;
}

static void fill_grid(char symbol) {
    int cell;
    for (cell = 0; cell < USED_CELLS; cell++)
        grid[cell] = is_inside(cell) ? symbol : (char)OUTSIDE;
}
/* end section */

/* section: twins */
/* Both ends look alike in the input. Returns the first, and marks the second as the goal. */
static int first_of_twins(void) {
    int first = find_cell(START);
    grid[first] = OPEN;
    grid[find_cell(START)] = GOAL;
    grid[first] = START;
    return first;
}
/* end section */
