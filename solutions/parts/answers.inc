/*
 * Sections for `solve`: what is read from finished searches. What a solution does not use is left
 * out of it. `solve` writes int or double in place of Cost, and where a state is only a cell, it
 * writes dist[cell] for dist_to(cell) and offer(cell, 0) for start_at(cell).
 */

/* section: dist_to */
/* Returns the least distance of any state in the cell, or UNSEEN. */
static Cost dist_to(int cell) {
    Cost least = UNSEEN;
    int state;
    for (state = cell * PER_CELL; state < (cell + 1) * PER_CELL; state++)
        if (dist[state] != UNSEEN && (least == UNSEEN || dist[state] < least))
            least = dist[state];
    return least;
}
/* end section */

/* section: counts */
static void search_from(int cell) {
    clear_search(USED_STATES);
    start_at(cell);
    expand_all();
}

/* Returns the greatest distance of an open cell, or -1 if one was not reached. */
static Cost find_farthest(void) {
    Cost most = 0;
    int cell;
    for (cell = 0; cell < USED_CELLS; cell++) {
        if (!is_open(cell))
            continue;
        if (dist_to(cell) == UNSEEN)
            return -1;
        if (dist_to(cell) > most)
            most = dist_to(cell);
    }
    return most;
}

static Cost greatest_dist(void) {
    Cost most = 0;
    int cell;
    for (cell = 0; cell < USED_CELLS; cell++)
        if (dist_to(cell) > most)
            most = dist_to(cell);
    return most;
}

static int region_sizes[CELLS];

static int by_size(const void *one, const void *other) {
    return *(const int *)one - *(const int *)other;
}
/* end section */

/* section: reached */
static int count_reached(void) {
    int count = 0;
    int cell;
    for (cell = 0; cell < USED_CELLS; cell++)
        if (is_open(cell) && dist_to(cell) != UNSEEN)
            count++;
    return count;
}

static int count_unreached(void) {
    int count = 0;
    int cell;
    for (cell = 0; cell < USED_CELLS; cell++)
        if (is_open(cell) && dist_to(cell) == UNSEEN)
            count++;
    return count;
}
/* end section */

/* section: reached_by_worth */
static int count_reached(void) {
    int sum = 0;
    int cell;
    for (cell = 0; cell < USED_CELLS; cell++)
        if (is_open(cell) && dist_to(cell) != UNSEEN)
            sum += worth_of(grid[cell]);
    return sum;
}

static int count_unreached(void) {
    int sum = 0;
    int cell;
    for (cell = 0; cell < USED_CELLS; cell++)
        if (is_open(cell) && dist_to(cell) == UNSEEN)
            sum += worth_of(grid[cell]);
    return sum;
}
/* end section */

/* section: diameter */
/* Searches from every open cell. */
static Cost find_diameter(void) {
    Cost most = 0;
    int cell;
    for (cell = 0; cell < USED_CELLS; cell++) {
        if (is_open(cell)) {
            search_from(cell);
            if (greatest_dist() > most)
                most = greatest_dist();
        }
    }
    return most;
}
/* end section */

/* section: bounded_diameter */
static Cost bound[CELLS]; /* no cell is farther than this from the cell; UNSEEN if unknown */

/* Returns how far the farthest cell is from this one. Every move can be undone, so from any other
 * cell the farthest is at most that much more than the way here. */
static Cost measure_from(int source) {
    Cost most;
    int cell;
    search_from(source);
    most = greatest_dist();
    for (cell = 0; cell < USED_CELLS; cell++)
        if (dist[cell] != UNSEEN && (bound[cell] == UNSEEN || most + dist[cell] < bound[cell]))
            bound[cell] = most + dist[cell];
    return most;
}

/* Searches from each cell whose bound could beat the best so far. Cells that lie far apart are
 * tried first, since their bounds spare the most searches. */
static Cost find_diameter(void) {
    Cost best = 0;
    int cell, gap;
    for (cell = 0; cell < USED_CELLS; cell++)
        bound[cell] = UNSEEN;
    for (gap = USED_CELLS / 2; gap > 0; gap /= 2) {
        for (cell = 0; cell < USED_CELLS; cell += gap) {
            if (is_open(cell) && (bound[cell] == UNSEEN || bound[cell] > best)) {
                Cost most = measure_from(cell);
                best = most > best ? most : best;
            }
        }
    }
    return best;
}
/* end section */

/* section: regions */
/* An open cell that no search has reached lies in a new region. The marks stay from one region to
 * the next, so each cell joins the queue once in all. */
