"""What Washington State's simulator gives to Process."""


class Percept:
    stench = breeze = glitter = bump = scream = False

    def set_percept(self, *felt: bool) -> None:
        self.stench, self.breeze, self.glitter, self.bump, self.scream = felt

    def __repr__(self) -> str:
        return f"Percept({vars(self)})"
