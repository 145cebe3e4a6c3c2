"""Samples, a right program, and a user who types prepared answers."""

from judge.describe.asking import User
from judge.describe.draft import draft_of
from judge.describe.interview import Interview
from judge.readings.samples import Sample
from judge.report.words import words

WALK = ("4 6\n101111\n101010\n101011\n111011\n", "15\n")
# Three regions of 1, and also three of 0. The program counts those of 1.
REGIONS = ("3 3\n1 1 1\n0 1 0\n1 0 1\n", "3\n")
COUNTS_REGIONS = r"""
#include <stdio.h>
static int rows, cols, grid[52][52];
static void clear(int row, int col) {
    if (!grid[row][col]) return;
    grid[row][col] = 0;
    clear(row + 1, col), clear(row - 1, col), clear(row, col + 1), clear(row, col - 1);
}
int main(void) {
    int regions = 0;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int row = 1; row <= rows; row++)
        for (int col = 1; col <= cols; col++)
            if (scanf("%d", &grid[row][col]) != 1) return 1;
    for (int row = 1; row <= rows; row++)
        for (int col = 1; col <= cols; col++) regions += grid[row][col], clear(row, col);
    printf("%d\n", regions);
}
"""


class ScriptedUser(User):
    """It picks the choice that holds its next answer's words. Any other answer is typed."""

    def __init__(self, answers):
        self.answers, self.told = list(answers), []

    def tell(self, text):
        self.told.append(words(text))

    def ask(self, _):
        answer = self.answers.pop(0) if self.answers else ""
        if not answer.startswith("pick "):
            return answer
        before = self.told[-1][: self.told[-1].index(answer.removeprefix("pick "))]
        return [word for word in before.split() if word[0].isdigit() and word[1:] == ")"][-1][0]


def drafted(*pairs):
    return draft_of(tuple(Sample("sample", *pair) for pair in pairs))


def interviewed(pairs, *answers):
    samples, user = tuple(Sample("sample", *pair) for pair in pairs), ScriptedUser(answers)
    draft = Interview(samples, user).draft(draft_of(samples))
    draft.ask_limits(user, {})
    assert not user.answers, user.told
    return draft, "\n".join(user.told)
