const char *const NOT_IN_FORM = "the output is not a route to the goal in the statement's form";

// Adds a number, and says whether it agrees with one of that name that is known already.
static bool agrees(Values &numbers, const std::string &name, long long value) {
    return numbers.emplace(name, value).first->second == value;
}

// A form is a list of texts, with the name of a number between each two.
static bool read_form(Text &text, const std::vector<std::string> &form, Values &numbers) {
    for (size_t place = 1; text.skip(form[place - 1]); place += 2) {
        long long value;
        if (place == form.size())
            return true;
        if (!text.number(value) || !agrees(numbers, form[place], value))
            break;
    }
    return false;
}

// A list of cells goes on until it is at a goal.
static std::vector<int> read_cells(const Maze &maze, Text &text) {
    std::vector<int> cells;
    for (Values place;; place.clear()) {
        require((cells.empty() || text.skip(" ")) && read_form(text, CELL, place), NOT_IN_FORM);
        Cell cell(place["row"] - FIRST_INDEX, place["col"] - FIRST_INDEX);
        cells.push_back(maze.index(cell));
        if (maze.is("goal", cell))
            return cells;
    }
}

static long long cost_at_a_goal(const Costs &states) {
    long long least = NO_ROUTE;
    for (const auto &state : states)
        if (rules::is_goal(state.first) && (least == NO_ROUTE || state.second < least))
            least = state.second;
    return least;
}

// The route may be empty. Then letters belong to the text after it, or to the next maze's route.
static std::string read_letters(const Maze &maze, Text &text) {
    size_t start = text.at;
    size_t end = text.at = start + std::strspn(&text.text[start], ROUTE_LETTERS);
    bool is_empty = HAS_MANY_MAZES && cost_at_a_goal(maze.starts) != NO_ROUTE;
    text.at = !is_empty && text.skip(AFTER_ROUTE[0]) ? end : start;
    return text.text.substr(start, text.at - start);
}

// Letters do not say which start they leave from, and cells may fit several states, so all are
// followed. The solution's own `expand` says where each step may lead.
static long long walk(const Maze &maze, Text &text) {
    const long long MOST_COST = 1000000000; // with any price, it fits in an int
    bool has_cells = !*ROUTE_LETTERS;
    std::vector<int> cells = has_cells ? read_cells(maze, text) : std::vector<int>();
    std::string letters = has_cells ? "" : read_letters(maze, text);
    size_t steps = has_cells ? cells.size() - 1 : letters.size();
    require(MUST_BE_SHORTEST || steps <= size_t(maze.rows * maze.cols), "the route is too long");
    Costs states;
    for (const auto &start : maze.starts)
        if (!has_cells || start.first / rules::IN_A_CELL == cells[0])
            states.insert(start);
    require(!states.empty(), "the route does not begin at the start");
    for (size_t step = 0; step < steps; step++) {
        auto fits = [&](int state) {
            return has_cells ? state / rules::IN_A_CELL == cells[step + 1]
                             : ROUTE_LETTERS[rules::came_by[state]] == letters[step];
        };
        Costs reached;
        for (const auto &state : states) {
            rules::now = std::min(state.second, MOST_COST);
            rules::expand(state.first);
            collect(state.second, fits, reached);
        }
        require(!reached.empty(), ("step " + std::to_string(step + 1) + " is not allowed").c_str());
        states.swap(reached);
    }
    return cost_at_a_goal(states);
}

// A route is tried first, since "0" for no route may also be how a route begins.
static long long read_answer(const Maze &maze, Text &text) {
    size_t start = text.at;
    Values numbers = maze.values;
    try {
        require(read_form(text, BEFORE_ROUTE, numbers), NOT_IN_FORM);
        long long cost = walk(maze, text);
        require(cost != NO_ROUTE, "the route does not end at the goal");
        require(read_form(text, AFTER_ROUTE, numbers), NOT_IN_FORM);
        require(agrees(numbers, "moves", cost) && agrees(numbers, "cells", cost + 1),
                "the length printed is not that of the route");
        return cost;
    } catch (const Wrong &) {
        text.at = start;
        if (!read_form(text, WITHOUT_ROUTE, numbers))
            throw;
        return NO_ROUTE;
    }
}
