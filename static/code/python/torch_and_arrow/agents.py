"""The ways in which courses write an agent, each as one function from percepts to an action."""

import importlib
import inspect
from collections.abc import Callable
from enum import Enum
from typing import Any, NamedTuple

from .endings import Message

PERCEPTS = ("stench", "breeze", "glitter", "bump", "scream")
WASHINGTON_ACTIONS = ("forward", "left", "right", "grab", "shoot", "climb")


class Player(NamedTuple):
    simulator: str
    act: Callable[[list[bool]], Message]
    finish: Callable[[int], object] | None = None


class Percept(dict[str, bool]):
    """Both percept.breeze and percept["breeze"] work."""

    def __getattr__(self, name: str) -> bool:
        if name not in self:
            raise AttributeError(f"a percept has {', '.join(PERCEPTS)}, but no {name}")
        return self[name]


def start(program: dict[str, Any], size: list[int]) -> Player | None:
    """Makes the agent that the program defines, if it defines one."""
    if hasattr(program.get("MyAI"), "getAction"):
        return irvine(program["MyAI"]())
    if "PyAgent_Process" in program:
        return washington_functions(program)
    if hasattr(program.get("Agent"), "act"):
        return ours(program["Agent"], size)
    if hasattr(program.get("Agent"), "Process"):
        return washington(program["Agent"]())
    return None


def acting(name: object) -> Message:
    return {"kind": "act", "text": str(name)[:200]}


def idling(value: object) -> Message:
    """Both simulators let the turn pass when what is returned is no action."""
    return {"kind": "idle", "text": repr(value)[:200]}


def ours(make: Any, size: list[int]) -> Player:
    agent = make(*size) if inspect.signature(make).parameters else make()

    def act(felt: list[bool]) -> Message:
        action = agent.act(Percept(zip(PERCEPTS, felt)))
        return acting(getattr(action, "name", action))

    return Player("textbook", act)


def irvine(agent: Any) -> Player:
    def act(felt: list[bool]) -> Message:
        action = agent.getAction(*felt)
        return acting(action.name) if isinstance(action, Enum) else idling(action)

    return Player("irvine", act)


def numbered(action: Any) -> Message:
    return acting(WASHINGTON_ACTIONS[int(action)]) if action in range(6) else idling(action)


def washington(agent: Any) -> Player:
    make_percept = importlib.import_module("Percept").Percept

    def act(felt: list[bool]) -> Message:
        percept = make_percept()
        for name, is_felt in zip(PERCEPTS, felt):
            setattr(percept, name, is_felt)
        return numbered(agent.Process(percept))

    if hasattr(agent, "Initialize"):
        agent.Initialize()
    return Player("washington", act, getattr(agent, "GameOver", None))


def washington_functions(program: dict[str, Any]) -> Player:
    for name in ("PyAgent_Constructor", "PyAgent_Initialize"):
        if name in program:
            program[name]()

    def act(felt: list[bool]) -> Message:
        return numbered(program["PyAgent_Process"](*map(int, felt)))

    return Player("washington", act, program.get("PyAgent_GameOver"))
