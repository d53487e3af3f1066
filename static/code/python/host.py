"""Runs a student's program for worker.js. Each job gets the program's globals afresh."""

import json
import random
import sys
import traceback
import warnings
from collections.abc import Callable
from typing import Any

FILE = "program.py"
PERCEPTS = ("stench", "breeze", "glitter", "bump", "scream")
LONGEST_TEXT = 200_000


class Missing(Exception):
    """The program does not define what the task needs."""


class Percept(dict[str, bool]):
    """Both percept.breeze and percept["breeze"] work."""

    def __getattr__(self, name: str) -> bool:
        if name not in self:
            raise AttributeError(f"a percept has {', '.join(PERCEPTS)}, but no {name}")
        return self[name]


class Program:
    def __init__(self, source: str) -> None:
        self.source = source
        self.globals: dict[str, Any] = {"__name__": "program"}
        self.agent: Any = None

    def load(self) -> list[dict[str, object]]:
        random.seed(0)
        # Dataclasses look their module up by name.
        module = type(sys)("program")
        sys.modules["program"], self.globals = module, module.__dict__
        with warnings.catch_warnings(record=True) as caught:
            code = compile(self.source, FILE, "exec")
        exec(code, self.globals)
        return [diagnostic("warning", note.lineno, None, str(note.message)) for note in caught]

    def needed(self, name: str, description: str) -> Any:
        if name not in self.globals:
            raise Missing(description)
        return self.globals[name]

    def evaluate(self, expression: str) -> list[str]:
        return [repr(eval(expression, self.globals))[:LONGEST_TEXT], ""]

    def solve(self, parameters: str) -> list[str] | None:
        groups = self.needed("solve", "the function solve")(*json.loads(parameters))
        if groups is None:
            return None
        as_json = json.dumps(groups, default=list, ensure_ascii=False)
        return [repr(groups)[:LONGEST_TEXT], as_json[:LONGEST_TEXT]]

    def start_agent(self, parameters: str) -> None:
        self.agent = self.needed("Agent", "the class Agent")(*json.loads(parameters))

    def act(self, felt: str) -> str:
        action = self.agent.act(Percept({name: name in felt for name in PERCEPTS}))
        return str(getattr(action, "name", action))


def diagnostic(severity: str, line: int | None, column: int | None, message: str) -> dict[str, object]:
    return {"severity": severity, "line": line, "column": column, "message": message[:1000]}


def ending(error: BaseException) -> dict[str, object]:
    causes: dict[type[BaseException], str] = {
        KeyboardInterrupt: "time",
        RecursionError: "stack",
        MemoryError: "memory",
        SystemExit: "halt",
        Missing: "missing",
    }
    if type(error) in causes:
        return {"cause": causes[type(error)], "detail": str(error)[:1000]}
    if isinstance(error, SyntaxError) and error.filename == FILE:
        line, column, message = error.lineno, error.offset, f"{type(error).__name__}: {error.msg}"
    else:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
        line, column, message = lines[-1] if lines else None, None, f"{type(error).__name__}: {error}"
    return {"cause": "error", "detail": message[:1000], "diagnostics": [diagnostic("error", line, column, message)]}


program = Program("")


def call(method: str, argument: str) -> str:
    """Gives JSON: the method's value, or how the job ends."""
    global program
    try:
        if method == "load":
            program = Program(argument)
            return json.dumps({"value": program.load()})
        work: Callable[[str], object] = getattr(program, method)
        return json.dumps({"value": work(argument)})
    except BaseException as error:
        return json.dumps({"ending": ending(error)})
    finally:
        sys.stdout.flush()
        sys.stderr.flush()
