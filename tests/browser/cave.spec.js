import { readFileSync } from "node:fs";

import { cave, centre, expect, figure, test } from "./fixtures.js";

test("painting, dragging and keys edit the cave, and the verdict follows", async ({ app, page }) => {
  await app.press("Cave");
  await expect(app.answer).toContainText("Logic alone finds the gold");
  await app.square("(0,3)").dragTo(app.square("(1,2)"));
  await expect(app.answer).toContainText("it needs the arrow");
  await app.press("Pit");
  await app.square("(3,0)").dragTo(app.square("(3,2)"));
  expect((await app.call("current")).pits).toEqual([[2, 2], [3, 0], [3, 1], [3, 2]]);
  for (const key of ["ArrowUp", "ArrowUp", "p"]) await page.keyboard.press(key);
  await expect(app.answer).toContainText("Nobody could");
  await app.press("Undo", "Undo", "Undo");
  expect(await app.call("current")).toEqual(cave);
  await app.square("(0,0)").click();
  await expect(page.locator(".notice")).toContainText("The start can hold no pit");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a finger drags a piece, and plays", async ({ app, page }) => {
    await app.call("load", figure);
    const session = await page.context().newCDPSession(page);
    const touch = async (type, label) => session.send("Input.dispatchTouchEvent", { type, touchPoints: label ? [await centre(app.square(label))] : [] });
    await touch("touchStart", "[2,3]");
    await page.locator(".stroking").waitFor();
    for (const [type, label] of [["touchMove", "[2,2]"], ["touchMove", "[2,1]"], ["touchEnd"]]) await touch(type, label);
    expect((await app.call("current")).gold).toEqual([3, 1]);
    await app.button("Play").tap();
    for (const target of [app.square("[2,1]"), app.button("Grab"), app.square("[1,1]"), app.button("Climb")]) await target.tap();
    await expect(app.answer).toContainText("Score: 994");
  });
});

test("resizing and drawing at random", async ({ app, page }) => {
  await app.press("Cave");
  await app.field("Rows").fill("65");
  await expect(page.getByRole("alert")).toContainText("2 to 64");
  await app.field("Rows").fill("64");
  await expect(page.locator(".panel")).toContainText("The exercise promises a square cave");
  await app.field("Columns").fill("64");
  await app.press("Random cave");
  await expect.poll(async () => (await app.call("current")).pits.length).toBeGreaterThan(400);
  await expect(app.answer).toContainText("Logic alone finds the gold");
});

test("a square gives its proof, or two caves", async ({ app, page }) => {
  await app.call("load", cave, { step: 5 });
  await app.square("(0,3)").click();
  await expect(page.locator(".why")).toContainText("(0,3) is safe");
  await expect(page.locator(".proof li")).toHaveCount(3);
  await expect(page.locator(".figure .lit")).toHaveAttribute("d", /^M204 4.*M104 104/);
  await app.field("Show as logic").check();
  await expect(page.locator(".proof")).toContainText("⊢ ¬P(0,3)");
  await app.square("(3,3)").click();
  await expect(page.locator(".why figcaption")).toHaveText(["Here it is safe", "Here it kills"]);
});

test("the odds follow the pit chance", async ({ app, page }) => {
  await app.press("Cave", "Examples");
  await page.getByRole("button", { name: /31%, 86%/ }).click();
  await expect(app.square("[2,2]")).toHaveAttribute("aria-label", /pit 86%/);
  await expect(app.square("[2,2]")).not.toHaveAttribute("aria-label", /, a pit/);
  await app.field("Pit chance").fill("0.5");
  await expect(page.locator(".odds")).toContainText("P 80%");
});

test("the coach flags a lucky guess, and hints in stages", async ({ app, page }) => {
  const coach = page.locator(".coach");
  await app.call("load", cave, { mode: "play" });
  await expect(page.locator(".figure use[href='#wumpus']")).toHaveCount(0);
  await app.square("(3,0)").click();
  await expect(coach).toContainText("You lived, but that was luck.");
  await app.press("Undo", "Hint", "Tell me more", "Tell me more");
  await expect(page.locator(".why")).toContainText("(0,1) is safe");
  await app.press("Mark");
  await app.square("(2,2)").click();
  await expect(app.square("(2,2)")).toHaveAttribute("aria-label", /safe/);
  await app.press("Query");
  for (const square of ["(0,1)", "(0,2)", "(1,1)", "(0,3)"]) await app.square(square).click();
  await expect(app.answer).toContainText("You have the gold!");
  await expect(coach).toContainText("flawless");
});

