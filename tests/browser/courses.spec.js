// Programs as courses write them: other simulators' agents, several files, and scripts.
import { strToU8, unzipSync, zipSync } from "fflate";

import { download, file, patiently } from "./course.js";
import { cave, expect, figure, program, test, zurg } from "./fixtures.js";

const prolog = (source, options) => ({ language: "prolog", source, ...options });
const python = (source, options) => ({ language: "python", source, ...options });
const stored = (name, options) => (name.endsWith(".py") ? python : prolog)(program(name), options);

/** Shoots the wumpus of figure 7.2, fetches the gold and leaves: 16 actions. */
const PLAN = ["left", "shoot", "forward", "forward", "right", "forward", "grab", "left", "left", "forward", "left", "forward", "forward", "right", "right", "climb"];
const spelt = (names) => PLAN.map((action) => names[action]).join(", ");
const IRVINE = { forward: "A.FORWARD", left: "A.TURN_LEFT", right: "A.TURN_RIGHT", grab: "A.GRAB", shoot: "A.SHOOT", climb: "A.CLIMB" };
const WASHINGTON = { forward: "GOFORWARD", left: "TURNLEFT", right: "TURNRIGHT", grab: "GRAB", shoot: "SHOOT", climb: "CLIMB" };
const irvine = (plan, rest = "None") => python(`from Agent import Agent
A = Agent.Action
class MyAI(Agent):
    def __init__(self): self.plan = iter([${plan}])
    def getAction(self, stench, breeze, glitter, bump, scream): return next(self.plan, ${rest})`);

test("the shell of each simulator's agent runs unchanged", async ({ door: app }) => {
  for (const name of ["irvine-shell.py", "wsu-shell.py", "display-world.pl", "loads-simulator.pl"]) {
    expect(await app.call("run", figure, stored(name)), name).toMatchObject({ status: "ok", score: -1, diagnostics: [] });
  }
  const { score, diagnostics } = await app.call("run", figure, stored("bad-directive.pl"));
  expect([score, diagnostics]).toEqual([-1, [expect.objectContaining({ severity: "warning", line: 1 })]]);
  expect((await app.call("run", figure, stored("display-world.pl"))).output).toMatch(/^(\? +){3}\?\n.*\n.*\n\.> +\?/);
  const loads = ":- [wumpus_world].\n:- include('utils.pl').\n:- load_files([wumpus1]).\nrun_agent(_, climb) :- random2(1, 0), random3(4, 4, 4).";
  expect(await app.call("run", figure, prolog(loads))).toMatchObject({ score: -1, diagnostics: [] });
});

test("an agent scores as its own simulator counts", async ({ door: app }) => {
  const run = (options) => app.call("run", figure, options);
  expect((await run(irvine(spelt(IRVINE)))).score).toBe(1000 - 16 - 10);
  expect((await run(irvine(`None, ${spelt(IRVINE)}`))).score).toBe(1000 - 17 - 10);
  expect((await run(irvine("A.SHOOT", "A.GRAB"))).score).toBe(-1001);
  expect((await run(irvine(""))).check.message).toContain("in 1,001 turns it gave no action, but None");

  const classed = await run(python(`from Action import *
import Orientation, Percept
class Agent:
    def Initialize(self): self.plan = iter([${spelt(WASHINGTON)}])
    def Process(self, percept):
        if percept.scream: print(isinstance(percept, Percept.Percept), Orientation.DOWN)
        return next(self.plan)
    def GameOver(self, score): print(score)`));
  expect(classed).toMatchObject({ score: 1000 - 16 - 9, output: "True 3\n975\n" });
  const older = await run(python(`import Action
def PyAgent_Constructor(): print("made")
def PyAgent_Initialize(): print("ready")
def PyAgent_Process(*felt): return Action.TURNLEFT if felt == (0, 0, 0, 0, 0) and repr(felt[0]) == "0" else 5
def PyAgent_GameOver(score): print(score)`));
  expect(older).toMatchObject({ score: -1000, output: "made\nready\n-1000\n" });
});

test("a game that breaks down is no better than a death in the mean", async ({ door: app }) => {
  for (const source of ["run_agent(_, _) :- X is foo + 1, print(X).", "run_agent(_, dance)."]) {
    expect(await app.call("test", figure, prolog(source, { count: 5 }))).toMatchObject({ mean: -1000, notes: [expect.stringContaining("−1000")] });
  }
});

