"""All that a problem's rules.py and cases.py import. These names keep working in every release."""

# ruff: noqa: F401
# mypy: implicit-reexport

from judge.definition.answer import Answer, Fields, numbers_in
from judge.definition.problem import Belief, Problem
from judge.definition.quantities import Findings
from judge.definition.route_answer import RouteAnswer
from judge.definition.rules import Rules, State, Step
from judge.definition.search import Search, search
from judge.definition.walker import NO_ROUTE, Claim, Flaw, Walk
from judge.generating import shapes
from judge.generating.maker import Cases, Maker
from judge.generating.rng import Rng
from judge.generating.special_makers import RaceMaker
from judge.inputs.maze import FOUR_WAYS, Cell, Maze, Move, Point, require, span
from judge.message import Sentence, Text, say
from judge.mistakes.beliefs import FirstWayIn, trap
