"""Which edits are offered, and which never are. Nothing here compiles or runs a program."""

import random
import unittest
from unittest import mock

from judge.repair.diff import LineEdit, line_edits, with_edits
from judge.repair.edits import Setting, all_edits, named_edits
from judge.repair.guard import unsafe_line
from judge.repair.ranking import Clues, ranked
from judge.repair.variants import Variants
from judge.running.build import Source
from judge.source.code import Change, Code, changed, edit
from tests.repairing import programs
from tests.support import edited

PROGRAMS = {"c": programs.C, "c++": programs.CPP, "python": programs.PYTHON, "java": programs.JAVA}


def variants(text, language, expected=""):
    edits = all_edits(Code(text, language), Setting("01.#", expected))
    return [changed(text, edit.changes) for edit in edits]


def in_main(body):
    return f"int main() {{\n    int a[9], x, y;\n    {body}\n}}\n"


class Slips(unittest.TestCase):
    def assert_undone(self, language, right, old, slip, expected=""):
        with self.subTest(slip=slip):
            self.assertTrue(right in variants(edited(right, old, slip), language, expected))

    def test_in_c(self):
        for old, slip in (
            ("nx >= n", "nx > n"),
            ("|| ny < 0", "&& ny < 0"),
            (
                "nx < 0 || ny < 0 || nx >= n || ny >= m ||",
                "nx < 0 && ny < 0 && nx >= n && ny >= m &&",
            ),
            ("x + dx[k]", "x - dx[k]"),
            ("k < 4", "k < 3"),
            ("d[x][y] + 1", "d[x][y]"),
            ("ny >= m", "ny >= n"),
            ("&g[i][j]", "&g[j][i]"),
            ("&g[i][j]", "g[i][j]"),
            ("g[nx][ny] == 1", "g[nx][ny] = 1"),
            ("{1, 0, -1, 0}", "{1, 0, 1, 0}"),
            ("i++)\n", "i++);\n"),
            ("continue", "break"),
            ("n; i++)\n        for (int j = 0; j < m", "m; i++)\n        for (int j = 0; j < n"),
            ("qy[tail] = ny;\n            tail++;", "tail++;\n            qy[tail] = ny;"),
        ):
            self.assert_undone("c", programs.C, old, slip)

    def test_in_python(self):
        for old, slip in (
            ("[[-1] * m for _ in range(n)]", "[[-1] * m] * n"),
            ("popleft", "pop"),
            ("deque([(0, 0)])", "deque((0, 0))"),
            ('== "0"', "== 0"),
            ('== "0"', '== "1"'),
            ("(0, -1)", "(0, 1)"),
            ("            q.append", "        q.append"),
            ("n, m = ", "m, n = "),
        ):
            right = programs.PYTHON.replace('"', "'")
            self.assert_undone("python", right, old.replace('"', "'"), slip.replace('"', "'"))

    def test_in_macros_lambdas_and_java(self):
        self.assert_undone("c++", programs.CPP, "i < (n)", "i <= (n)")
        self.assert_undone("c++", programs.CPP, "y < m", "x < m")
        self.assert_undone("c++", programs.CPP, ".second + dy", ".first + dy")
        self.assert_undone("c++", programs.CPP, "q[tail++]", "q[++tail]")
        self.assert_undone("java", programs.JAVA, "c[1] + dy", "c[1] + dx")
        self.assert_undone("java", programs.JAVA, "!q.isEmpty", "q.isEmpty")

    def test_brackets_sizes_and_strings(self):
        for right, slip in (
            ("if ((x & 1) == 0) y++;", "if (x & 1 == 0) y++;"),
            ("if (x && (y || a[0])) y++;", "if (x && y || a[0]) y++;"),
            ("memset(a, 0, sizeof(a));", "memset(a, 0, 9);"),
            ('puts("YES");', 'puts("Yes");'),
            ('puts("NO");', 'puts("-1");'),
            ('scanf(" %c", a);', 'scanf("%c", a);'),
            ('x = "DLRU"[y];', 'x = "DRLU"[y];'),
            (
                "if (x < 0) y++;\n    int z = a[x];\n    y = z;",
                "int z = a[x];\n    if (x < 0) y++;\n    y = z;",
            ),
        ):
            self.assert_undone("c++", in_main(right), right, slip, expected="YES\nNO\nNO\n")

    def test_a_side_is_not_given_the_size_of_a_queue(self):
        for size in ("const int N = {};\n", "#define N {}\n"):
            for array, is_offered in (("int d[N] = {-1};", True), ("int d[N][N] = {-1};", False)):
                rest = array + in_main("x = sizeof d;")
                found = variants(size.format(105) + rest, "c++")
                self.assertIn(size.format(1010) + rest, found)
                self.assertEqual(size.format(1010**2) + rest in found, is_offered)

    def test_a_huge_array_may_still_grow_a_little(self):
        right = "char seen[1010][1010][64];" + in_main("x = sizeof seen;")
        self.assert_undone("c", right, "[1010][1010]", "[1000][1000]")

    def test_comments_are_kept(self):
        text = programs.C.replace("head++;", "head++; // a < b, 走")
        for variant in variants(text, "c"):
            self.assertIn(variant.count("// a < b, 走"), (0, 1))
            self.assertEqual(variant.count("走"), variant.count("// a < b, 走"))

    def test_any_text_gives_edits_or_none_but_no_error(self):
        rng = random.Random(1)
        for language, text in PROGRAMS.items():
            for _ in range(12):
                first = rng.randrange(len(text))
                damaged = text[:first] + text[first + rng.choice((1, 9, 200, 9999)) :]
                self.assertNotIn(damaged, variants(damaged, language))
            self.assertEqual(variants("", language), [])
        self.assertEqual(variants("#define N", "c"), [])