test("a program may be several files, each fresh in every cave, and its own come first", async ({ door: app }) => {
  const files = { "Action.py": "CLIMB = 3", "lib/memory.py": "seen = []" };
  const source = "import Action\nfrom lib.memory import seen\ndef PyAgent_Process(*_):\n    seen.append(1)\n    return Action.CLIMB if len(seen) == 1 else 5";
  expect(await app.call("test", figure, python(source, { files, count: 3 }))).toMatchObject({ mean: -2 });
  const memory = ":- module(memory, [first/0]).\n:- dynamic seen/0.\nfirst :- \\+ seen, assertz(seen).";
  const agent = prolog(":- use_module(utils).\nrun_agent(_, grab) :- first, !.\nrun_agent(_, climb).", { files: { "utils.pl": memory }, count: 3 });
  expect(await app.call("test", figure, agent)).toMatchObject({ mean: -2 });
  const withGrid = prolog(`:- use_module(grid).\n${program("local.pl")}`, { files: { "grid.pl": ":- module(grid, [query/2]).\nquery(_, [])." } });
  expect((await app.call("run", cave, withGrid)).check.ok).toBe(true);

  for (const name of ["../a.py", "/a.py", "program.py", ""]) {
    await expect(app.call("run", zurg, python("a", { files: { [name]: "" } })), name).rejects.toThrow("files: ");
  }
  const half = "#".repeat(250_000);
  expect((await app.call("run", zurg, python(half, { files: { "b.py": `${half.slice(1)}\n` } }))).status).toBe("error");
  await expect(app.call("run", zurg, python(half, { files: { "b.py": `${half}\n` } }))).rejects.toThrow("500 kB");
});

test("what a program with its own entry prints is judged", async ({ door: app }) => {
  const solver = program("grammar.pl").replaceAll("moves(", "plan(");
  for (const options of [
    stored("script.py"),
    python(`import sys\ndef solve(people): return "BW, B, RH, W, BW"\nprint(solve([]))\nsys.exit(0)`),
    prolog(`${solver}\nmain :- plan(P), print(P), nl, halt.`),
    prolog(`${solver}\n:- initialization(go, main).\ngo :- plan(P), print(P).`),
    prolog(`${solver}\n:- initialization(main).\nmain :- plan(P), print(P), nl, halt.`),
    prolog(solver, { goal: "limit(L), plan(P)" }),
    prolog(solver, { goal: "plan(_P), print(_P)" }),
    stored("script.py", { goal: "best()" }),
  ]) {
    const { status, check } = await app.call("run", zurg, options);
    expect([status, check], JSON.stringify(options)).toEqual(["ok", expect.objectContaining({ ok: true, message: expect.stringContaining("60") })]);
  }
  const initialised = prolog(`${solver}\n:- initialization(main).\nmain :- plan(P), print(P).`, { count: 30 });
  expect(await app.call("test", zurg, initialised)).toMatchObject({ passed: 30 });
  expect(await app.call("test", zurg, stored("script.py"))).toMatchObject({ passed: 1, total: 1, notes: [expect.stringContaining("A script")] });
  expect((await app.call("run", zurg, prolog("", { goal: "P = [over(buzz, woody, rex)]" }))).check).toMatchObject({ ok: false, step: 1 });
  expect((await app.call("run", zurg, prolog("", { goal: "findall(T, toy_time(T, _), Ts)" }))).check).toBe(null);
});

