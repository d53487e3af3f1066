from typing import Any


class Agent:
    """One is made for each cave. It starts facing east."""

    def __init__(self, rows: int, cols: int) -> None:
        self.rows, self.cols = rows, cols

    def act(self, percept: Any) -> str:
        """One of: forward, left, right, grab, shoot, climb."""
        print("Breeze:", percept.breeze, "Stench:", percept.stench)

        # This agent never leaves the start. Make it explore.
        return "grab" if percept.glitter else "climb"
