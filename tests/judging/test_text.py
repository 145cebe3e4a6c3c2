"""The comparison in blocks agrees with the plain definition, wherever the blocks end."""

import random
import tracemalloc
import unittest
from unittest import mock

from judge.judging import text
from judge.judging.text import Leniency, compare_text


def lines_of(output):
    lines = output.replace("\r\n", "\n").replace("\r", "\n").rstrip(" \t\n").split("\n")
    return [line.rstrip(" \t") for line in lines] if any(lines) else []


class Exact(unittest.TestCase):
    def test_agrees_with_splitting_the_whole_text(self):
        rng = random.Random(1)
        pieces = ["a", "b", "a", " ", "\t", "\n", "\r\n", "\r"]
        for _ in range(3000):
            parts = rng.choices(pieces, k=rng.randrange(12))
            expected = "".join(parts)
            at = rng.randint(0, len(parts))
            parts[at : at + rng.randrange(2)] = rng.choices(pieces, k=rng.randrange(3))
            got = "".join(parts)
            with mock.patch.object(text, "_BLOCK", rng.randint(1, 5)):
                outcome = compare_text(expected, got)
            wanted, printed = [*lines_of(expected), None], [*lines_of(got), None]
            if wanted == printed:
                self.assertEqual(outcome.verdict, "AC", (expected, got))
                continue
            verdict = "PE" if expected.split() == got.split() else "WA"
            rows = enumerate(zip(wanted, printed), 1)
            difference = next((line, a, b, 0) for line, (a, b) in rows if a != b)
            self.assertEqual((outcome.verdict, outcome.difference), (verdict, difference))

    def test_a_large_wrong_output_costs_a_few_copies_and_no_list_of_tokens(self):
        for separator in (b" \r\n", b" ", b"\t"):
            expected = b"12 " * 40_000
            got = (b"12" + separator) * 39_999 + b"12x"
            tracemalloc.start()
            outcome = compare_text(expected, got)
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            self.assertEqual(outcome.verdict, "WA")
            self.assertLess(peak, 5 * len(got))

    def test_long_lines_are_shown_where_they_differ(self):
        difference = compare_text("é" * 9000 + "ab", "é" * 9000 + "x").difference
        self.assertEqual(difference, (1, "é" * 30 + "ab", "é" * 30 + "x", 9001))


class Lenient(unittest.TestCase):
    def test_tolerance_is_absolute_or_relative(self):
        leniency = Leniency(absolute_error=1e-6, relative_error=1e-6)
        for expected, got, verdict in (
            ("0.5", "0.500001", "AC"),
            ("0.5", "0.5000011", "WA"),
            ("0", "-1e-7", "AC"),
            ("2000000.0", "2000001.9", "AC"),
            ("2000000.0", "2000002.1", "WA"),
            ("1.0", "nan", "WA"),
            ("1.0", "1e999", "WA"),
            ("1e999", "5", "WA"),
            ("10", "1_0", "WA"),
            ("1.0 2.0", "1", "WA"),
            ("1.0", "1 1", "WA"),
            ("Case 1.0", "case 1", "WA"),
            ("1.0 2.0", "1\n2", "PE"),
        ):
            self.assertEqual(compare_text(expected, got, leniency).verdict, verdict, got)

    def test_the_difference_is_the_first_that_is_not_forgiven(self):
        outcome = compare_text("YES\nNO 1\n", "Yes\nno 2\n", Leniency(any_case=True))
        self.assertEqual(outcome.difference[:3], (2, "1", "2"))
