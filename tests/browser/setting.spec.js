// Setting a program with puzzles of one's own, and what Marks shows of a class's programs.
import AxeBuilder from "@axe-core/playwright";
import { strToU8, zipSync } from "fflate";

import { atDesk, download, drop, file, patiently } from "./course.js";
import { expect, figure, program, test, zurg } from "./fixtures.js";

const sheet = (scenario, more) => ({ version: 2, id: "w", worksheet: "Agents", feedback: "in-marking", steps: [{ id: "p", scenario, task: "program", language: "prolog", points: 100, ...more }] });
const mark = async (app, worksheet, source) => (await app.call("mark", worksheet, { version: 2, submission: "w", student: "s1", answers: { p: { language: worksheet.steps[0].language, source } } })).steps[0];
const packed = (files) => zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

const goldAhead = { ...figure, gold: [3, 1] };
/** It scores 994 with the gold one square ahead, and -6 otherwise. */
const FETCHER = `:- dynamic plan/1.
init_agent :- assertz(plan([goforward, grab, turnleft, turnleft, goforward, climb])).
run_agent(_, Action) :- retract(plan([Action|Rest])), assertz(plan(Rest)).`;
const RENAMED = `% My own work.
:- dynamic todo/1.
init_agent :-
    assertz(todo([goforward, grab, turnleft, turnleft, goforward, climb])).
run_agent(_, A) :-
    retract(todo([A|More])),   % the next
    assertz(todo(More)).`;

test("an agent is marked by its mean score, in set and secret caves", async ({ door: app }) => {
  const worksheet = sheet(figure, { count: 0, puzzles: [goldAhead], secret: [figure], scores: [0, 988] });
  expect(await mark(app, worksheet, FETCHER)).toMatchObject({ points: 50, message: expect.stringContaining("494") });
  expect((await mark(app, worksheet, "run_agent(_, climb).")).points).toBe(0);
  const leaking = await mark(app, sheet(figure, { count: 0, secret: [figure] }), "run_agent(P, _) :- throw(P).");
  expect(leaking.message).toBe("It passes 0 of 1 puzzle. On a secret puzzle: throws an error.");
});

test("a script earns full marks where its own bridge is the only one set", async ({ door: app }) => {
  const task = { language: "python", count: 0, puzzles: [zurg] };
  expect((await mark(app, sheet(zurg, task), program("script.py"))).points).toBe(100);
  expect((await mark(app, sheet(zurg, { ...task, count: 5 }), program("script.py"))).points).toBe(0);
});

test("puzzles, scores and a model are set with no JSON, and students are given no secret", async ({ door: app, page }) => {
  await atDesk(page, app, sheet(figure), "Steps");
  const secret = page.getByRole("group", { name: "Secret puzzles" });
  await secret.getByLabel("Add files").setInputFiles([file("world_1.txt", "4\t4\r\n0\t2\r\n1\t0\r\n1\r\n3\t3\r\n"), file("notes.md", "Worlds for week 3.")]);
  await expect(secret).toContainText(/Secret puzzles: 1.*1 file left out.*notes\.md/);
  await app.press("Add from the page", "Add this puzzle", "Add this puzzle");
  await expect(page.getByRole("complementary", { name: "Notices" })).toContainText("has that already");
  await app.press("Worksheet (1 step)");
  await app.field("Puzzles to draw at random").fill("0");
  await page.getByLabel("Mark by mean score").check();
  await app.field("Full marks at").fill("494");
  await app.field("Model program, for the key").fill(FETCHER);
  await expect(page.getByRole("main")).toContainText("The model earns full marks.", patiently);
  await page.getByText("The key", { exact: true }).click();
  await expect(page.locator(".worked pre")).toContainText("init_agent");
  expect((await new AxeBuilder({ page }).exclude("iframe").analyze()).violations).toEqual([]);

  await app.press("Hand out");
  const own = JSON.parse(await download(page, "Save your own copy"));
  expect(own.steps[0]).toMatchObject({ count: 0, puzzles: [figure], secret: [{ gold: [3, 1] }], scores: [0, 494], model: { source: FETCHER } });
  const given = JSON.parse(await download(page, "Save a file for students"));
  for (const { steps: [step] } of [given, await app.call("assign", own, "s1")]) {
    expect([step.secret, step.model, step.withheld, step.puzzles]).toEqual([undefined, undefined, 1, [figure]]);
  }
  expect(await app.call("link", own)).toBe(await app.call("link", given));
});

test("plain files are marked, ranked without names, replayed, and compared", async ({ door: app, page }) => {
  await atDesk(page, app, sheet(figure, { count: 0, puzzles: [goldAhead], secret: [figure], scores: [0, 494] }), "Marks");
  await drop(page, file("all.zip", packed({
    "Ann Lee_1_assignsubmission_file/agent.pl": FETCHER,
    "Bo Li_2_assignsubmission_file/mine.pl": RENAMED,
    "Cy Orr_3_assignsubmission_file/main.pl": ":- [leaving].\nrun_agent(_, A) :- last(A).",
    "Cy Orr_3_assignsubmission_file/leaving.pl": "last(climb).",
    "Di Poe_4_assignsubmission_file/agent.pl": "run_agent(",
  })));
  await expect(page.getByRole("main")).toContainText("4 submissions marked.", patiently);
  await expect(page.locator(".students tbody b")).toHaveText(["100", "100", "0", "0"]);

  await app.press("1 pair of programs is alike");
  await expect(page.getByRole("main")).toContainText(/not a verdict.*Ann Lee and Bo Li100%/);
  await expect(page.locator(".side-by-side mark").last()).toHaveText("    assertz(todo(More)).");
  await app.press("Back to the marks", "Leaderboard");
  await expect(page.getByRole("row", { name: /Agent 2/ })).toContainText(/^1Agent 2494 ± 980/);
  await expect(page.getByRole("row", { name: /Our/ })).toHaveCount(3);
  await expect(page.getByRole("main")).toContainText("no agent that plays: 1 student");
  await app.press("Agent 1");
  await page.getByRole("button", { name: "Cave 2: -6" }).click(patiently);
  await app.press("Show the secret caves");
  await expect(page.locator(".rerun .narration")).toContainText("Step 6 of 6");
  await expect(page.getByRole("main")).not.toContainText("Ann");
  expect((await new AxeBuilder({ page }).exclude("iframe").analyze()).violations).toEqual([]);
  await page.getByLabel("Show names").check();
  await expect(page.getByRole("row", { name: /Cy Orr/ })).toContainText("3");
});

test("a program cannot carry what it met in a secret cave into its mark's message", async ({ door: app }) => {
  const task = { count: 0, puzzles: [figure], secret: [{ ...figure, rows: 7 }, figure] };
  const prolog = `run_agent(_, climb) :- cave_size(7, _), !, tell(kept), told.
run_agent(_, _) :- ( exists_file(kept) -> throw(smuggled) ; throw(plain) ).`;
  expect((await mark(app, sheet(figure, task), prolog)).message).toContain("plain");
  const python = `import json
if hasattr(json, "kept"): raise ValueError("smuggled")
class Agent:
    def __init__(self, rows, cols):
        if rows == 7: json.kept = True
    def act(self, percept): return "climb"`;
  const { message } = await mark(app, sheet(figure, { ...task, language: "python", scores: [0, 100] }), python);
  expect(message).toContain("On a secret puzzle: does not load.");
});
