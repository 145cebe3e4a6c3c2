/*
 * Sections for `solve`: how the cells are laid out, and the moves between them.
 * What a solution does not use is left out of it. Where a move is one fixed offset, `solve` writes
 * cell + STEP[move] for after_move(cell, move).
 */

/* section: grid_by_area */
/* Cell (row, col), counted from 1, is grid[row * WIDTH + col]. A border of zeros, one cell thick,
 * lies round the maze. A row is only as wide as this maze needs, which saves memory. */
#define WIDTH (cols + 2)
#define CELLS (MAX_AREA + 2 * (MAX_ROWS + MAX_COLS) + 4)
#define NONE 0 /* no cell and no state: cell 0 is in the border */

static int rows, cols;
static char grid[CELLS];
/* end section */

/* section: flat_cells */
#define USED_CELLS ((rows + 2) * WIDTH)
#define OUTSIDE 0 /* what the border holds */

static int cell_at(int row, int col) {
    return row * WIDTH + col;
}

static int is_inside(int cell) {
    int row = cell / WIDTH, col = cell % WIDTH;
    return row >= 1 && row <= rows && col >= 1 && col <= cols;
}

static int is_on_edge(int cell) {
    int row = cell / WIDTH, col = cell % WIDTH;
    return row == 1 || row == rows || col == 1 || col == cols;
}

/* A square is written as in chess: "a1" is the bottom left. */
static int cell_of_square(const char *square) {
    return cell_at(rows + 1 - atoi(square + 1), square[0] - 'a' + 1);
}

/* The input gives no size: the maze reaches MARGIN past every cell that it names. */
static void make_room_for(int cell) {
    if (rows < cell / WIDTH + MARGIN)
        rows = cell / WIDTH + MARGIN;
    if (cols < cell % WIDTH + MARGIN)
        cols = cell % WIDTH + MARGIN;
}
/* end section */

/* section: flat_move */
/* Returns the cell that a move leads to, or NONE if it leaves the maze. */
static int after_move(int cell, int move) {
    int row = cell / WIDTH + DOWN[move], col = cell % WIDTH + RIGHT[move];
    return row >= 1 && row <= rows && col >= 1 && col <= cols ? row * WIDTH + col : NONE;
}
/* end section */

/* section: layered_grid */
/* Cell (layer, row, col), counted from 1, is grid[layer * PLANE + row * WIDTH + col]. A border of
 * zeros, one cell thick, lies round the maze, and also above and below it. */
#define WIDTH (MAX_COLS + 2)
#define PLANE ((MAX_ROWS + 2) * WIDTH)
#define CELLS ((MAX_LAYERS + 2) * PLANE)
#define NONE 0 /* no cell and no state: cell 0 is in the border */

static int layers, rows, cols;
static char grid[CELLS];
/* end section */

/* section: layered_grid_by_area */
/* Cell (layer, row, col), counted from 1, is grid[layer * PLANE + row * WIDTH + col]. A border of
 * zeros, one cell thick, lies round the maze. It adds the most to a maze that is a single line. */
#define WIDTH (cols + 2)
#define PLANE ((rows + 2) * WIDTH)
#define CELLS (3 * 3 * (MAX_AREA + 2))
#define NONE 0 /* no cell and no state: cell 0 is in the border */

static int layers, rows, cols;
static char grid[CELLS];
/* end section */

/* section: layered_cells */
#define USED_CELLS ((layers + 2) * PLANE)
#define OUTSIDE 0 /* what the border holds */

static int cell_at(int layer, int row, int col) {
    return layer * PLANE + row * WIDTH + col;
}

static int is_within(int layer, int row, int col) {
    return layer >= 1 && layer <= layers && row >= 1 && row <= rows && col >= 1 && col <= cols;
}

static int is_inside(int cell) {
    return is_within(cell / PLANE, cell % PLANE / WIDTH, cell % WIDTH);
}

static int is_on_edge(int cell) {
    int row = cell % PLANE / WIDTH, col = cell % WIDTH;
    return row == 1 || row == rows || col == 1 || col == cols;
}

/* A square is written as in chess: "a1" is the bottom left of the first layer. */
static int cell_of_square(const char *square) {
    return cell_at(1, rows + 1 - atoi(square + 1), square[0] - 'a' + 1);
}
/* end section */

/* section: layered_move */
/* Returns the cell that a move leads to, or NONE if it leaves the maze. */
static int after_move(int cell, int move) {
    int layer = cell / PLANE + DEEPER[move];
    int row = cell % PLANE / WIDTH + DOWN[move], col = cell % WIDTH + RIGHT[move];
    return is_within(layer, row, col) ? cell_at(layer, row, col) : NONE;
}
/* end section */

/* section: leaps */
#define MOVES 8
static int DOWN[MOVES], RIGHT[MOVES];
static const int DEEPER[MOVES] = {0};

/* A leap goes one length along the rows and the other along the columns, either way. */
static void set_leaps(int one, int other) {
    static const int DOWN_SIGN[MOVES] = {-1, -1, -1, -1, 1, 1, 1, 1};
    int shorter = abs(one) < abs(other) ? abs(one) : abs(other);
    int longer = abs(one) + abs(other) - shorter;
    int move;
    for (move = 0; move < MOVES; move++) {
        int is_steep = move < 2 || move >= 6;
        DOWN[move] = DOWN_SIGN[move] * (is_steep ? longer : shorter);
        RIGHT[move] = (move % 2 ? 1 : -1) * (is_steep ? shorter : longer);
    }
}
/* end section */

/* section: slide */
/* Returns the cell where a wall or the edge stops a slide. */
static int slide(int cell, int move) {
    while (is_open(after_move(cell, move)))
        cell = after_move(cell, move);
    return cell;
}
/* end section */

/* section: chasers */
static Cost caught_at[CELLS];

/* One search from all the chasers gives the time at which each cell is lost, or UNSEEN. */
static void spread_chasers(void) {
    int cell, move;
    clear_search(USED_CELLS);
    for (cell = 0; cell < USED_CELLS; cell++)
        if (grid[cell] == CHASER)
            offer(cell, 0);
    while ((cell = take()) != NONE) {
        for (move = 0; move < MOVES; move++) {
            int next = after_move(cell, move);
            if (chaser_may_enter(next))
                offer(next, 1);
        }
    }
    memcpy(caught_at, dist, USED_CELLS * sizeof dist[0]);
}
/* end section */

/* section: race */
static char is_lost[CELLS];

/* You and the chasers share one search, and a cell belongs to whoever reaches it first. The chasers
 * join the queue before you, so at each distance they move before you. */
static void offer_chasers(void) {
    int cell;
    for (cell = 0; cell < USED_CELLS; cell++) {
        is_lost[cell] = grid[cell] == CHASER;
        if (is_lost[cell])
            offer(cell, 0);
    }
}
/* end section */
