// Sentences that could mislead, each against what really happened.
import { readFileSync } from "node:fs";

import { cave, embed, expect, figure, test } from "./fixtures.js";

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
