"""The steps from a failing input to its explanation.

A cause is named only after an experiment that could have refuted it: a false cause is worse than
none. The experiments are tried in the order of their table, and the first that holds is told.
"""

from __future__ import annotations

from collections.abc import Iterator

from judge.definition.problem import Problem
from judge.explain import cured_by_edit, cured_by_input, predicted, reported, slowness
from judge.explain.cause import Cause
from judge.explain.evidence import ONE, SEVERAL, SLOW, VARYING, Evidence, FailedRun, Row
from judge.explain.misprints import prints_too_much, wrapped_count
from judge.explain.picture import picture_of, size_in_words
from judge.explain.sanitize import is_native
from judge.explain.shrink import Shrinker
from judge.explain.spellings import mirrored_input, misread_input, unreadable_input
from judge.explain.survey import INSTANT_AREA, RUNAWAY, survey
from judge.judging.plan import Plan, Progress
from judge.judging.prober import Prober
from judge.judging.results import Explanation, Trial
from judge.message import Text, say
from judge.running.build import Program, has_sanitizers, language_of

_TEXT_SHOWN = 1 << 20
_FULL_STACK = 0.9
_NO_CAUSE = Cause("", say("explain.no-cause"))
_EXPERIMENTS: tuple[Row, ...] = (
    ((ONE,), reported.on_every_maze),
    ((ONE,), reported.wrong_type),
    ((ONE,), reported.strays_on_small_mazes_too),
    ((ONE,), reported.empty_vector),
    ((ONE,), reported.prints_nothing),
    # Such a mistake, as rows that are one list, can give the very answers of a wrong belief.
    ((ONE, SEVERAL, VARYING), cured_by_edit.in_any_program),
    ((ONE,), reported.no_return),  # where a second mistake spoils that edit
    ((ONE, SEVERAL), cured_by_input.full_stack),
    ((ONE, SEVERAL, VARYING), cured_by_input.larger_stack),
    ((SLOW,), cured_by_input.smaller_stack),
    ((ONE,), cured_by_input.never_stops),
    ((ONE, SEVERAL), misread_input),
    ((ONE, SEVERAL), unreadable_input),
    ((SEVERAL,), cured_by_input.each_maze_alone),
    ((ONE, SEVERAL), cured_by_input.start_elsewhere),
    ((ONE,), cured_by_input.square_mazes),
    ((ONE,), mirrored_input),
    ((ONE,), cured_by_input.no_route_to_trace),
    ((ONE, SEVERAL, SLOW), slowness.entered_again_and_again),
    ((SLOW,), slowness.searched_list),
    ((SLOW,), slowness.repeated_search),
    ((SLOW,), slowness.re_entering),
    ((SLOW,), slowness.long_route),
    ((SLOW,), slowness.cleared_again),
    ((SLOW,), slowness.slow_language),
    ((ONE,), wrapped_count),
    ((ONE,), predicted.mistakes),
    ((ONE,), prints_too_much),
    *cured_by_edit.TABLE,
    ((VARYING,), reported.nondeterministic),
)


def explain(plan: Plan, program: Program, failure: Trial, progress: Progress) -> Explanation | None:
    """The plan's `shrink_seconds` are a backstop. All else is bounded by counts."""
    failed, problem, run = FailedRun(plan, program, failure), plan.problem, failure.run
    if problem is None:
        cause = next(_without_rules(failed), None)
        return _told_without_rules(failed, cause) if cause else None
    failure = failure._replace(mazes=problem.read(failed.input))
    for cause in reported.in_any_program(failed):
        return _told(problem, failure, cause)
    if run.crash and 0 < run.short_stack_mb * _FULL_STACK < run.memory_kb / 1024:
        text = say("explain.short-stack", advice=language_of(program.source).stack_advice)
        return _told(problem, failure, Cause("", text))
    with Prober(problem, program, plan.limits) as prober:
        progress(say("explain.diagnosing"))
        surveyed = survey(prober, failure)
        shrinker = Shrinker(prober, failure, surveyed, plan.shrink_seconds)
        shrinker.shrink()
        evidence = Evidence(prober, failure, shrinker.best, surveyed)
        cause = next(_causes(failed, evidence), _NO_CAUSE)
        notes = list(_observations(evidence)) if cause is _NO_CAUSE else []
        notes += _notes(evidence, cause.id)
    if shrinker.is_out_of_time:
        notes.append(say("explain.out-of-time", seconds=plan.shrink_seconds))
    told = _told(problem, shrinker.best, cause)
    return told._replace(notes=tuple(notes), minimal=shrinker.finished)


