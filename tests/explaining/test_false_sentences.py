"""Sentences that would be false of these programs, each of a kind that a weaker test lets by."""

import textwrap

from tests.support import JudgeTest, edited

BUDGET = """\
input = rows cols k / spaced_grid
rows = 1..12
cols = 1..12
k = 1..rows*cols
open = 0
wall = 1
break_walls = k
"""
PLAIN = "input = rows cols / spaced_grid\nrows = 1..12\ncols = 1..12\nopen = 0\nwall = 1\n"
LONG_STEPS = """\
#include <stdio.h>
char g[702][702];
int far[702 * 702], q[702 * 702], d[4] = {1, -1, 702, -702};
int main(void) {
    int h, w, head = 0, tail = 1;
    scanf("%d %d", &h, &w);
    for (int i = 1; i <= h; i++) scanf("%s", g[i] + 1);
    for (far[q[0] = 703] = 1; head < tail; head++)
        for (int k = 0; k < 4; k++)
            for (int c = q[head] + d[k]; g[c / 702][c % 702] == '.'; c += d[k])
                if (!far[c]) { far[c] = far[q[head]] + 1; q[tail++] = c; }
    printf("%d\\n", far[h * 702 + w] - 1);
}
"""
SEARCH = """\
#include <stdio.h>
int g[12][12], far[12][12], spent[12][12], q[200000];
int main(void) {
    int h, w, k = 0, head = 0, tail = 1, d[5] = {0, 1, 0, -1, 0};
    scanf("%d %d", &h, &w);
    for (int i = 0; i < h * w; i++) scanf("%d", &g[i / w][i % w]);
    far[0][0] = 1;
    while (head < tail) {
        int r = q[head] / w, c = q[head] % w;
        head++;
        for (int j = 0; j < 4; j++) {
            int a = r + d[j], b = c + d[j + 1];
            if (a < 0 || b < 0 || a >= h || b >= w) continue;
            int s = spent[r][c] + g[a][b];
            if (s > k) continue;
            if (!far[a][b]) {
                far[a][b] = far[r][c] + 1;
                spent[a][b] = s;
                q[tail++] = a * w + b;
            } /* tie */
        }
    }
    printf("%d\\n", far[h - 1][w - 1] - 1);
    return 0;
}
"""
PYTHON = """\
from collections import deque
h, w = map(int, input().split())
g = [input().split() for _ in range(h)]
far, q = {(0, 0): 0}, deque([(0, 0)])
while True:
    r, c = q.popleft()
    if (r, c) == (h - 1, w - 1):
        break
    for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if 0 <= a < h and 0 <= b < w and g[a][b] == "0" and (a, b) not in far:
            far[a, b] = far[r, c] + 1
            q.append((a, b))
print(far[r, c])
"""
KNIGHT = """\
n, *ends = map(int, open(0).read().split())
moves = [(1, 2), (2, 1), (-1, 2), (-2, 1), (-1, -2), (-2, -1), (1, -2)]
far, q = {tuple(ends[:2]): 0}, [tuple(ends[:2])]
for r, c in q:
    for cell in ((r + a, c + b) for a, b in moves):
        if 0 <= min(cell) <= max(cell) < n and cell not in far:
            far[cell] = far[r, c] + 1
            q.append(cell)
print(far.get(tuple(ends[2:]), -1))
"""
EVERY_ROUTE = """\
#include <stdio.h>
int h, w, g[12][12], far[12][12];
void go(int r, int c, int steps) {
    if (r < 0 || c < 0 || r >= h || c >= w || g[r][c] || (far[r][c] && far[r][c] < steps)) return;
    far[r][c] = steps;
    for (int j = 0; j < 4; j++)
        go(r + (j == 0) - (j == 1), c + (j == 2) - (j == 3), steps + 1);
}
int main(void) {
    scanf("%d %d", &h, &w);
    for (int i = 0; i < h * w; i++) scanf("%d", &g[i / w][i % w]);
    go(0, 0, 1);
    printf("%d\\n", far[h - 1][w - 1] - 1);
    return 0;
}
"""
ENDS_GIVEN = """\
input = rows cols / spaced_grid / start_row start_col goal_row goal_col
open = 1
wall = 0
"""
SMALL_QUEUE = """\
#include <stdio.h>
#include <string.h>
int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
int g[105][105], d[105][105], qx[1005], qy[1005];
int main(void) {
    int n, m, sx, sy, ex, ey, h = 0, t = 0;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) scanf("%d", &g[i][j]);
    scanf("%d %d %d %d", &sx, &sy, &ex, &ey);
    memset(d, -1, sizeof d);
    d[sx][sy] = 0;
    qx[t] = sx; qy[t++] = sy;
    while (h < t) {
        int x = qx[h], y = qy[h++];
        for (int k = 0; k < 4; k++) {
            int a = x + dx[k], b = y + dy[k];
            if (a < 1 || b < 1 || a > n || b > m || g[a][b] == 0 || d[a][b] >= 0) continue;
            d[a][b] = d[x][y] + 1;
            qx[t] = a; qy[t++] = b;
        }
    }
    printf("%d\\n", d[ex][ey]);
    return 0;
}
"""


