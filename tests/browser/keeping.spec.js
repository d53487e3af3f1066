// Nothing that a person made is lost, and nothing leaks where it should not.
import { watchMemory } from "../../scripts/lib/browser.js";
import { cave, crowd, drive, embed, expect, figure, test, zurg } from "./fixtures.js";

const winZurg = ["Buzz 5", "Woody 10", "Send over", "Woody 10", "Send back", "Rex 20", "Hamm 25", "Send over", "Buzz 5", "Send back", "Buzz 5", "Woody 10", "Send over"];

const refuseStorage = () => Object.defineProperty(window, "sessionStorage", { get: () => { throw new DOMException("denied", "SecurityError"); } });

for (const storage of ["allowed", "refused"]) {
  test(`both puzzles outlive a reload and Back, with storage ${storage}`, async ({ page, site }) => {
    if (storage === "refused") await page.addInitScript(refuseStorage);
    const app = drive(page);
    await page.goto(`${site}/course/dist/`);
    await app.press("Cave");
    await app.field("Rows").fill("7");
    await app.press("Bridge");
    await app.field("Limit").fill("61");
    // Without storage, the history entry is written a moment after each change.
    if (storage === "refused") await page.waitForTimeout(600);
    await page.reload();
    await expect(app.field("Limit")).toHaveValue("61");
    await page.goto(`${site}/elsewhere`);
    await page.goBack();
    await app.press("Cave");
    await expect(app.field("Rows")).toHaveValue("7");
  });
}

test("work outlives a reload that is under way when the address changes", async ({ app, page }) => {
  await app.call("load", zurg);
  await page.route(/dist\/(#.*)?$/, async (route) => {
    await new Promise((resolve) => setTimeout(resolve, 900));
    await route.continue();
  });
  await app.field("Limit").fill("61");
  await app.field("Limit").fill("62");
  await page.reload();
  await expect(app.field("Limit")).toHaveValue("62");
});

test("a game, an answer and an earned answer outlive a reload", async ({ app, page }) => {
  await app.call("load", zurg, { hidden: true, mode: "check" });
  await app.field("Your answer").fill("Buzz Woody");
  await app.press("Play", ...winZurg.slice(0, 5));
  await page.reload();
  await expect(page.locator(".step")).toHaveCount(2);
  await app.press("Undo", ...winZurg.slice(3));
  await page.reload();
  await app.press("Watch");
  await expect(app.answer).toContainText("2 schedules");
  await app.press("Code", "Check an answer");
  await expect(app.field("Your answer")).toHaveValue("Buzz Woody");
});

test("a second link is a clean start, and Back returns to the first", async ({ app, page }) => {
  await app.call("load", cave, { mode: "check" });
  await app.field("Your answer").fill("Investigating 0.1, found: []");
  await app.press("Open");
  await page.locator("dialog textarea").fill("wumpus(1,2). gold(2,3).");
  await page.getByRole("combobox", { name: "Read the coordinates as" }).selectOption({ index: 3 });
  await page.goto(page.url().split("#")[0] + (await app.call("link", figure, { mode: "check" })));
  await expect(app.field("Your answer")).toHaveValue("");
  await app.press("Open");
  await page.locator("dialog textarea").fill("wumpus(1,2). gold(2,3).");
  await expect(page.getByRole("combobox", { name: "Read the coordinates as" })).toHaveValue("0");
  await page.goBack();
  await expect(app.field("Your answer")).toHaveValue("Investigating 0.1, found: []");
  expect(await app.call("current")).toEqual(cave);
});

test("Share is as it was left, and its link plays from the start with nothing unasked", async ({ app, page }) => {
  await app.call("load", cave, { odds: true, step: 99 });
  await app.press("Share");
  await app.field("Play by itself").check();
  await app.field("A line of your own").fill("Watch this");
  await app.press("Close", "Share");
  await expect(app.field("Play by itself")).toBeChecked();
  await page.goto(await app.field("Link").inputValue());
  await expect(page.locator(".note").first()).toHaveText("Watch this");
  await expect(app.button("Pause")).toBeVisible();
  await expect(app.field("Odds")).not.toBeChecked();
});

