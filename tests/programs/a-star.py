"""A* with a heap of paths. The tests make students' mistakes by changing single lines of this."""

import heapq


def search(start, is_goal, successors, h):
    frontier = [(h(start), 0, [start])]
    best = {start: 0}
    while frontier:
        _, g, path = heapq.heappop(frontier)
        if is_goal(path[-1]):
            return path
        for node, cost in successors(path[-1]):
            if node not in best or g + cost < best[node]:
                best[node] = g + cost
                heapq.heappush(frontier, (g + cost + h(node), g + cost, path + [node]))
    return None
