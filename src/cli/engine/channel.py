"""The command's stand-in for the page's Worker: it talks over standard input and output."""

import io
import json
import os
import site
import sys
from types import FrameType
from typing import Any

from torch_and_arrow.endings import Message
from torch_and_arrow.host import expansions, step

# The page counts 10,000 calls and turns of loops, which native Python cannot. Lines come to about as
# many, and this leaves room, so that what finishes in the page finishes here.
LINES_PER_EFFORT = 20_000

orders = os.fdopen(os.dup(0), encoding="utf-8")
messages = os.fdopen(os.dup(1), "w", encoding="utf-8")
screen = sys.stdout


class Keyboard(io.StringIO):
    was_read = False

    def read(self, size: int | None = -1, /) -> str:
        self.was_read = True
        return ""

    def readline(self, size: int | None = -1, /) -> str:
        return self.read()


def say(message: Message) -> None:
    messages.write(f"\n\x1e{json.dumps(message)}\n")
    messages.flush()


def end(ending: Message) -> None:
    say({"ending": ending | {"expansions": json.loads(expansions())}})


def run(job: str) -> Message:
    effort: int = json.loads(job)["effort"]
    lines_left = effort * LINES_PER_EFFORT

    def count(frame: FrameType, event: str, value: object) -> Any:
        nonlocal lines_left
        lines_left -= 1
        if lines_left < 0:
            screen.flush()
            end({"cause": "steps", "effort": effort})
            os._exit(0)
        return count

    heard, is_new_job = job, True
    while True:
        sys.settrace(count)
        written = step(heard, is_new_job)
        sys.settrace(None)
        result = json.loads(written)
        if "ending" in result:
            return result["ending"] | {"effort": effort - lines_left // LINES_PER_EFFORT}
        is_asking = result["happening"]["kind"] not in ("answer", "simulator")
        say({"happenings": [result["happening"]], "isAsking": is_asking})
        heard, is_new_job = orders.readline() if is_asking else "null", False


def serve() -> None:
    # Python starts without its site packages, and so without exit().
    site.setquit()
    sys.stderr = screen
    say({})
    for job in orders:
        sys.stdin = keyboard = Keyboard()
        ending = run(job)
        end(ending | ({"cause": "input"} if keyboard.was_read else {}))


serve()
