"""All that differs between systems. No other part of the harness asks which one it is on."""

import sys

if sys.platform == "win32":
    from judge.platforms.windows import *  # noqa: F403
else:
    from judge.platforms.posix import *  # noqa: F403
