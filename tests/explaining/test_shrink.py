import shlex

from judge.catalogue import loading
from judge.generating import shapes
from judge.judging.results import Picture
from judge.report.drawing import draw
from tests.support import JudgeTest, edited, solution, wrong

SEARCH_CALL = 'printf("%d\\n", search('


def length_program(condition, action='puts("0")'):
    """acwing-844, gone wrong wherever the condition holds."""
    return edited(
        solution("acwing-844"), SEARCH_CALL, f"if ({condition}) {action}; else {SEARCH_CALL}"
    )


class Shrinking(JudgeTest):
    def shrunk(self, source, *flags, problem_id="acwing-844"):
        result = self.result_on(problem_id, source, "--shrink-seconds", "60", *flags)
        problem, text = loading.load(problem_id), result["explanation"]["input"]
        problem.validate(text)
        return result, problem.read(text)

    def test_a_size_bug_ends_at_its_threshold(self):
        result, (maze,) = self.shrunk(length_program("cols > 76"))
        self.assertEqual(maze.grid, ("0" * 77,))
        self.assertIn("number 76", result["explanation"]["message"])

    def test_a_logic_bug_ends_tiny(self):
        _, (maze,) = self.shrunk(wrong("acwing-844", "never-up"))
        self.assertEqual((maze.rows, maze.cols), (2, 5))

    def test_a_fixed_size_ends_at_few_walls(self):
        _, (maze,) = self.shrunk(wrong("poj-3984", "no-start"), problem_id="poj-3984")
        self.assertLessEqual(len(maze.find("1")), 6)

    def test_an_endless_loop(self):
        result, (maze,) = self.shrunk(length_program("rows > 2", "for (;;)"), "--time-limit", "0.1")
        self.assertEqual((result["verdict"], maze.grid), ("TLE", ("0", "0", "0")))

    def test_a_flood_on_every_input(self):
        _, (maze,) = self.shrunk(length_program("rows > 0", 'for (;;) puts("a long line")'))
        self.assertEqual(maze.area, 2)

    def test_a_short_queue_is_not_blamed_on_the_columns(self):
        room = "static int frontier[CELLS];"
        result, _ = self.shrunk(edited(solution("acwing-844"), room, "static int frontier[76];"))
        self.assertIn("outside an array of 76", result["explanation"]["message"])

    def test_out_of_time_it_keeps_the_best_so_far(self):
        result = self.result_on(
            "acwing-844", length_program("cols > 76"), "--shrink-seconds", "0.001"
        )
        self.assertTrue(result["explanation"]["input"].startswith("1 100\n"))
        self.assertIn("Shrinking was stopped", str(result["explanation"]))

    def test_no_cause_without_evidence(self):
        result, (maze,) = self.shrunk(length_program("rows == 2 && cols == 2", 'puts("77")'))
        self.assertEqual((result["explanation"]["cause"], maze.grid), (None, ("00", "00")))


class Saving(JudgeTest):
    def test_never_overwrites_and_the_printed_command_reruns(self):
        self.write("acwing-844.fail.in", "my own notes")
        self.write("my $file.c", wrong("acwing-844", "never-up"))
        for _ in range(2):
            shown = self.judge("test", "acwing-844", "my $file.c").stdout
        self.assertEqual((self.folder / "acwing-844.fail.in").read_text(), "my own notes")
        self.assertEqual(
            [path.name for path in self.folder.glob("*.fail-*")], ["acwing-844.fail-2.in"]
        )
        self.assertIn("watch acwing-844 --input acwing-844.fail-2.in", shown)
        rerun = shlex.split(shown.partition("Rerun: ")[2].partition("\n")[0])[1:]
        self.assertIn("case acwing-844.fail-2 (1 of 1)", self.judge(*rerun).stdout)
        self.write("my $file.c", solution("acwing-844"))
        self.assertEqual(self.judge(*rerun).returncode, 0)

    def test_an_input_is_tidied_or_refused(self):
        arguments = (
            "test",
            "acwing-844",
            self.write("mine.c", solution("acwing-844")),
            "--input",
            "m.in",
        )
        self.write("m.in", "\ufeff2 2 \r\n\r\n0 0\r\n1\t0")
        self.assertEqual(self.judge(*arguments).returncode, 0)
        for text, words in (
            ("2 2\n0 1\n1 0\n", "There is always a route"),
            ("2 2\n0 0\n0\n", "the input ends"),
            ("999999999 999999999\n", "rows is 999999999, but must be 1 to 100"),
            ("1 1\n0\n7\n", "follows"),
            ("", "the number of mazes is 0"),
        ):
            self.write("m.in", text)
            self.assert_error(self.judge(*arguments), words)


class Drawing(JudgeTest):
    def test_marks_the_first_bad_step(self):
        picture = Picture(
            shapes.drawn("S./#E"), ((0, 0), (1, 0), (1, 1)), ((0, 0), (0, 1), (1, 1)), 1
        )
        self.assertEqual(
            draw(picture, "yours", "expected"),
            ["    yours     expected", "    S .       S >", "   [#]E       # E"],
        )

    def test_keeps_the_symbols_under_a_route(self):
        picture = Picture(shapes.drawn("S.aE"), None, ((0, 0), (0, 1), (0, 2), (0, 3)), None)
        self.assertEqual(draw(picture, "", "route")[1], "    S  > >a  E")

    def test_crops_to_the_bad_step(self):
        route = tuple((300, col) for col in range(400))
        lines = draw(
            Picture(shapes.room(500, 500).translated("0", "."), route, route, 200),
            "yours",
            "expected",
        )
        self.assertLessEqual(max(map(len, lines)), 80)
        self.assertIn("[>]", "".join(lines))
        self.assertIn("rows 296 to 304, columns 192 to 208", lines[-1])
