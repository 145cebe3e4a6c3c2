"""The checker of hdu-1026, on outputs written by hand."""

import unittest

from judge.catalogue import loading
from judge.definition.expected import Expected
from judge.generating import shapes
from judge.judging.compare import compare_answer
from judge.report.words import words

PROBLEM = loading.load("hdu-1026")

TIED = ".2/2."  # either monster, 4 s
UNEVEN = ".1/2."  # 3 s by the right, 4 s by the bottom
SEALED = ".X/X."

BY_RIGHT = ("(0,0)->(0,1)", "FIGHT AT (0,1)", "FIGHT AT (0,1)", "(0,1)->(1,1)")
BY_BOTTOM = ("(0,0)->(1,0)", "FIGHT AT (1,0)", "FIGHT AT (1,0)", "(1,0)->(1,1)")
RIGHT, FIGHT, _, DOWN = BY_RIGHT
HOPELESS = "God please help our poor hero.\nFINISH\n"


def told(*seconds, total=None):
    total = len(seconds) if total is None else total
    return (
        f"It takes {total} seconds to reach the target position, let me show you the way.\n"
        + "".join(f"{number}s:{text}\n" for number, text in enumerate(seconds, 1))
        + "FINISH\n"
    )


def judged(output, *drawings):
    mazes = tuple(map(shapes.drawn, drawings))
    return compare_answer(PROBLEM, lambda: mazes, Expected(PROBLEM.output(mazes)), output)


class CheckerCase(unittest.TestCase):
    def assert_right(self, output, *drawings):
        self.assertEqual(judged(output, *drawings).verdict, "AC", output)

    def assert_wrong(self, output, drawing, detail):
        outcome = judged(output, drawing)
        self.assertEqual(outcome.verdict, "WA", output)
        self.assertIn(detail, words(outcome.detail))


class RightAnswers(CheckerCase):
    def test_either_of_two_tied_routes(self):
        self.assert_right(told(*BY_RIGHT), TIED)
        self.assert_right(told(*BY_BOTTOM), TIED)

    def test_a_fight_and_a_detour_that_tie(self):
        maze = ".2.../...X."
        rest = ("(0,2)->(0,3)", "(0,3)->(0,4)", "(0,4)->(1,4)")
        detour = ("(0,0)->(1,0)", "(1,0)->(1,1)", "(1,1)->(1,2)", "(1,2)->(0,2)")
        self.assert_right(told(RIGHT, FIGHT, FIGHT, "(0,1)->(0,2)", *rest), maze)
        self.assert_right(told(*detour, *rest), maze)

    def test_a_fight_on_the_goal(self):
        self.assert_right(told(RIGHT, DOWN, "FIGHT AT (1,1)"), "../.1")

    def test_no_route(self):
        self.assert_right(HOPELESS, SEALED)

    def test_line_ends_do_not_count(self):
        output = told(*BY_RIGHT) + HOPELESS + told(*BY_BOTTOM)
        endings = [output.replace("\n", end) for end in ("\n", "\r\n", "\r", " \n")]
        for saved in (*endings, output.rstrip(), output + "\n\n"):
            self.assert_right(saved, TIED, SEALED, TIED)


class WrongRoutes(CheckerCase):
    def test_slower(self):
        self.assert_wrong(told(*BY_BOTTOM), UNEVEN, "takes 4 where 3 is enough")

    def test_illegal_steps(self):
        self.assert_wrong(told(RIGHT, DOWN), ".X/..", "step 1 goes into the wall")
        self.assert_wrong(told("(0,0)->(1,1)"), TIED, "is not a move")
        self.assert_wrong(told("(0,0)->(-1,0)"), TIED, "leaves the grid")

    def test_wrong_ends(self):
        self.assert_wrong(told(DOWN), TIED, "starts at (0, 1)")
        self.assert_wrong(told(RIGHT, FIGHT, FIGHT), TIED, "ends at (0, 1)")
        self.assert_wrong(told(total=4), TIED, "no route is printed")

    def test_a_move_from_where_the_hero_is_not(self):
        self.assert_wrong(told(RIGHT, FIGHT, FIGHT, "(1,0)->(1,1)"), TIED, "second 4 begins at")

    def test_wrong_about_whether_there_is_a_route(self):
        self.assert_wrong(HOPELESS, TIED, "but there is one")
        self.assert_wrong(told(RIGHT, DOWN), SEALED, "wall")