test("a hidden answer is not given away, by the coach or by finishing the other puzzle", async ({ app, page }) => {
  await app.call("load", { ...zurg, limit: null }, { hidden: true, mode: "play" });
  await expect(page.locator(".coach")).toContainText("on course");
  await app.press("Buzz 5", "Hamm 25", "Send over");
  await expect(page.locator(".coach")).toContainText("Move 1");
  await expect(page.locator("main")).not.toContainText(/\b6[05]\b|by 5/);
  await app.press("Undo", ...winZurg, "Cave", "Watch");
  await expect(app.answer).toContainText("The answer is hidden");
  await app.press("Bridge", "Examples");
  await page.getByRole("button", { name: /A family of five/ }).click();
  await app.press("Undo");
  expect((await app.call("current")).toys).toEqual(zurg.toys);
  await expect(app.button("Share")).toBeVisible();
});

test("a slip leaves the old value, and separate edits undo separately", async ({ app }) => {
  const rex = app.field("Time of Rex");
  const typeOver = async (field, text) => {
    await field.selectText();
    await field.pressSequentially(text);
  };
  await typeOver(rex, "2o");
  await app.press("Undo");
  await expect(rex).toHaveValue("20");
  for (const time of ["30", "31"]) {
    await typeOver(rex, time);
    await rex.blur();
  }
  await app.press("Undo");
  await expect(rex).toHaveValue("30");
  await app.call("load", cave, { mode: "compare", tournament: true });
  await typeOver(app.field("Caves"), "200000");
  await expect(app.button("Run the tournament")).toBeDisabled();
  await typeOver(app.field("Rows"), "65");
  expect(await app.call("current")).toEqual(cave);
});

test("a tournament runs on out of view, and is marked when the start moves", async ({ app }) => {
  await app.call("load", figure, { mode: "compare", tournament: true });
  await app.field("Caves").fill("20000");
  await app.press("Run the tournament", "Bridge", "Cave");
  await expect(app.button("Save as CSV")).toBeVisible({ timeout: 60_000 });
  await expect(app.answer).not.toContainText("Out of date");
  await app.press("Watch", "Start");
  await app.square("[2,1]").click();
  await app.press("Compare");
  await expect(app.answer).toContainText("Out of date");
});

test("an embed out of sight waits to count", async ({ app: maker, page, site }) => {
  const link = await maker.call("link", crowd(12, 3));
  await page.addInitScript(watchMemory);
  const { app, frame } = await embed(page, site, `course/dist/${link}`, 'style="margin-top: 3000px"');
  await page.waitForTimeout(2500);
  expect(await frame.evaluate(() => window.wasmBytes())).toBeLessThan(15e6);
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expect(app.answer).toContainText("schedules in all", { timeout: 60_000 });
});

test("an embed's game outlives a reload of its host", async ({ page, site }) => {
  await page.goto(`${site}/course/docs/course-page.html`);
  await drive(page.frames()[2]).press("Play", "Give up");
  await page.reload();
  await expect(page.frames()[2].locator(".step")).toHaveCount(1);
});

test("a host that sends the same load after a reload does not wipe the game", async ({ page, site }) => {
  for (const steps of [1, 2]) {
    const { app, frame, post } = await embed(page, site.replace("127.0.0.1", "localhost"), "course/dist/");
    await post({ type: "torch-and-arrow:load", scenario: figure, view: { mode: "play" } });
    await app.press("Left");
    await expect(frame.locator(".step")).toHaveCount(steps);
  }
});

test("a sandboxed frame says that it cannot keep a game", async ({ page, site }) => {
  const { app, frame } = await embed(page, site, "course/dist/torch-and-arrow.html", 'sandbox="allow-scripts"');
  await expect(frame.locator(".unkept")).toBeEmpty();
  await app.press("Play", "Buzz 5", "Send over");
  await expect(frame.locator(".unkept")).toContainText("your work is lost if");
});

test("a puzzle too large for the address is kept by its tab, and is never mistaken for another", async ({ app, page, context }) => {
  let seed = 1;
  const letter = () => String.fromCodePoint(0x4e00 + ((seed = (seed * 48271) % 2147483647) % 20_000));
  const toys = Array.from({ length: 10_000 }, () => ({ name: Array.from({ length: 40 }, letter).join(""), time: 1 }));
  await app.call("load", { toys });
  await expect(page.locator(".unkept")).toContainText("too large for the address");
  await page.reload();
  await expect(app.field("Name of toy 1")).toHaveValue(toys[0].name);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByRole("alert")).toContainText("too large for a link");
});