test("what is missing is named, with what to write", async ({ door: app }) => {
  for (const [scenario, options, words] of [
    [zurg, stored("other-entry.pl"), /Write moves\(Ms\).*plan\(A\)/],
    [zurg, python("def Solve(a): pass"), /def solve\(times, capacity, limit\).*Solve\(a\)/],
    [figure, python("import numpy"), /Line 1.*numpy.*Only Python's standard library/],
    [figure, python("class Robot: pass"), /class Agent.*MyAI/],
    [figure, prolog("run_agent(_, climb) :- \\+ pit(1, 2)."), /pit\/2.*may not peek/],
    [figure, prolog("run_agent(_, climb) :- wumpus:gold(_, _)."), /gold\/2.*may not peek/],
    [figure, prolog("run_agent(_, climb) :- seen(1, 2)."), /:- dynamic seen\/2/],
  ]) {
    expect((await app.call("run", scenario, options)).check.message).toMatch(words);
  }
});

test("an error points at its own line and file", async ({ door: app }) => {
  for (const [options, place] of [
    [prolog("moves(Ms) :-\n  a(Ms).\na(Ms) :-\n  Ms = [],\n  true,\n  _ is Ms + foo."), { line: 6 }],
    [prolog("moves(Ms) :-\n  member(X, [a]),\n  (  X == b\n  -> true\n  ;  atom_length(_, _)\n  ),\n  Ms = []."), { line: 5 }],
    [prolog(":- [b].\nmoves(_) :- b.", { files: { "b.pl": "\nb :-\n  true,\n  nowhere." } }), { file: "b.pl", line: 4 }],
    [prolog(":- [b].", { files: { "b.pl": "\nb(X Y)." } }), { file: "b.pl", line: 2 }],
    [python("import b\ndef solve(*_): b.f()", { files: { "b.py": "def f():\n    next(iter([]))" } }), { file: "b.py", line: 2 }],
  ]) {
    expect((await app.call("run", zurg, options)).diagnostics.at(-1), options.source).toMatchObject({ severity: "error", ...place });
  }
});

test("a program finds nothing of the one before it", async ({ door: app }) => {
  await app.call("run", zurg, prolog("left(1).", { goal: "nb_setval(k, 1), assertz(system:left(2)), tell('/tmp/left'), told" }));
  const goal = "current_predicate(left/1) ; nb_current(k, _) ; exists_file('/tmp/left')";
  expect(await app.call("run", zurg, prolog("", { goal }))).toMatchObject({ status: "ok", answers: [] });
});

// A turn of the Python loop is slow for what it counts, so that Stop comes well before its budget.
for (const [language, source] of [["prolog", "moves(_) :- writeln(thinking), l.\nl :- l."], ["python", "print('thinking')\nwhile True: sum(range(100))"]]) {
  test(`output shows while ${language} runs, and stays after Stop`, async ({ app, page }) => {
    await app.call("load", zurg, { mode: "code", program: { language, source } });
    await app.press("Run");
    await expect(page.getByRole("log")).toHaveText("thinking", patiently);
    await app.press("Stop");
    await expect(page.getByRole("log")).toHaveText("thinkingStopped.");
    await expect(app.answer).toContainText("You stopped it");
  });
}

test("a program's own predicates are offered as queries, and the answer is played", async ({ app }) => {
  await app.call("load", zurg, { mode: "code", program: stored("other-entry.pl") });
  await app.press("Run");
  await expect(app.answer).toContainText("Has nothing to run", patiently);
  await app.press("plan(A)");
  await expect(app.answer).toContainText("Right, on this puzzle.");
  await expect(app.field("Query")).toHaveValue("plan(A)");
});

test("a zip opens as a program whose files can be edited, kept and saved", async ({ app, page }) => {
  const texts = {
    "hw/src/MyAI.py": "from Agent import Agent\r\nfrom plan import LAST\r\nclass MyAI(Agent):\r\n    def getAction(self, *_): return LAST",
    "hw/src/plan.py": "LAST = 1 / 0",
    "hw/src/Main.py": "if __name__ == '__main__': pass",
    "hw/worlds/make.py": "",
    "__MACOSX/hw/src/._MyAI.py": "\0",
  };
  await app.call("load", figure, { mode: "code" });
  await page.getByLabel("Open files").setInputFiles(file("hw.zip", zipSync(Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, strToU8(text)])))));
  await expect(page.getByRole("group", { name: "Files" }).getByRole("button")).toHaveText(["MyAI.pymain", "Main.py", "plan.py"]);
  await app.press("Run");
  await expect(app.answer).toContainText("Line 1 of plan.py: ZeroDivisionError", patiently);
  await app.press("plan.py");
  await app.field("Your program").press("Control+z");
  await expect(app.field("Your program")).toHaveText("LAST = 1 / 0");
  await app.field("Your program").fill("from Agent import Agent\nLAST = Agent.Action.CLIMB");
  await app.field("Your program").pressSequentially(" # done");
  await app.press("Main.py", "plan.py");
  await app.field("Your program").press("Control+z");
  await expect(app.field("Your program")).not.toContainText("done");
  await app.field("Your program").press("Control+Shift+z");
  await app.press("Main.py", "Remove");
  await expect(page.getByRole("complementary", { name: "Notices" })).toContainText("Removed Main.py");
  await page.reload();
  await expect(page.getByRole("group", { name: "Files" }).getByRole("button")).toHaveCount(2);
  await app.press("Run");
  await expect(app.answer).toContainText("Gives up while", patiently);
  expect(Object.keys(unzipSync(await download(page, "Save")))).toEqual(["MyAI.py", "plan.py"]);
});

test("Python starts again after its first Worker has gone, and remembers no program", async ({ door: app }) => {
  await app.call("run", zurg, python("import json\njson.left = 1"));
  expect((await app.call("run", zurg, python("import json", { goal: "hasattr(json, 'left')" }))).answers).toEqual(["False"]);
});