static int count_regions(void) {
    int count = 0;
    int cell;
    clear_search(USED_CELLS);
    for (cell = 0; cell < USED_CELLS; cell++) {
        if (is_open(cell) && offer(cell, 0)) {
            expand_all();
            count++;
        }
    }
    return count;
}

/* Returns the number of regions, and leaves their sizes in region_sizes[], the smallest first. The
 * marks stay from one region to the next, so a region is what it adds to the queue. */
static int measure_regions(void) {
    int count = 0;
    int cell;
    clear_search(USED_CELLS);
    for (cell = 0; cell < USED_CELLS; cell++) {
        int first = tail;
        if (is_open(cell) && offer(cell, 0)) {
            expand_all();
            region_sizes[count++] = tail - first;
        }
    }
    qsort(region_sizes, count, sizeof region_sizes[0], by_size);
    return count;
}

static int size_of_region[CELLS];

/* Every move can be undone, so all the cells of a region reach the same cells. A region is searched
 * when it is first asked for, and its size is stored in each of its cells. */
static int count_reached_from(int cell) {
    int first = tail, place;
    if (!is_open(cell))
        return 0;
    if (offer(cell, 0))
        expand_all();
    for (place = first; place < tail; place++)
        size_of_region[frontier[place]] = tail - first;
    return size_of_region[cell];
}
/* end section */

/* section: overlapping_regions */
static char is_counted[CELLS];

/* Returns the number of regions, and leaves their sizes in region_sizes[], the smallest first. What
 * a search reaches depends on its start, so each begins anew, and counts the cells that are new. */
static int measure_regions(void) {
    int count = 0;
    int source, cell;
    memset(is_counted, 0, USED_CELLS);
    for (source = 0; source < USED_CELLS; source++) {
        if (!is_open(source) || is_counted[source])
            continue;
        search_from(source);
        region_sizes[count] = 0;
        for (cell = 0; cell < USED_CELLS; cell++) {
            if (dist_to(cell) != UNSEEN && !is_counted[cell]) {
                is_counted[cell] = 1;
                region_sizes[count]++;
            }
        }
        count++;
    }
    qsort(region_sizes, count, sizeof region_sizes[0], by_size);
    return count;
}
/* end section */

/* section: regions_by_worth */
/* Returns the number of regions that have any worth, and leaves their worths in region_sizes[], the
 * least first. The marks stay from one region to the next, so a region is what joins the queue. */
static int measure_regions(void) {
    int count = 0;
    int cell, place;
    clear_search(USED_CELLS);
    for (cell = 0; cell < USED_CELLS; cell++) {
        int first = tail, sum = 0;
        if (is_open(cell) && offer(cell, 0))
            expand_all();
        for (place = first; place < tail; place++)
            sum += worth_of(grid[frontier[place]]);
        if (sum > 0)
            region_sizes[count++] = sum;
    }
    qsort(region_sizes, count, sizeof region_sizes[0], by_size);
    return count;
}
/* end section */

/* section: overlapping_regions_by_worth */
static char is_counted[CELLS];

/* Returns the number of regions that have any worth, and leaves their worths in region_sizes[], the
 * least first. What a search reaches depends on its start, so each adds only its new cells. */
static int measure_regions(void) {
    int count = 0;
    int source, cell;
    memset(is_counted, 0, USED_CELLS);
    for (source = 0; source < USED_CELLS; source++) {
        int sum = 0;
        if (!is_open(source) || is_counted[source])
            continue;
        search_from(source);
        for (cell = 0; cell < USED_CELLS; cell++) {
            if (dist_to(cell) != UNSEEN && !is_counted[cell]) {
                is_counted[cell] = 1;
                sum += worth_of(grid[cell]);
            }
        }
        if (sum > 0)
            region_sizes[count++] = sum;
    }
    qsort(region_sizes, count, sizeof region_sizes[0], by_size);
    return count;
}
/* end section */

/* section: trace_letters */
static char route[STATES];

/* Follows parent[] from the last state back to a start. The letters come last first, so they fill
 * the buffer from its end. Returns the first letter. */
static const char *trace_letters(int last) {
    char *letter = &route[sizeof route - 1];
    int state;
    for (state = last; parent[state] != NONE; state = parent[state])
        *--letter = LETTERS[came_by[state]];
    return letter;
}
/* end section */

/* section: results */
static int reached, unreached, regions, largest_region, route_length;
static Cost diameter;
static const char *letters;
static Cost answers[MAX_QUERY_CELLS];
/* end section */
