"""How a job ends when the program throws."""

import os
import traceback
from typing import Any

Message = dict[str, Any]


class Stopped(BaseException):
    """The program has gone on far past what its puzzle could need."""


LONGEST_MESSAGE = 1000
CAUSES: dict[type[BaseException], str] = {
    KeyboardInterrupt: "time",
    RecursionError: "stack",
    MemoryError: "memory",
    SystemExit: "halt",
    Stopped: "stopped",
}


class Folder:
    """The student's files."""

    def __init__(self, main: str) -> None:
        self.path = os.getcwd() + os.sep
        self.main = self.path + main

    def has(self, path: str | None) -> bool:
        return (path or "").startswith(self.path)

    def diagnostic(self, severity: str, path: str | None, line: int | None, column: int | None, text: str) -> Message:
        file = path.removeprefix(self.path) if path and path != self.main else None
        text = text.replace(self.path, "")[:LONGEST_MESSAGE]
        return {"severity": severity, "file": file, "line": line, "column": column, "message": text}

    def ending(self, error: BaseException, cause: str) -> Message:
        # The host's generators turn a stray StopIteration into this.
        if isinstance(error, RuntimeError) and isinstance(error.__cause__, StopIteration):
            error = error.__cause__
        if type(error) in CAUSES:
            return {"cause": CAUSES[type(error)]}
        if isinstance(error, SyntaxError) and self.has(error.filename):
            text = f"{type(error).__name__}: {error.msg}"
            found = self.diagnostic("error", error.filename, error.lineno, error.offset, text)
        else:
            places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
            path, line = next((place for place in reversed(places) if self.has(place[0])), (None, None))
            found = self.diagnostic("error", path, line, None, explained(error))
        return {"cause": cause, "detail": found["message"], "diagnostics": [found]}


def explained(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError):
        return (
            f"No module named {error.name!r}. Only Python's standard library is here. "
            "If it is a file of yours, open it together with this one."
        )
    return f"{type(error).__name__}: {error}"
