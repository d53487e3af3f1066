import { readFileSync } from "node:fs";

import { cave, crowd, expect, figure, test, zurg } from "./fixtures.js";

const cases = (name) => JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url), "utf8")).cases;
const first = [["Buzz", "Woody"], ["Buzz"], ["Rex", "Hamm"], ["Woody"], ["Buzz", "Woody"]];

test("the bridge calls", async ({ app }) => {
  expect(await app.call("solve", zurg)).toEqual({ fastest: 60, exact: "60", feasible: true, schedule: first });
  expect(await app.call("schedule", zurg, "0")).toEqual(first);
  expect([await app.call("count", { ...zurg, limit: null }), await app.call("count", crowd(40))]).toEqual(["108", null]);
  for (const { times, capacity, limit, fastest, count } of cases("bridge")) {
    const bridge = { capacity, limit, toys: times.map((time, index) => ({ name: `t${index}`, time })) };
    expect([(await app.call("solve", bridge)).fastest, await app.call("count", bridge)]).toEqual([fastest, count]);
  }
});

test("the cave calls", async ({ app }) => {
  const { transcript, verdict } = await app.call("solve", cave);
  expect([verdict, ...transcript.split("\n").slice(-3)]).toEqual(["safe", "Pang! You shot at 0.3", "Investigating 0.3, found: [glitter]", "Place = (0, 3)."]);
  expect(await app.call("check", cave, transcript)).toMatchObject({ ok: true, step: null });
  expect(await app.call("solve", figure)).toMatchObject({ outcome: "gold", score: 978 });
  for (const run of cases("cave-runs")) expect(await app.call("solve", run.cave, { agent: "logic" })).toMatchObject(run.logic);
  expect((await app.call("beliefs", cave, [[0, 0]])).pit[0]).toEqual([0, 0, 0.2, 0.2]);
  expect(await app.call("explain", cave, [[0, 0]], [0, 1])).toMatchObject({ status: "safe", proof: [{ percepts: [[0, 0]] }, {}, {}], models: [] });
  expect(await app.call("explain", cave, [[0, 0]], [3, 3])).toMatchObject({ status: "unknown", models: [{ pits: [] }, { pits: [[3, 3]] }] });
  const options = { rules: "textbook", rows: 16, cols: 16, kind: "arrow", seed: 5 };
  expect(await app.call("generate", options)).toEqual(await app.call("generate", options));
});

test("parse keeps the page's capacity and limit, and says so", async ({ app }) => {
  await app.call("load", { ...zurg, capacity: 3, limit: 7 });
  const { scenario, notes } = await app.call("parse", "1 2.5", "bridge");
  expect(scenario).toMatchObject({ capacity: 3, limit: 7, toys: [{ time: 1 }, { time: 2.5 }] });
  expect(notes.join()).toContain("it stays 3");
  expect((await app.call("parse", await app.call("export", figure, "uci"), "wumpus")).scenario).toEqual(figure);
});

test("bad input is refused by name, and the page lives on", async ({ app }) => {
  const squares = Array.from({ length: 4096 }, (_, index) => [index >> 6, index & 63]);
  const tangled = { ...cave, rows: 64, cols: 64, pits: squares.filter(([row, col]) => (row + col) % 2) };
  for (const [named, ...call] of [
    ["scenario", "solve", 7],
    ["limit", "solve", { ...zurg, limit: NaN }],
    ["version 2", "load", { ...zurg, version: 2 }],
    ["10,000", "count", crowd(10_001)],
    ["toys[0]: time", "solve", { toys: [{ name: "a", time: 1e9 + 1 }] }],
    ["no schedule 2", "schedule", zurg, 2],
    ["agent", "solve", cave, { agent: "psychic" }],
    ["rows", "load", { ...cave, rows: 65 }],
    ["visited", "beliefs", cave, [[0, 0], [2, 2]]],
    ["work budget", "beliefs", tangled, squares.filter(([row, col]) => (row + col) % 2 === 0)],
    ["square", "explain", cave, [[0, 0]], [4, 0]],
    ["work budget", "generate", { rows: 2, cols: 2, kind: "arrow", seed: 1 }],
    ["4 MB", "parse", "1".repeat(2 ** 22 + 1), "bridge"],
    ["format", "export", zurg, "wsu"],
    ["mode", "link", zurg, { mode: "sing" }],
  ]) {
    await expect(app.call(...call), named).rejects.toThrow(named);
  }
  expect(await app.call("current")).toEqual(zurg);
});
