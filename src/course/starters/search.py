from collections.abc import Callable


def search(
    start: str,
    is_goal: Callable[[str], bool],
    successors: Callable[[str], list[tuple[str, float]]],
    h: Callable[[str], float],
) -> list[str] | None:
    """Returns the nodes from start to a goal, or None if there is no path."""
    # This looks only one edge ahead. Make it search.
    for node, _cost in successors(start):
        if is_goal(node):
            return [start, node]
    return None