class WrongFights(CheckerCase):
    def test_too_short_or_too_long(self):
        for seconds in (0, 1, 3):
            output = told(RIGHT, *[FIGHT] * seconds, DOWN)
            self.assert_wrong(output, TIED, f"fights for {seconds} s at (0, 1), which takes 2 s")

    def test_the_right_total_with_a_fight_on_an_empty_cell(self):
        self.assert_wrong(told("FIGHT AT (0,0)", RIGHT, FIGHT, DOWN), TIED, "1 s at (0, 0)")

    def test_the_monster_on_the_goal_spared(self):
        self.assert_wrong(told(RIGHT, DOWN), "../.1", "fights for 0 s at (1, 1)")

    def test_a_fight_somewhere_else(self):
        self.assert_wrong(told(RIGHT, FIGHT, "FIGHT AT (1,0)", DOWN), TIED, "second 3 begins at")

    def test_a_fight_written_as_a_move(self):
        self.assert_wrong(told(RIGHT, FIGHT, "(0,1)->(0,1)", DOWN), TIED, "to itself")


class WrongTimes(CheckerCase):
    def test_the_total_disagrees_with_a_quickest_route(self):
        for total in (-4, 0, 3, 5):
            self.assert_wrong(told(*BY_RIGHT, total=total), TIED, f"number printed is {total},")

    def test_the_best_total_over_a_slower_route(self):
        self.assert_wrong(told(*BY_BOTTOM, total=3), UNEVEN, "gives 4")

    def test_misnumbered_seconds(self):
        self.assert_wrong(told(*BY_RIGHT).replace("3s:", "2s:"), TIED, "second 3 is numbered 2")
        self.assert_wrong(told(*BY_RIGHT).replace("1s:", "0s:"), TIED, "second 1 is numbered 0")


class MalformedOutputs(CheckerCase):
    def test_a_right_route_in_the_wrong_form(self):
        for old, new in (
            ("FINISH\n", ""),
            ("FINISH", "Finish"),
            ("seconds", "second"),
            ("way.", "way"),
            ("FIGHT AT", "fight at"),
            ("AT (", "AT("),
            ("(0,1)", "(0, 1)"),
            ("->", "-->"),
            ("1s:", "01s:"),
        ):
            self.assert_wrong(told(*BY_RIGHT).replace(old, new), TIED, "not written as")

    def test_white_space_alone_is_a_presentation_error(self):
        output = told(*BY_RIGHT)
        self.assertEqual(judged(output.replace("AT (", "AT  ("), TIED).verdict, "PE")
        self.assertEqual(judged(output + "\n" + HOPELESS, TIED, SEALED).verdict, "PE")

    def test_lines_that_cannot_be_read(self):
        output = told(*BY_RIGHT)
        for broken in (
            "",
            "FINISH\n",
            "Enter the maze:\n" + output,
            output + "FINISH\n",
            output + output,
            output.replace(DOWN, "(0,1)->"),
            output.replace(FIGHT, "FIGHT"),
            output.replace("takes 4", "takes four"),
            output.replace("takes 4", "takes " + "4" * 5000),
            HOPELESS.replace("FINISH", f"1s:{RIGHT}\nFINISH"),
        ):
            self.assert_wrong(broken, TIED, "not in the statement's form")

    def test_no_character_can_be_lost_or_changed(self):
        output = (told(*BY_RIGHT) + HOPELESS).rstrip()
        for at, old in enumerate(output):
            for new in {"", "7", "\udcff"} - {old}:
                changed = output[:at] + new + output[at + 1 :]
                self.assertNotEqual(judged(changed, TIED, SEALED).verdict, "AC", changed)


class SeveralMazes(CheckerCase):
    def test_the_wrong_maze_is_named(self):
        outcome = judged(HOPELESS + told(*BY_BOTTOM), SEALED, UNEVEN)
        self.assertEqual(words(outcome.detail), "in maze 2, it takes 4 where 3 is enough")

    def test_too_few_or_too_many_answers(self):
        for count in (1, 3):
            self.assertEqual(judged(told(*BY_RIGHT) * count, TIED, TIED).verdict, "WA")

    def test_a_missing_finish_is_only_a_fault_of_form(self):
        output = HOPELESS.replace("FINISH\n", "") + told(*BY_RIGHT)
        self.assertEqual(judged(output, SEALED, TIED).flaw.kind, "format")
