/*
 * Sections for `solve`: what a state holds, keys and doors, and jumps. What a solution does not use
 * is left out of it.
 */

/* section: cell */
#define STATES CELLS
/* end section */

/* section: cell_and_broken */
#define PER_CELL (MAX_BROKEN + 1)
#define STATES (CELLS * PER_CELL)
#define USED_STATES (USED_CELLS * PER_CELL)

/* A state is a cell and the number of walls broken. */
static int state_of(int cell, int broken) {
    return cell * PER_CELL + broken;
}
/* end section */

/* section: cell_and_facing */
#define PER_CELL MOVES
#define STATES (CELLS * PER_CELL)
#define USED_STATES (USED_CELLS * PER_CELL)

/* A state is a cell and the last move. */
static int state_of(int cell, int facing) {
    return cell * PER_CELL + facing;
}
/* end section */

/* section: cell_and_broken_and_facing */
#define PER_CELL ((MAX_BROKEN + 1) * MOVES)
#define STATES (CELLS * PER_CELL)
#define USED_STATES (USED_CELLS * PER_CELL)

/* A state is a cell, the number of walls broken and the last move. */
static int state_of(int cell, int broken, int facing) {
    return cell * PER_CELL + broken * MOVES + facing;
}
/* end section */

/* section: cell_and_keys */
#define PER_CELL (1 << (sizeof KEYS - 1)) /* one bit for each letter of KEYS */
#define STATES (CELLS * PER_CELL)
#define USED_STATES (USED_CELLS * PER_CELL)

/* A state is a cell and the set of keys held. */
static int state_of(int cell, int keys) {
    return cell * PER_CELL + keys;
}
/* end section */

/* section: cell_and_jumps */
#define PER_CELL (MAX_JUMPS + 1)
#define STATES (CELLS * PER_CELL)
#define USED_STATES (USED_CELLS * PER_CELL)

/* A state is a cell and the number of jumps made. */
static int state_of(int cell, int jumps) {
    return cell * PER_CELL + jumps;
}
/* end section */

/* section: ways_in */
static int parent[STATES];            /* the state before each state */
static unsigned char came_by[STATES]; /* the move into each state */
/* end section */

/* section: keys */
/* Returns the bit for the place of the cell's symbol in the list, or 0 if it is not listed. A key
 * and its door have the same place, and so the same bit. */
static int bit_of(int cell, const char *symbols) {
    const char *found = strchr(symbols, grid[cell]);
    return found ? 1 << (found - symbols) : 0;
}

static int can_enter(int cell, int keys) {
    return is_open(cell) && (bit_of(cell, DOORS) & ~keys) == 0;
}
/* end section */

/* section: jumps */
/* Returns the cell that a jump leads to, or NONE if it leaves the maze. A jump can pass over the
 * border, so its row and its column are checked. */
static int after_jump(int cell, int jump) {
    int row = cell / WIDTH + JUMP_DOWN[jump], col = cell % WIDTH + JUMP_RIGHT[jump];
    return row >= 1 && row <= rows && col >= 1 && col <= cols ? row * WIDTH + col : NONE;
}
/* end section */