class CallsThatReachOutside(unittest.TestCase):
    @mock.patch("judge.repair.guard.is_confined", lambda: False)
    def test_a_program_with_one_is_not_edited_where_runs_are_not_confined(self):
        for language, text, line in (
            ("c", in_main('freopen("in.txt", "r", stdin);'), 3),
            ("c++", in_main('if (x > 9) system("echo 1");'), 3),
            ("python", "x = 1\nfrom subprocess import run\n", 2),
            ("java", in_main('new FileReader("a.txt");'), 3),
            *((language, text, None) for language, text in PROGRAMS.items()),
        ):
            self.assertEqual(unsafe_line(Code(text, language)), line, text)


class NamedEdits(unittest.TestCase):
    def offered(self, language, text, cause):
        edits = named_edits(Code(text, language), Setting(floor_and_goal=".E"))
        return [changed(text, edit.changes) for edit in edits if edit.cause == cause]

    def test_a_stack_becomes_a_queue(self):
        array = "while (x > 0) { x--; y = a[x]; if (y) a[x++] = y - 1; }"
        queue = (
            "for (int oldest = 0; oldest < x; oldest++) {  y = a[oldest]; if (y) a[x++] = y - 1; }"
        )
        for language, stack, right in (
            ("c", in_main(array), in_main(queue)),
            ("python", "x = q.pop()\n", "x = q.pop(0)\n"),
            ("c++", "#include <stack>\nstack<int> s;", "#include <queue>\nqueue<int> s;"),
            ("java", in_main("q.push(x);"), in_main("q.add(x);")),
        ):
            self.assertIn(right, self.offered(language, stack, "not-shortest"))

    def test_only_a_list_of_lists_shares_rows(self):
        own = "a = [[0] * 3 for _ in range(2)]\nb = [(0, 0)] * 2\nc = a[[0][0]] * 2\n"
        self.assertEqual(self.offered("python", own, "shared-rows"), [])
        (text,), names = self.offered("python", "g = [[[0] * 2] * 2] * 2\n", "shared-rows"), {}
        exec(f"{text}g[0][0][0] = 1", names)
        self.assertEqual(str(names["g"]).count("1"), 1)

    def test_a_number_that_a_size_is_made_from_is_no_small_constant(self):
        sizes = "#define ROWS 50\n#define CELLS ((ROWS + 2) * 64)\nconst int N = 70, M = N * N;\n"
        text = sizes + "int d[CELLS], q[M];\nint main() { return q[0] > 99; }\n"
        changed_numbers = {
            new.split("\n")[-2] for new in self.offered("c++", text, "small-constant")
        }
        self.assertTrue(changed_numbers)
        self.assertFalse([line for line in changed_numbers if "> 99;" in line])

    def test_the_goal_is_entered(self):
        self.assertEqual(
            self.offered("c", in_main("if (a[x] != '.') y++;"), "goal-not-entered"),
            [in_main("if ((a[x] != '.' && a[x] != 'E')) y++;")],
        )


class Order(unittest.TestCase):
    variants = Variants(None, Source("mine.c", "c", programs.C.encode()))
    edits = all_edits(variants.code)

    def place(self, wanted, clues=None):
        order = ranked(self.variants, self.edits, clues or Clues(), fails_small=True)
        texts = [changed(programs.C, edit.changes) for edit in order]
        return texts.index(wanted) if wanted in texts else None

    def test_the_diagnosis_and_a_warning_bring_an_edit_forward(self):
        wanted = edited(programs.C, "&g[i][j]", "&g[j][i]")
        plain = self.place(wanted)
        self.assertLess(self.place(wanted, Clues(causes=["rows-cols-swapped"])), plain)
        self.assertLess(self.place(wanted, Clues(lines=frozenset([11]))), plain)


class Differences(unittest.TestCase):
    def test_line_edits_rebuild_the_mended_text(self):
        for variant in variants(programs.PYTHON, "python")[::7]:
            lines = [[line] for line in programs.PYTHON.split("\n")]
            for number, before, after in line_edits(programs.PYTHON.encode(), variant.encode()):
                self.assertEqual(lines[number - 1], [before])
                lines[number - 1] = after
            self.assertEqual("\n".join(line for own in lines for line in own), variant)

    def test_an_edit_can_be_undone_after_another_is_made(self):
        undoing = edit("", 0, Change(2, 3, "CCC")).inverse("abcd")
        later = edit("", 0, Change(0, 1, "AA"))
        self.assertEqual(changed("AAbCCCd", later.moves([undoing])[0].changes), "AAbcd")
        self.assertEqual(edit("", 0, Change(3, 4, "x")).moves([undoing]), [])

    def test_a_saved_file_keeps_its_mark_and_its_line_ends(self):
        edits = [LineEdit(1, "a", ("A", "new")), LineEdit(2, "b", ()), LineEdit(3, "c", ("C",))]
        for mark, end in ((b"", b"\n"), (b"\xef\xbb\xbf", b"\r\n"), (b"", b"\r")):
            saved = mark + end.join([b"a", b"b", b"c"])
            self.assertEqual(with_edits(saved, edits), mark + end.join([b"A", b"new", b"C"]))