test("figure 7.2 is played by keys to the gold and out", async ({ app, page }) => {
  await app.call("load", figure, { mode: "play" });
  await page.locator("[role=gridcell][tabindex='0']").focus();
  for (const key of ["f", "ArrowLeft", "ArrowUp", "ArrowRight", "l", "f", "g", "ArrowDown", "ArrowDown", "ArrowLeft", "c"]) await page.keyboard.press(key);
  await expect(app.answer).toContainText("Climbed out with the gold after 18 actions. Score: 982.");
});

test("Compare says why local wasted its arrow", async ({ app, page }) => {
  await app.call("load", cave, { mode: "compare" });
  await expect(page.locator(".parting").first()).toContainText("Local had no need to shoot at step 11");
  await app.press("Logic, step 5");
  await expect(page.locator(".rivals figcaption").nth(1)).toContainText("Found the gold on (0,3) after 5 queries");
});

test("a tournament can be cancelled, saved and looked into", async ({ app, page }) => {
  await app.call("load", { ...figure, rows: 8, cols: 8 }, { mode: "compare", tournament: true });
  await app.field("Caves").fill("100000");
  await app.press("Run the tournament", "Cancel");
  // The seed is random, and a few hundred caves may all end alike.
  await app.field("Caves").fill("3000");
  await app.press("Run the tournament");
  await expect(page.getByRole("row", { name: /Logic/ })).toContainText(/±.*0%$/);
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save as CSV")]);
  const rows = readFileSync(await download.path(), "utf8").trim().split("\r\n");
  const [seed, , , , , , , , score] = rows[1].split(",");
  const first = await app.call("generate", { rules: "textbook", rows: 8, cols: 8, start: [3, 0], kind: "any", seed });
  expect([rows.length, (await app.call("solve", first)).score]).toEqual([3001, Number(score)]);
  await page.locator(".choices button").first().click();
  await expect(page.locator(".parting button").first()).toBeVisible();
});

test("an unsafe query is shown a cave where it kills", async ({ app, page }) => {
  await app.call("load", cave, { mode: "check" });
  await app.field("Your answer").fill("Investigating 0.1, found: [] Investigating 0.2, found: [stench] Investigating 1.2, found: []");
  await expect(app.answer).toContainText("(1,2) was not known to be safe");
  await expect(page.locator(".why")).toContainText("Here it kills");
});

for (const [width, height] of [[800, 520], [1440, 900]]) {
  test(`at ${width} by ${height} the run ends with its place in sight, and can be copied`, async ({ app, page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.setViewportSize({ width, height });
    await app.call("load", cave);
    await app.press("Go to the end");
    await expect(page.locator(".closing").getByText("Place = (0, 3).")).toBeInViewport({ ratio: 0.9 });
    await app.press("Copy the transcript");
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe((await app.call("solve", cave)).transcript);
  });
}

test("a large cave shows a breeze and a stench on one square, with a key", async ({ app, page }) => {
  await app.call("load", { ...cave, rows: 20, cols: 20, wumpus: [0, 1], pits: [[1, 0]] });
  const mark = (sign) => page.locator(`.found .plain.${sign}`).first();
  for (const sign of ["breeze", "stench"]) {
    await expect(mark(sign)).toBeVisible();
    await expect(page.locator(".legend")).toContainText(sign);
  }
  expect(await mark("breeze").boundingBox()).not.toEqual(await mark("stench").boundingBox());
});

test("a mark keeps the hints, and one more Enter does not clear a result", async ({ app, page }) => {
  await app.call("load", cave, { mode: "play" });
  await app.press("Hint", "Mark");
  await app.square("(2,2)").click();
  await expect(page.locator(".coach")).toContainText("There is a square that you can prove safe.");
  await app.button("Give up").press("Enter");
  await page.keyboard.press("Enter");
  await app.press("Go to the end");
  await expect(app.answer).toContainText("You are alive");
});