def _without_rules(failed: FailedRun) -> Iterator[Cause]:
    """A user's own case cannot be shrunk, but some causes need no mazes."""
    yield from reported.in_any_program(failed)
    yield from cured_by_edit.in_any_program(failed)
    yield from cured_by_edit.by_another_build(failed)
    if reported.varies(failed):
        yield from reported.nondeterministic(failed)


def _causes(original: FailedRun, evidence: Evidence) -> Iterator[Cause]:
    kind = VARYING if reported.varies(original) or reported.varies(evidence) else evidence.kind
    for cause in (one for kinds, tried in _EXPERIMENTS if kind in kinds for one in tried(evidence)):
        if evidence.problem.layout.function and "output" in cause.id:
            return  # it returns its answer, and the kit prints that
        yield cause


def _observations(evidence: Evidence) -> Iterator[Text]:
    """What was seen, where no cause is named."""
    shown = evidence.shown
    if shown.verdict in RUNAWAY and shown.area <= INSTANT_AREA:
        yield say("explain.endless")
    elif evidence.kind == SLOW:
        yield from slowness.observations(evidence)
    elif evidence.fails_only_large:
        yield say("explain.only-large", count=len(evidence.passing))
    elif shown.verdict == "WA" and evidence.prints_one_thing:
        yield say("explain.one-output")
    if len(evidence.failing) > 1:
        yield say("explain.fails", count=len(evidence.failing), total=len(evidence.samples))


def _notes(evidence: Evidence, cause: str) -> Iterator[Text]:
    original, shown, program = evidence.original, evidence.shown, evidence.program
    if cause in ("", "nondeterministic"):
        for error in evidence.telling_errors[:1]:
            key = "explain.sanitizer" if is_native(program) else "explain.stops"
            yield say(key, error=error.message)
    if original.verdict in ("TLE", "MLE") and shown.verdict in ("WA", "PE", "RE"):
        yield say("explain.also-wrong", verdict=original.verdict)
    if shown.verdict == "RE" and evidence.is_solvable and evidence.output_is_right:
        yield say("explain.crashes-afterwards")
    is_open = not cause and evidence.kind != SLOW
    if is_open or cause in ("repeated-search", "array-too-small", "small-constant"):
        yield from filter(None, [evidence.problem.remark(shown.maze)])
    if not cause and is_native(program) and not has_sanitizers(program.source):
        yield say("running.no-sanitizers")


def _told_without_rules(failed: FailedRun, cause: Cause) -> Explanation:
    texts = failed.input, failed.shown.expected.text, failed.run.output
    given, expected, got = (text[:_TEXT_SHOWN] for text in texts)
    return Explanation(cause.id or None, cause.message, given, expected, got)


def _told(problem: Problem, trial: Trial, cause: Cause) -> Explanation:
    return Explanation(
        cause.id or None,
        cause.message,
        also=cause.also,
        input=problem.write(trial.mazes),
        expected=trial.expected.text,
        got=trial.run.stdout[:_TEXT_SHOWN].decode(errors="backslashreplace"),
        size=size_in_words(trial.mazes),
        detail=trial.outcome.detail,
        picture=picture_of(problem, trial),
        run=trial.run,
    )