test("after a pit is painted, Rows keeps the focus while 20 is typed, and the pits stay", async ({ app, page }) => {
  await app.call("load", cave, {});
  await app.press("Pit");
  for (const square of ["(3,1)", "(3,3)", "(3,3)", "(3,3)"]) await app.square(square).click();
  await app.field("Rows").selectText();
  await page.keyboard.type("20", { delay: 100 });
  expect(await app.call("current")).toMatchObject({ rows: 20, pits: [[2, 2], [3, 1], [3, 3]] });
});

test("entered percepts keep their chance through Rows, Rules and another mode", async ({ app, page }) => {
  await app.call("load", figure, { mode: "reason", logic: { view: { question: "P13" } } });
  await app.unfold("Whose percepts");
  await app.unfold("The cave");
  await app.press("Enter them");
  for (const square of ["[1,2]", "[1,2]", "[2,1]", "[2,1]"]) await app.square(square).click();
  await app.field("Rows").selectText();
  await page.keyboard.type("12", { delay: 100 });
  await expect(app.answer).toContainText("Its chance is 31%");
  await app.field("Rules").selectOption({ label: "Exercise" });
  await expect(app.field("Ask")).toHaveValue("P(2,0)");
  await app.press("Watch", "Logic");
  await expect(app.button("Enter them")).toHaveAttribute("aria-pressed", "true");
  await expect(app.answer).toContainText("Its chance is 31%");
});

test("a finished refutation outlives a step on another question, and any spelling of its own", async ({ app, page }) => {
  await app.call("load", figure, { mode: "reason", logic: { view: { question: "~P12", pane: "practice" } } });
  const resolve = async (clauses, resolvent) => {
    for (const clause of clauses) await page.locator(".numbered .maths").filter({ hasText: new RegExp(`^${clause.replace(/[[\]]/g, "\\$&")}$`) }).click();
    await app.field("Resolvent").pressSequentially(resolvent);
    await app.press("Check");
  };
  const ask = async (question) => {
    await app.field("Ask").selectText();
    await page.keyboard.type(question);
  };
  await resolve(["B[1,1] ∨ ¬P[1,2]", "¬B[1,1]"], "~P12");
  await resolve(["¬P[1,2]", "P[1,2]"], "false");
  await ask("~P21");
  await resolve(["B[1,1] ∨ ¬P[2,1]", "¬B[1,1]"], "~P21");
  await ask("not p[1,2]");
  await expect(page.locator(".ending")).toContainText("entails ¬P[1,2]");
});

test("a typed heuristic outlives a ready one, and undo in its box stays in its box", async ({ app, page }) => {
  await app.field("Limit").fill("61");
  await app.press("Search", "Heuristic");
  const box = app.field("h =");
  await box.selectText();
  await page.keyboard.type("7 * returns");
  await app.press("The slowest toy must cross");
  await box.press("End");
  await page.keyboard.type("+");
  await expect(app.button("Your own: 7 * returns")).toBeVisible();
  for (const text of ["max(left)", "7 * returns"]) {
    await page.keyboard.press("Control+z");
    await expect(box).toHaveValue(text);
  }
  for (let press = 0; press < 20; press++) await page.keyboard.press("Control+z");
  expect((await app.call("current")).limit).toBe(61);
});

test("Search keeps its place and Code its report, and a reloaded tournament its fourth agent", async ({ app, page }) => {
  await app.press("Search");
  await expect(page.locator(".playback")).toContainText("2/");
  await page.getByRole("slider").first().fill("3");
  await app.press("Watch", "Search");
  await expect(page.locator(".playback")).toContainText("3/");
  await app.call("load", figure, { mode: "code", program: { language: "prolog", source: "run_agent(_, climb)." } });
  await app.press("Test");
  await expect(app.answer).toContainText("of 200 puzzles", { timeout: 60_000 });
  await app.press("Compare");
  await app.field("Add your agent from Code").check();
  await app.press("Code");
  await expect(app.answer).toContainText("of 200 puzzles");
  await app.press("Compare", "Tournament");
  await app.field("Caves").fill("20");
  await app.press("Run the tournament");
  await page.reload();
  await expect(page.getByRole("row", { name: /Yours/ })).toContainText("-1.0 ± 0.0", { timeout: 60_000 });
});
