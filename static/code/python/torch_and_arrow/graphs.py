"""A graph as a program meets it. Each call of `successors` is noted as an expansion."""

from collections.abc import Callable
from typing import Any

from .endings import Stopped

# Past the first, only a node that is new is noted. Past the second, the search is taken to loop.
MOST_NOTED = 300
MOST_EXPANSIONS = 20_000

Node = tuple[str, bool, float, list[tuple[str, float]]]

# Those of the job under way. They outlive it, since it may end by being interrupted.
expansions: list[str] = []


def run(search: Callable[..., object], start: str, nodes: list[Node]) -> object:
    known = {node[0]: node for node in nodes}
    seen: set[str] = set()
    count = 0

    def find(name: Any) -> Node:
        if not isinstance(name, str) or name not in known:
            raise ValueError(f"{name!r} is not a node, such as {start!r}")
        return known[name]

    def is_goal(name: str) -> bool:
        return find(name)[1]

    def h(name: str) -> float:
        return find(name)[2]

    def successors(name: str) -> list[tuple[str, float]]:
        nonlocal count
        edges = find(name)[3]
        count += 1
        if count > MOST_EXPANSIONS + 20 * len(nodes):
            raise Stopped
        if count <= MOST_NOTED or name not in seen:
            expansions.append(name)
            seen.add(name)
        return [(to, cost) for to, cost in edges]

    return search(start, is_goal, successors, h)
