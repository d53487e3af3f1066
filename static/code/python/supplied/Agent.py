"""What an agent for UC Irvine's simulator imports."""

from enum import Enum


class Agent:
    class Action(Enum):
        TURN_LEFT = 1
        TURN_RIGHT = 2
        FORWARD = 3
        SHOOT = 4
        GRAB = 5
        CLIMB = 6
