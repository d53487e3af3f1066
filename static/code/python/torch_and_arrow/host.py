"""Runs one job at a time on a student's program.

A job is a generator. It yields what happens, is sent the page's replies, and returns its ending.
"""

import json
import sys
from collections.abc import Generator
from typing import Any

from . import agents, graphs
from .endings import Folder, Message
from .program import Program

LONGEST_TEXT = 200_000

Job = Generator[Message, Message, Message]

program: Program | None = None
under_way: Job | None = None


def answer(value: object) -> Message:
    try:
        written = json.dumps(value, default=list, ensure_ascii=False)
    except (TypeError, ValueError):
        written = repr(value)
    return {"kind": "answer", "text": repr(value)[:LONGEST_TEXT], "values": [written[:LONGEST_TEXT]]}


def play(player: agents.Player, reply: Message) -> Job:
    yield {"kind": "simulator", "text": player.simulator}
    while not reply["isOver"]:
        reply = yield player.act([bool(reply["percepts"] >> bit & 1) for bit in range(len(agents.PERCEPTS))])
    if player.finish:
        player.finish(reply["score"])
    return {"cause": "exhausted"}


def pursue(job: Message, names: dict[str, Any]) -> Job:
    parameters = json.loads(job["parameters"])
    if job["goal"]:
        yield answer(eval(job["goal"], names))
    elif job["task"] == "agent" and (player := agents.start(names, parameters)):
        return (yield from play(player, job["opening"]))
    elif job["task"] == "bridge" and "solve" in names:
        if (groups := names["solve"](*parameters)) is not None:
            yield answer(groups)
    elif job["task"] == "graph" and "search" in names:
        if (path := graphs.run(names["search"], *parameters)) is not None:
            yield answer(path)
    else:
        return {"cause": "missing"}
    return {"cause": "exhausted"}


def run_script(script: Program) -> Message:
    try:
        script.load(is_script=True)
    except SystemExit:
        return {"cause": "printed", "detail": "halted"}
    return {"cause": "printed", "offers": script.offers()}


def run(job: Message) -> Job:
    global program
    folder = Folder(job["main"])
    cause = "unloaded"
    graphs.expansions.clear()
    try:
        program = program or Program(folder)
        if job["task"] == "bridge" and not job["goal"] and not program.may_have_solve:
            cause = "error"
            ending = run_script(program)
        else:
            names = program.load(is_script=False)
            cause = "error"
            ending = yield from pursue(job, names)
    except BaseException as error:
        ending = folder.ending(error, cause)
    return ending | {"diagnostics": (program.warnings if program else []) + ending.get("diagnostics", [])}


def expansions() -> str:
    """The nodes that the last job expanded, however it ended, as JSON."""
    return json.dumps(graphs.expansions)


def step(message: str, is_new_job: bool) -> str:
    """Takes a job or a reply, and gives the next happening or the ending. All are JSON."""
    global under_way
    try:
        if is_new_job or not under_way:
            under_way = run(json.loads(message))
            return json.dumps({"happening": next(under_way)})
        return json.dumps({"happening": under_way.send(json.loads(message))})
    except StopIteration as stop:
        return json.dumps({"ending": stop.value})
    finally:
        sys.stdout.flush()
        sys.stderr.flush()
