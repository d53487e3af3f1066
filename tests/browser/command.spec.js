// The command gives what the page gives. scripts/test builds it before these run.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

import { atDesk, download, drop, file, patiently } from "./course.js";
import { cave, expect, figure, program, roads, test, zurg } from "./fixtures.js";

const command = (...words) => spawnSync("target/debug/torch-and-arrow", words, { encoding: "utf8" }).stdout;
const json = (...words) => JSON.parse(command(...words, "--json"));
const frozen = (name) => JSON.parse(readFileSync(`tests/cases/${name}.json`, "utf8"));
const languageOf = (name) => (name.endsWith(".py") ? "python" : "prolog");

function saved(name, contents) {
  const path = test.info().outputPath(name);
  writeFileSync(path, typeof contents === "string" ? contents : JSON.stringify(contents));
  return path;
}

function puzzleFor(source) {
  if (/run_agent|class (Agent|MyAI)/.test(source)) return figure;
  if (/^(def search|path)\(/m.test(source)) return roads;
  return /^search\(/m.test(source) ? cave : zurg;
}

test("solve and check print what the script calls give", async ({ app }) => {
  for (const puzzle of [zurg, cave, figure, roads]) {
    const path = saved("puzzle.json", puzzle);
    expect(json("solve", path)).toEqual(await app.call("solve", puzzle));
    expect(json("check", path, saved("answer.txt", "forward"))).toEqual(await app.call("check", puzzle, "forward"));
  }
});

for (const version of [1, 2]) {
  test(`the frozen submission of version ${version} gets the same marks and the same CSV`, async ({ app, page }) => {
    const [worksheet, submission] = [frozen(`worksheet-${version}`), frozen(`submission-${version}`)];
    const paths = [saved("week.json", worksheet), saved("s.json", submission)];
    expect(json("mark", ...paths)).toEqual([{ ...(await app.call("mark", worksheet, submission)), student: submission.student }]);
    await atDesk(page, app, worksheet, "Marks");
    await drop(page, file("s.json", submission));
    await expect(app.button("Export a CSV")).toBeVisible(patiently);
    expect(command("mark", ...paths)).toBe((await download(page, "Export a CSV")).toString());
  });
}

for (const name of readdirSync("tests/programs")) {
  test(`${name} runs, tests and is marked alike`, async ({ app }) => {
    const own = { language: languageOf(name), source: program(name) };
    const scenario = puzzleFor(own.source);
    const paths = [saved("puzzle.json", scenario), `tests/programs/${name}`];
    // The two engines are not of one version, and word their own warnings differently.
    const gist = ({ diagnostics, ...rest }) => ({ ...rest, lines: diagnostics.map(({ severity, line }) => [severity, line]) });
    expect(gist(json("run", ...paths))).toEqual(gist(await app.call("run", scenario, own)));
    expect(json("test", ...paths, "--count", "30", "--seed", "3")).toEqual(await app.call("test", scenario, { ...own, count: 30, seed: 3 }));
    const worksheet = { version: 2, id: "w", worksheet: "W", steps: [{ id: "p", scenario, task: "program", language: own.language, count: 30, vary: true }] };
    const marks = await app.call("mark", worksheet, { version: 2, submission: "w", student: "s", answers: { p: own } });
    expect(json("mark", saved("week.json", worksheet), paths[1], "--student", "s")).toEqual([{ ...marks, student: "s" }]);
  });
}

const breakdowns = {
  "loop.pl": "moves(M) :- moves(M).",
  "swallowed.pl": "moves(_) :- repeat, catch((between(1, inf, _), fail), _, fail).",
  "error.pl": "moves(M) :-\n  true,\n  M is 1 / 0.",
  "syntax.pl": "moves(M) :- [.",
  "halt.pl": "moves(_) :- write('a\"\\\\\\e é'), halt.",
  "abort.pl": "moves(_) :- abort.",
  "input.pl": "moves(M) :- read(M).",
  "stack.pl": "moves([a|M]) :- moves(M), fail.",
  "columns.pl": "moves('a\"\\\\\\n é') :- format('a~t~6|b~Nc').",
  "loop.py": "def solve(*_):\n    while True: pass",
  "error.py": "def solve(*_):\n    print('é', end='')\n    return [][0]",
  "exit.py": "def solve(*_): exit()",
  "input.py": "def solve(*_): input()",
  "stack.py": "def solve(*a): solve(*a)",
  "flood.py": "def solve(*_): print('x' * 300_000)",
};

test("programs that break down do so alike", async ({ app }) => {
  const gist = ({ status, check, answers, output }) => ({ status, check, answers, output: output.replace("|: ", "") });
  for (const [name, source] of Object.entries(breakdowns)) {
    const inPage = await app.call("run", zurg, { language: languageOf(name), source });
    const native = json("run", saved("zurg.json", zurg), saved(name, source));
    // Where a count and the clock end a run at about the same time, either may come first.
    if (inPage.status === "budget" && /loop|swallowed/.test(name)) expect.soft(native.status, name).toBe("budget");
    else expect.soft(gist(native), name).toEqual(gist(inPage));
  }
});
