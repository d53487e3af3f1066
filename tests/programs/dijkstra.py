"""The bridge by uniform-cost search."""

import heapq
from itertools import combinations


def solve(times, capacity, limit):
    everyone = frozenset(times)
    frontier, seen = [(0, [], everyone)], set()
    while frontier:
        clock, groups, left = heapq.heappop(frontier)
        is_back = len(groups) % 2 == 1
        if not left:
            return groups if limit is None or clock <= limit else None
        if (left, is_back) in seen:
            continue
        seen.add((left, is_back))
        for size in range(1, capacity + 1):
            for group in combinations(sorted(everyone - left if is_back else left), size):
                pace = max(times[toy] for toy in group)
                heapq.heappush(frontier, (clock + pace, [*groups, group], left ^ set(group)))
    return None
