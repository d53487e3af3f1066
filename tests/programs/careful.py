"""A textbook agent that walks depth first over the squares that its neighbours clear."""

STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


class Agent:
    def __init__(self, rows, cols):
        self.rows, self.cols = rows, cols
        self.at, self.heading, self.has_gold = (0, 0), 0, False
        self.visited, self.no_pit, self.no_wumpus = set(), set(), set()

    def around(self, square):
        near = [(square[0] + dx, square[1] + dy) for dx, dy in STEPS]
        return [(x, y) for x, y in near if 0 <= x < self.cols and 0 <= y < self.rows]

    def first_step(self, goals):
        paths, seen = [[self.at]], {self.at}
        for path in paths:
            if path[-1] in goals:
                return path[1]
            for square in self.around(path[-1]):
                if square not in seen and square in self.visited | goals:
                    seen.add(square)
                    paths.append([*path, square])

    def act(self, percept):
        self.visited.add(self.at)
        self.no_pit.update([] if percept.breeze else self.around(self.at))
        self.no_wumpus.update([] if percept.stench else self.around(self.at))
        if percept.glitter:
            self.has_gold = True
            return "grab"
        goals = set() if self.has_gold else (self.no_pit & self.no_wumpus) - self.visited
        if not goals and self.at == (0, 0):
            return "climb"
        x, y = self.first_step(goals or {(0, 0)})
        if STEPS[self.heading] != (x - self.at[0], y - self.at[1]):
            self.heading = (self.heading + 1) % 4
            return "TURN_LEFT"
        self.at = (x, y)
        return "forward"
