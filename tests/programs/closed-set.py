"""A* as it is often taught: open and closed sets, and parents. Ties go to the last name."""


def search(start, is_goal, successors, h):
    g, parent, closed = {start: 0}, {start: None}, set()
    while g.keys() - closed:
        node = min(sorted(g.keys() - closed, reverse=True), key=lambda other: g[other] + h(other))
        closed.add(node)
        edges = successors(node)
        if is_goal(node):
            path = []
            while node is not None:
                path, node = [node, *path], parent[node]
            return tuple(path)
        for child, cost in edges:
            if g[node] + cost < g.get(child, float("inf")):
                g[child], parent[child] = g[node] + cost, node
