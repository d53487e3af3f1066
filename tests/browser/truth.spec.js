// Sentences that could mislead, each against what really happened.
import { readFileSync } from "node:fs";

import { begin, only, patiently } from "./course.js";
import { cave, embed, expect, figure, program, test, zurg } from "./fixtures.js";

test("giving up beside the wumpus is a lapse to the coach, the host and Check", async ({ page, site }) => {
  const { app, frame, heard } = await embed(page, site, "course/dist/");
  const beside = { ...cave, wumpus: [0, 1] };
  await app.call("load", beside, { mode: "play" });
  await app.press("Give up");
  await expect(frame.locator(".coach")).toContainText("1 lapse");
  await expect.poll(async () => (await heard("finished"))[0]?.result.lapses).toBe(1);
  expect((await app.call("check", beside, "false.")).ok).toBe(false);
});

test("wasted actions are called wasted, and the hint knows that the gold is held", async ({ app, page }) => {
  const coach = page.locator(".coach");
  await app.call("load", { ...figure, gold: [3, 0] }, { mode: "play" });
  await app.press("Grab", "Hint");
  await expect(coach).toContainText("You have the gold.");
  await app.press("Grab");
  await expect(coach).toContainText("wasted: there is no gold here");
  await page.locator("[role=gridcell][tabindex='0']").focus();
  for (const key of ["s", "s"]) await page.keyboard.press(key);
  await expect(page.locator(".step").last()).toContainText("the arrow is already spent");
});

test("a spent arrow is not on offer", async ({ app, page }) => {
  await app.call("load", cave, { mode: "play" });
  await app.press("Shoot");
  await app.square("(3,3)").click();
  await expect(app.button("Shoot").and(page.locator(":enabled:not([aria-disabled=true])"))).toHaveCount(0);
});

test("the last hint shows the proof of its own square", async ({ app, page }) => {
  await app.call("load", cave, { mode: "play" });
  await app.press("Why?");
  await app.square("(3,3)").click();
  await app.press("Hint", "Tell me more", "Tell me more");
  await expect(page.locator(".why h2")).toHaveText(["(0,1) is safe"]);
});

test("the square of a death tells what was known before the move", async ({ app, page }) => {
  await app.call("load", cave, { mode: "play" });
  await app.square("(2,2)").click();
  await expect(app.answer).toContainText("You died.");
  await app.square("(2,2)").click();
  await expect(page.locator(".why h2")).toContainText("Before step 1, (2,2) was");
});

test("after a miss, unmarked squares are given their true chance", async ({ app, page }) => {
  await app.call("load", { ...figure, rows: 10, cols: 10, start: [9, 0], wumpus: [5, 5] }, { mode: "play", odds: true });
  await page.locator("[role=gridcell][tabindex='0']").focus();
  for (const key of ["l", "s"]) await page.keyboard.press(key);
  await expect(page.locator(".legend")).toContainText("Unmarked: P 20%, W 1%");
});

test("every step of a long proof can be shown", async ({ app, page }) => {
    await app.call("load", { ...cave, rows: 10, cols: 10, wumpus: [9, 9], gold: [9, 9], pits: [[9, 8], [8, 9]] }, { agent: "logic", step: 1000 });
  await app.square("(9,9)").click();
  const unfold = page.getByRole("button", { name: /Show the first \d+ step/ });
  const [hidden, shown] = [Number(/\d+/.exec(await unfold.textContent())), await page.locator(".proof li").count()];
  await unfold.click();
  await expect(page.locator(".proof li")).toHaveCount(hidden + shown);
});

test("a guess that was survived keeps its doubt when it is pressed", async ({ app, page }) => {
  await app.call("load", cave, { mode: "check" });
  await app.field("Your answer").fill("Investigating 3.0, found: []");
  await app.square("(3,0)").click();
  await expect(page.locator(".why")).toContainText("Here it kills");
});

test("switching the rules and back gives the same cave", async ({ app, page }) => {
  const low = { ...cave, start: [3, 0] };
  await app.call("load", low);
  for (const label of ["Textbook", "Exercise"]) await page.getByRole("combobox", { name: "Rules" }).selectOption({ label });
  expect(await app.call("current")).toEqual(low);
});

test("a locked Check link gives its grid.pl, and tells of reset", async ({ app, page }) => {
  await app.call("load", cave, { mode: "check", locked: true });
  await expect(page.locator(".panel")).toContainText("Call reset before each search");
  const [file] = await Promise.all([page.waitForEvent("download"), app.press("Download grid.pl")]);
  expect(readFileSync(await file.path(), "utf8")).toContain("wumpus((1,2)).");
});

test("the Washington State simulator's differences are told on the way in and out", async ({ app, page }) => {
  await app.call("load", { ...figure, gold: [3, 0] });
  await app.press("Share", "Export");
  await page.getByRole("combobox", { name: "Format" }).selectOption({ label: "Washington State world" });
  await expect(page.locator(".notes")).toContainText(/charges 10 for a shot.*refuses gold on \[1,1\]/);
  await app.press("Close", "Open");
  await page.locator("dialog textarea").fill("size 4\nwumpus 1 3\ngold 2 3");
  await expect(page.locator(".notes")).toContainText("charges 10 for a shot");
});

const prolog = (source) => ({ language: "prolog", source });

