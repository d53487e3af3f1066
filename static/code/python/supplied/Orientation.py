"""The headings, as Washington State's simulator numbers them."""

RIGHT, UP, LEFT, DOWN = range(4)
