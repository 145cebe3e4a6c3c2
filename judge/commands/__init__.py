"""A module for each command, with `run(options) -> exit status`, and the steps that they share."""

import os

from judge.message import HarnessError, Text, say
from judge.user_files import reason_of


def fault_of(error: Exception) -> Text:
    """What to say of any exception. Our own bug is called so."""
    if isinstance(error, HarnessError):
        return error.message
    if os.environ.get("MAZEKIT_DEBUG"):
        raise error
    if not isinstance(error, OSError):
        return say("cli.internal-fault", kind=type(error).__name__, reason=str(error))
    if error.filename:
        return say("cli.file-error", path=error.filename, reason=reason_of(error))
    return reason_of(error)