test("a tournament compares in pairs, and stops at an agent whose actions cannot be read", async ({ app, page }) => {
  const source = "class Agent:\n  def __init__(self, rows, cols): pass\n  def act(self, percept): return None";
  await app.call("load", figure, { mode: "code", program: { language: "python", source } });
  await app.press("Compare", "Tournament");
  await app.field("Caves").fill("5000");
  await app.press("Run the tournament");
  await expect(app.answer).toContainText(/Logic leads Local by [\d.]+ ± [\d.]+ points/, patiently);
  await page.getByLabel("Add your agent from Code").check();
  await app.press("Run the tournament");
  await expect(page.locator("main .message")).toContainText(/could not play cave 1.*None/, patiently);
});

test("on the state graph of a tree search, a state stands for its next node", async ({ app, page }) => {
  const view = { mode: "reason", algorithm: "uniform-cost", graph: false, searching: { predicts: true, pane: "graph" } };
  await app.call("load", zurg, { ...view, step: 1 });
  for (let turn = 0; turn < 14; turn++) {
    for (const state of await page.locator(".node.frontier").all()) {
      await state.dispatchEvent("click");
      await expect(app.answer).toContainText(/Right\.|Not that one/);
      const told = await app.answer.textContent();
      expect(told).not.toContain("not in the frontier");
      if (told.includes("Right.")) break;
    }
  }
});

test("the dead wumpus is sensed", async ({ app }) => {
  await app.call("load", { ...cave, wumpus: [0, 1] }, { mode: "play" });
  await app.press("Shoot");
  for (let presses = 0; presses < 2; presses++) await app.square("(0,1)").click();
  await expect(app.answer).toContainText("you sense the dead wumpus");
});

test("words are not offered as a proof of what they do not settle, and entered percepts show no hazard", async ({ app, page }) => {
  const inLogic = (view) => ({ mode: "reason", logic: { view } });
  await app.call("load", figure, inLogic({ moves: 1, pane: "words", question: "P22 | P31" }));
  await expect(page.locator(".pane")).toContainText("does not settle this sentence");
  await app.call("load", { ...figure, rows: 2, cols: 2, start: [1, 0], wumpus: [0, 0], gold: [0, 1], pits: [[1, 1]] }, inLogic({}));
  await app.unfold("Whose percepts");
  await app.press("Enter them");
  for (const square of ["[1,2]", "[2,1]", "[2,2]"]) await app.square(square).click();
  await expect(app.square("[2,2]")).toHaveAccessibleName(/, visited/);
  await expect(page.getByRole("gridcell", { name: /a pit|the wumpus|the gold/ })).toHaveCount(0);
});

test("a program is told what is really amiss, and which rules it kept", async ({ app }) => {
  const unfinished = await app.call("test", zurg, prolog("time(ann, 1).\ntime(bob, 2)."));
  expect(unfinished.counterexample.message).toContain("The program loads, but does not define moves/1");
  expect(unfinished.notes).toEqual([]);
  const oblong = await app.call("run", { ...cave, rows: 5, gold: [2, 2], pits: [[2, 2]] }, prolog("search(_, _) :- fail."));
  expect(oblong.check).toMatchObject({ step: null, message: expect.stringContaining("needs a square cave") });
  const easy = await app.call("run", { ...cave, wumpus: [3, 3], gold: [0, 1] }, prolog(program("local.pl")));
  expect(easy.check.message).toContain("both local's rule and logic's");
  const tested = await app.call("test", figure, { ...prolog("run_agent(_, forward)."), count: 20 });
  expect(tested.margin).toBeGreaterThan(0);
});

test("help in homework lists only what is there", async ({ app, page }) => {
  await app.call("load", only(["explore"]));
  await begin(app, "s123");
  await app.press("Rules and help");
  await expect(page.getByRole("dialog")).toContainText("While you play");
  await expect(page.getByRole("dialog")).not.toContainText(/The modes|Ask why|In Watch/);
});

test("a cut download of the page says to reload", async ({ page, site }) => {
  await page.route("**/*.wasm", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ contentType: "application/wasm", body: (await response.body()).subarray(0, 50_000) });
  });
  await page.goto(`${site}/course/dist/`);
  await expect(page.getByRole("alert").first()).toContainText("Check the connection, and reload.");
});

for (const [mishap, answer] of [
  ["is cut short", (route) => route.fulfill({ body: "not the engine" })],
  ["stalls", () => {}],
]) {
  test(`the next Run recovers from a download of an engine that ${mishap}`, async ({ app, page }) => {
    await page.clock.install();
    await page.route("**/prolog.bin", answer);
    await app.press("Code", "Run");
    await expect(app.answer).toContainText(/Fetching|could not be fetched/);
    if (mishap === "stalls") {
      await page.clock.fastForward(5_000);
      await app.press("Stop");
    } else {
      await expect(app.answer).toContainText("could not be fetched");
    }
    await page.route("**/prolog.bin", (route) => route.continue());
    await app.press("Run");
    await expect(app.answer).toContainText("Leaves toys behind", patiently);
  });
}

test("the licences of the engines and the crates are shipped, in the one file too", () => {
  for (const path of ["dist/code/NOTICES.txt", "dist/torch-and-arrow.html"]) {
    const shipped = readFileSync(path, "utf8");
    for (const words of ["==== yew ====", "Mozilla Public License Version 2.0", "GNU LIBRARY GENERAL PUBLIC LICENSE", "PYTHON SOFTWARE FOUNDATION LICENSE"]) {
      expect(shipped.includes(words), `${path} has ${words}`).toBe(true);
    }
  }
});
