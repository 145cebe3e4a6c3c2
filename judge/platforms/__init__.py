"""All that differs between systems. No other part of the harness asks which one it is on."""

import os
import sys

if sys.platform == "win32":
    from judge.platforms.windows import *  # noqa: F403
else:
    from judge.platforms.posix import *  # noqa: F403


def core_count() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
