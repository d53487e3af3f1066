// Running and testing programs through the script API, with the real engines.
import { readFileSync } from "node:fs";

import { cave, expect, figure, program, test, zurg } from "./fixtures.js";

const prolog = (source, options) => ({ language: "prolog", source, ...options });
const python = (source, options) => ({ language: "python", source, ...options });
const starter = (name) => readFileSync(`src/course/starters/${name}`, "utf8");

function changed(source, from, to) {
  expect(source).toContain(from);
  return source.replace(from, () => to);
}

test("right programs in different styles pass every puzzle", async ({ app }) => {
  for (const [scenario, options] of [
    [cave, prolog(program("local.pl"))],
    [cave, prolog(program("asserting.pl"))],
    [cave, prolog(program("logic.pl"), { seed: 5 })],
    [zurg, prolog(starter("zurg.pl"))],
    [zurg, prolog(program("grammar.pl"))],
    [zurg, prolog(await app.call("export", zurg, "prolog").then((text) => text.replace(/^(toy_time|capacity|limit|display_name)\(.*$/gm, "")))],
    [{ ...zurg, capacity: 3 }, python(program("dijkstra.py"))],
  ]) {
    expect(await app.call("test", scenario, options), options.source).toMatchObject({ passed: 200, total: 200, counterexample: null });
  }
  const agent = await app.call("test", figure, python(program("careful.py")));
  expect(agent).toMatchObject({ passed: 200, counterexample: null });
  expect(agent.mean).toBeGreaterThan(100);
});

const CAVE_MISTAKES = [
  ["one neighbour must rule out both", "no_pit(Square, Known), no_wumpus(Square, Known).", "beside(Square, N), memberchk(no_breeze(N), Known), (memberchk(no_stench(N), Known) ; memberchk(wumpus(_), Known)).", /was safe and still/],
  ["ignores the wumpus", ", no_wumpus(Square, Known).", ".", /not known to be safe/],
  ["forgets that it is dead", "no_wumpus(_, Known) :- memberchk(wumpus(_), Known).", "", /was safe and still/],
  ["thinks that any shot kills", "look(N, Square, Known, Done, spent", "look(N, Square, [wumpus(x)|Known], Done, spent", /not known to be safe/],
  ["never shoots", "[], armed, Site)", "[], spent, Site)", /arrow unspent|the method shoots/],
  ["shoots what may be a pit", "no_pit(Square, Known), !,", "!,", /shot/],
  ["misses the last row", "Last is N - 1, between(0, Last, X)", "Last is N - 1, L is N - 2, between(0, L, X)", /gave up|shot/],
  ["takes every cave for 4 by 4", "Last is N - 1", "Last is min(N, 4) - 1", /gave up|shot/],
  ["counts diagonals", "[1/0,", "[1/1, 1/0,", /not known to be safe/],
  ["queries again", "[Square|Done]", "Done", /already queried/],
  ["swaps row and column", "explore(_, Known, _, _, Site) :-\n    memberchk(glitter(Site)", "explore(_, Known, _, _, (Y,X)) :-\n    memberchk(glitter((X,Y))", /the gold is on/],
  ["overlooks gold on the wumpus", "memberchk(glitter(Site), Known), !.", "memberchk(glitter(Site), Known), \\+ memberchk(wumpus(Site), Known), !.", /gold is found/],
];

for (const [name, from, to, words] of CAVE_MISTAKES) {
  test(`a search/2 that ${name} is caught, in a cave that cannot be made smaller`, async ({ app }) => {
    const options = prolog(changed(program("local.pl"), from, to));
    const { passed, counterexample } = await app.call("test", cave, options);
    expect(passed).toBeLessThan(200);
    expect(counterexample.message).toMatch(words);
    const { scenario } = counterexample;
    expect((await app.call("run", scenario, options)).check).toMatchObject({ ok: false, message: counterexample.message });
    for (const pit of scenario.pits.length > 1 ? scenario.pits : []) {
      const smaller = { ...scenario, pits: scenario.pits.filter((other) => other !== pit) };
      expect((await app.call("run", smaller, options)).check.ok).toBe(true);
    }
  });
}

test("mistakes on the bridge are caught, with few toys", async ({ app }) => {
  for (const [from, to, words] of [
    ["Later =< Limit", "Later < Limit", /no schedule/],
    ["max(TimeA, TimeB)", "min(TimeA, TimeB)", /over the limit/],
    ["walk(A, A, Clock, Later),", "Later = Clock,", /over the limit/],
    ["select(A, Right, Staying),", "Right = [A|Staying],", /no schedule/],
    ["limit(Limit),", "Limit = 60,", /over the limit|no schedule/],
  ]) {
    const { passed, counterexample } = await app.call("test", zurg, prolog(changed(starter("zurg.pl"), from, to)));
    expect([passed < 200, counterexample.scenario.toys.length < 5], to).toEqual([true, true]);
    expect(counterexample.message).toMatch(words);
  }
});

test("every starter runs, and none solves its puzzle", async ({ app }) => {
  for (const [scenario, options] of [[zurg, prolog(starter("moves.pl"))], [cave, prolog(starter("search.pl"))], [figure, prolog(starter("agent.pl"))], [zurg, python(starter("solve.py"))], [figure, python(starter("agent.py"))]]) {
    expect(await app.call("run", scenario, options)).toMatchObject({ status: "ok", diagnostics: [], check: { ok: false } });
  }
});

test("a run gives the toplevel's answers, the transcript and the judge's word", async ({ app }) => {
  const run = await app.call("run", cave, prolog(program("local.pl")));
  const { transcript } = await app.call("solve", cave);
  expect(`${run.output}${run.answers[0]}.`).toBe(transcript.replace("Place", "Site"));
  expect(run.check).toEqual(await app.call("check", cave, transcript));
  expect((await app.call("run", zurg, prolog(starter("zurg.pl"), { solutions: 9 }))).answers).toHaveLength(2);
  const asked = await app.call("run", zurg, prolog("", { goal: "toy_time(T, N), N > 10, write(é)", solutions: 5 }));
  expect(asked).toMatchObject({ status: "ok", answers: ["T = rex,\nN = 20", "T = hamm,\nN = 25"], output: "éé", check: null });
  expect((await app.call("run", { ...zurg, limit: 59 }, prolog(starter("zurg.pl")))).check.ok).toBe(true);
});

test("a program with its own toys is tested on those alone, and is told so", async ({ app }) => {
  const source = await app.call("export", { ...zurg, toys: zurg.toys.slice(1), limit: 55 }, "prolog");
  const tested = await app.call("test", zurg, prolog(source));
  expect(tested).toMatchObject({ passed: 1, total: 1, notes: [expect.stringContaining("its own toys")] });
});

test("errors are placed on their lines", async ({ app }) => {
  for (const [options, line, words] of [
    [prolog("a.\nmoves(X) :- b(X Y)."), 2, "Syntax error"],
    [prolog("a.\nmoves(X) :-\n  nowhere(X)."), 3, "nowhere/1"],
    [python("def solve(times, capacity, limit):\n    return 1 / 0"), 2, "ZeroDivisionError"],
  ]) {
    const { status, diagnostics } = await app.call("run", zurg, options);
    expect([status, diagnostics[0]]).toEqual(["error", expect.objectContaining({ severity: "error", line, message: expect.stringContaining(words) })]);
  }
  await expect(app.call("run", cave, python(""))).rejects.toThrow("only a Prolog program");
});

test("an agent that never leaves is cut off after 1,000 actions", async ({ app }) => {
  const options = prolog("run_agent(_, turnleft).");
  expect((await app.call("run", figure, options)).check.message).toContain("cut off after 1,000 actions");
  expect(await app.call("test", figure, { ...options, count: 20 })).toMatchObject({ passed: 0, total: 20, mean: -1000 });
});

test("a limit of its own and a query that is no square are pointed out", async ({ app }) => {
  const { check } = await app.call("run", { ...zurg, limit: 40 }, prolog(`limit(60).\n${starter("zurg.pl")}`));
  expect(check.message).toContain("its own limit");
  const { diagnostics } = await app.call("run", cave, prolog("search(_, _) :- grid:query([0,1], _)."));
  expect(diagnostics).toEqual([expect.objectContaining({ severity: "warning", message: expect.stringContaining("[0,1] is not a square") })]);
});

const asTask = (scenario, { language }, more) => ({ version: 2, id: "w", worksheet: "W", feedback: "in-marking", steps: [{ id: "p", scenario, task: "program", language, points: 100, ...more }] });
const marked = (app, scenario, options, more) => app.call("mark", asTask(scenario, options, more), { version: 2, submission: "w", student: "s1", answers: { p: options } });

const ESCORT = `
moves(Ms) :- findall(T-Toy, toy_time(Toy, T), Pairs), msort(Pairs, [Fast|Rest]), trips(Fast, Rest, Ms, Total), limit(L), Total =< L.
trips(_-A, [T-B], [left_to_right(A, B)], T) :- !.
trips(F-A, [T-B|Rest], [left_to_right(A, B), right_to_left(A)|Ms], Total) :- trips(F-A, Rest, Ms, Later), Total is T + F + Later.`;

test("a program is marked on what it achieves beyond doing nothing", async ({ door: app }) => {
  const points = async (...task) => (await marked(app, ...task)).points;
  expect(await points(zurg, prolog("moves(_) :- fail."))).toBe(0);
  expect(await points(cave, prolog(starter("search.pl")))).toBe(0);
  expect(await points({ ...figure, pitChance: 0.4 }, prolog(starter("agent.pl")))).toBe(0);
  expect(await points(zurg, prolog(ESCORT))).toBe(40);
  expect(await points(zurg, prolog(starter("zurg.pl")), { count: 30 })).toBe(100);
});

test("a declaration, a byte-order mark, records and a comment change no result", async ({ door: app }) => {
  const once = changed(starter("zurg.pl"), "\nmoves(", "\nall_moves(") + "\n:- recorda(kept, 1), flag(runs, _, 7).\nmoves(Ms) :- recorded(kept, 1), flag(runs, 7, 8), \\+ recorded(seen, _), recorda(seen, 1), all_moves(Ms).";
  for (const source of [`\ufeff:- dynamic toy_time/2, limit/1.\n:- discontiguous capacity/1.\n${starter("zurg.pl")}`, once]) {
    expect(await app.call("test", zurg, prolog(source, { count: 10 })), source).toMatchObject({ passed: 10, total: 10, notes: [] });
  }
  const own = "time(a, 1).\ntime(b, 2).\nmoves([left_to_right(a, b)]).";
  const checks = [own, `% Not toy_time/2, but my own.\n${own}`].map(async (source) => (await app.call("run", zurg, prolog(source))).check);
  expect(await checks[1]).toEqual({ ...(await checks[0]), ok: true });
});

test("a budget is a count, and what only the clock can end is not marked", async ({ door: app, page }) => {
  const busy = (loops) => python(`def solve(*_):\n    for _ in range(${loops}): pass`, { count: 1 });
  const message = async (loops) => (await app.call("test", zurg, busy(loops))).counterexample.message;
  expect(await message(24_000_000)).not.toContain("stopped");
  expect(await message(26_000_000)).toContain("more steps than it is allowed");
  // The page's clock is put forward, so that the test need not wait for it.
  await page.evaluate(() => {
    const wait = window.setTimeout;
    window.setTimeout = (work, delay) => wait(work, delay > 30_000 && delay < 33_000 ? 500 : delay);
  });
  await expect(marked(app, zurg, python("def solve(*_): return sum(range(10**15))"))).rejects.toThrow("not marked");
});
