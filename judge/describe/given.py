"""The samples that `describe` is given: pairs of files, or what cph has saved."""

from __future__ import annotations

import contextlib
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from judge.describe.draft import Draft, draft_of
from judge.inputs import cph
from judge.inputs.pasted import unpasted
from judge.message import HarnessError, say
from judge.problem_file.entries import Changes
from judge.readings.samples import Sample, Samples, read_sample

_SAMPLE_LIMIT_MB = 1


class Given(NamedTuple):
    name: str  # for the problem file
    samples: Samples
    pairs: list[tuple[Path, Path]]  # empty where the samples have no files: from cph, or a pipe
    limits: Changes  # time and memory, if cph has them

    def draft(self) -> Draft:
        """With no question asked. Where nothing fits, the sample may begin with a title."""
        draft, first = draft_of(self.samples), self.samples[0]
        if not draft.has_rules:
            for part in ("input", "output"):
                title, _, rest = getattr(first, part).partition("\n")
                untitled = first._replace(**{part: unpasted(rest)})
                if rest and re.search(r"[^\W\d_]{2}", title) and draft_of((untitled,)).has_rules:
                    raise HarnessError(say("describe.title", line=title.strip()[:40]))
        for letter in dict.fromkeys("".join(sample.input for sample in self.samples)):
            if (plain := unicodedata.normalize("NFKC", letter)) != letter:  # as `parse` reads it
                raise HarnessError(say("describe.odd-symbol", symbol=letter, plain=plain))
        if "input" not in draft.lines:
            raise HarnessError(say("describe.no-layout", path=first.name))
        draft.lines |= self.limits
        draft.unconfirmed -= self.limits.keys()
        return draft


def given_samples(files: list[Path]) -> Given:
    if len(files) == 1 and (saved := _saved_for(files[0])):
        if len(saved) > 1:
            raise HarnessError(say("describe.several-saved", paths=tuple(map(str, saved))))
        problem = cph.read_saved(saved[0])
        samples = tuple(Sample(str(saved[0]), *map(unpasted, test)) for test in problem.tests)
        name = re.sub(r"^\.|(\.\w+)?_[0-9a-f]{32}$", "", saved[0].stem) or "sample"
        given = Given(name, samples, [], _limits(problem))
    elif len(files) % 2:
        raise HarnessError(say("describe.unpaired", path=files[-1]))
    else:
        pairs = list(zip(files[::2], files[1::2]))
        samples = tuple(read_sample(*pair, _SAMPLE_LIMIT_MB) for pair in pairs)
        kept = pairs if all(map(Path.is_file, files)) else []
        given = Given(files[0].stem, samples, kept, _saved_limits(files[0], samples[0]))
    for number, text in enumerate(text for sample in samples for text in sample[1:]):
        path = files[number % len(files)]  # cph has all in one
        if not text:
            raise HarnessError(say("describe.empty", path=path))
        if len(text) > _SAMPLE_LIMIT_MB << 20:
            raise HarnessError(say("files.too-large", path=path, limit=_SAMPLE_LIMIT_MB))
    return given


def _saved_for(path: Path) -> list[Path]:
    """It is cph's own file or folder, or a source file that cph has saved samples for."""
    beside = cph.saved_files(path.parent, path.name)
    return cph.saved_files(path) or [p for p in beside if p.name.startswith(f".{path.name}_")]


def _saved_limits(path: Path, sample: Sample) -> Changes:
    """Those of a problem that cph has saved in that folder, if it has this sample."""
    for saved in cph.saved_files(path.parent):
        with contextlib.suppress(HarnessError):  # the user did not ask for this file
            problem = cph.read_saved(saved)
            if any(text.split() == sample.input.split() for text, _ in problem.tests):
                return _limits(problem)
    return {}


def _limits(saved: cph.Saved) -> Changes:
    limits = {"time_limit": saved.seconds, "memory_limit": saved.memory_mb}
    return {key: f"{value:g}" for key, value in limits.items() if value}