class FalseSentences(JudgeTest):
    def told(self, problem, source, *flags, name="mine.c"):
        path = self.write("maze.problem", problem)
        return self.result_on(str(path), source, "--jobs", "1", *flags, name=name)["explanation"]

    def test_one_entry_for_a_cell_whichever_arrival_is_kept(self):
        source = edited(SEARCH, '"%d %d", &h, &w', '"%d %d %d", &h, &w, &k')
        self.write("trap.in", "3 6 1\n0 1 0 1 0 0\n0 1 0 1 1 0\n0 0 0 1 1 0\n")
        for kept in ("<", ">"):
            tie = f"else if (far[a][b] == far[r][c] + 1 && s {kept} spent[a][b]) spent[a][b] = s;"
            told = self.told(BUDGET, edited(source, "/* tie */", tie), "--input", "trap.in")
            self.assertEqual(told["causes"], ["cell-only-marks"], told["message"])

    def test_a_plain_queue_does_not_take_the_newest_cell_first(self):
        source = edited(SEARCH, "if (!far[a][b])", "if (!far[a][b] && (j != 1 || r % 2 || !c))")
        self.assertNotIn("newest", self.told(PLAIN, source)["message"])

    def test_a_pop_from_an_empty_deque_is_no_index_outside_the_grid(self):
        self.assertEqual(self.told(PLAIN, PYTHON, name="a.py")["causes"], ["no-route-case"])

    def test_a_crash_on_reading_is_no_missing_move(self):
        source = edited(PYTHON, "input().split() for", "[str(int(input()))] for")
        told = self.told(f"{PLAIN}promise = route\n", source, name="a.py")
        self.assertNotIn("missing-move", told["causes"])

    def test_a_line_that_reads_the_first_maze_is_not_said_to_read_none(self):
        body = textwrap.indent(edited(PYTHON, "h, w =", "if case: int(input())\nh, w ="), "    ")
        source = f"for case in range(int(input())):\n{body}"
        problem = f"{PLAIN}promise = route\ncases = counted\n".replace("1..12", "3..12")
        told = self.told(problem, source, name="a.py")
        self.assertEqual(told["cause"], "input-parsing")
        self.assertIn("cannot read the input as it is written (ValueError", told["message"])

    def test_a_recursion_that_never_unmarks_is_not_told_to_stop_unmarking(self):
        source = EVERY_ROUTE.replace("[12]", "[20]")
        told = self.told(PLAIN.replace("12", "20"), source, "--time-limit", "0.1")
        self.assertEqual(told["cause"], "exponential-search")
        self.assertRegex(told["message"], r"^Line 7 ran [\d,]+ times")
        self.assertNotIn("mark", told["message"])

    def test_late_marks_are_told_by_the_count_of_the_push(self):
        late = edited(SEARCH, "if (!far[a][b])", "if (g[a][b] == 0)")
        source = edited(late, "head++;", "head++, g[r][c] = 1;")
        told = self.told(PLAIN, edited(source, "q[200000]", "q[9000]"))
        self.assertEqual(told["cause"], "mark-on-pop")
        self.assertRegex(told["message"], r"^Line 19 ran")

    def test_a_slow_language_passes_with_wider_limits(self):
        source = edited(
            PYTHON, "while True:", "room = bytearray(b'1') * ((h * w > 130) * 80_000_000)\nwhile q:"
        )
        problem = f"{PLAIN}promise = route\n"
        told = self.told(problem, source, "--memory-limit", "64", name="a.py")
        self.assertEqual(told["cause"], "slow-language")

    def test_a_search_that_runs_off_its_grid_is_not_told_to_mark(self):
        source = edited(SEARCH, " || a >= h || b >= w", "")
        source = edited(edited(source, "a * w + b", "a * 9000 + b"), "[head] / w", "[head] / 9000")
        source = edited(source, "[head] % w", "[head] % 9000").replace("[12]", "[99]")
        self.assertNotIn("mark-on-pop", self.told(PLAIN, source)["causes"])

    def test_a_queue_that_overflows_into_the_counts_is_only_too_small(self):
        source = edited(SEARCH, "q[200000]", "q[300]").replace("[12]", "[40]")
        self.assertEqual(self.told(PLAIN.replace("12", "40"), source)["cause"], "array-too-small")

    def test_a_missing_move_is_no_misread_input_though_a_mirror_hides_it(self):
        problem = "input = side / start_row start_col / goal_row goal_col\nside = 4..12\n"
        told = self.told(f"{problem}first_index = 0\nmoves = knight\n", KNIGHT, name="a.py")
        self.assertEqual(told["causes"], ["missing-move"])

    def test_marks_in_a_list_are_told_by_the_count_of_lookups(self):
        source = edited(PYTHON, "not in far:", "not in seen:\n            seen.append((a, b))")
        source = edited(source, "while True:", "seen = [(0, 0)]\nwhile True:")
        problem = f"{PLAIN}promise = route\n".replace("12", "80")
        told = self.told(problem, source, "--time-limit", "0.2", name="a.py")
        self.assertEqual(told["cause"], "slow-container")

    def test_a_distance_in_a_char_that_starts_above_zero(self):
        source = edited(SEARCH, "far[12][12], spent[12][12], q[200000];", "spent[12][12], q[999];")
        source = edited(source, "int main", "signed char far[12][12];\nint main")
        source = edited(edited(source, "far[0][0] = 1", "far[0][0] = 49"), "] - 1);", "] - 49);")
        problem = f"{PLAIN}promise = route\n".replace("12", "20")
        self.assertEqual(
            self.told(problem, source.replace("[12]", "[20]"))["cause"], "integer-overflow"
        )

    def test_an_overflow_that_the_cases_survive_is_hunted(self):
        self.assertEqual(self.told(ENDS_GIVEN, SMALL_QUEUE)["cause"], "array-too-small")

    def test_a_loop_on_the_line_of_a_push_is_no_repeated_search(self):
        problem = "rows = 1..700\ncols = 1..700\nmoves = straight 700\n"
        told = self.told(problem, LONG_STEPS, "--time-limit", "0.03")
        self.assertIsNone(told["cause"], told["message"])
        self.assertIn("grows faster than the maze", told["message"])
