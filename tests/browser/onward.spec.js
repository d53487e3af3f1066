// There is always a next step: after a game, for the focus, and for a clicker.
import { cross, download, lesson } from "./course.js";
import { centre, expect, figure, test, zurg } from "./fixtures.js";

const BEST = [["Buzz", "Woody"], ["Buzz"], ["Rex", "Hamm"], ["Woody"], ["Buzz", "Woody"]];
const hasFocus = (page) => expect(page.locator("main :focus")).toHaveCount(1);

test("a win leads to the challenges, which name their lesson and keep their progress", async ({ door: app, page }) => {
  await app.press("Try it");
  await hasFocus(page);
  await cross(page, BEST);
  await app.press("Next: Twelve bridges");
  await cross(page, [["Ada", "Bo"]]);
  await app.press("Check");
  await expect(page.locator(".response")).toContainText("That is right");
  await page.locator(".stuck button").click();
  await expect(page.locator("header")).toContainText(lesson("escort").worksheet);
  await app.call("load", zurg, {});
  await app.press("Lessons");
  await expect(page.locator(".ladders .badge")).toHaveText("1 of 12 solved");
});

test("a double click on the last Send leaves the result on show, and a lost game is told of", async ({ door: app, page }) => {
  await app.press("Try it");
  await cross(page, BEST.slice(0, -1));
  await app.press("Buzz 5", "Woody 10");
  await page.mouse.dblclick(...Object.values(await centre(app.button("Send over"))), { delay: 60 });
  await expect(page.locator(".playback .counter")).toHaveText("5/5");
  await page.getByRole("button", { name: /Add a toy/ }).click();
  await expect(page.getByText("the game starts again")).toBeVisible();
});

test("the focus stays in a large cave, and in a proof", async ({ app, page }) => {
  await app.call("load", { ...figure, rows: 30, cols: 30 }, {});
  await page.locator(".cells rect").click({ force: true });
  await expect(page.locator(".cells :focus")).toHaveCount(1);
  await app.call("load", { puzzle: "sentences", tell: ["A", "A => B"] }, { logic: { view: { question: "B", pane: "practice" } } });
  for (const line of [0, 1]) await page.locator(".numbered.choices button").nth(line).click();
  await app.field("Resolvent").fill("B");
  await page.keyboard.press("Enter");
  await expect(page.locator(".yours")).toBeFocused();
});

test("a clicker steps through an answer, works from a box, and leaves the lesson unanswered", async ({ door: app, page }) => {
  const long = Array.from({ length: 30 }, (_, index) => `Line ${index}`).join("\n\n");
  const steps = [{ text: "First", scenario: zurg, task: "schedule" }, { text: long, task: "number", key: 7 }];
  await app.call("load", { version: 1, worksheet: "Lecture", steps });
  await app.press("Lecture view");
  await expect(app.button("Show the answer")).toBeVisible();
  for (let step = 0; step <= 5; step++) {
    await page.keyboard.press("PageDown");
    await expect(page.locator(".playback .counter")).toHaveText(`${step}/5`);
  }
  await app.press("Next step");
  await app.field("Number").click();
  await page.keyboard.press("PageDown");
  await expect.poll(() => page.locator(".side").evaluate((side) => side.scrollTop)).toBeGreaterThan(0);
  await expect(app.field("Number")).toHaveValue("");
  await page.reload();
  await app.press("Back");
  await expect(app.button("Show the answer")).toBeVisible();
});

test("a tournament's list keeps its page, and its CSV numbers the caves", async ({ app, page }) => {
  await app.call("load", figure, { mode: "compare", tournament: true });
  await app.press("Run the tournament");
  await page.locator(".panel .pager button").last().click();
  const name = await page.locator(".choices button b").first().textContent();
  await page.locator(".choices button").first().click();
  await page.getByRole("button", { name: /tournament|many caves/i }).first().click();
  await expect(page.locator(".choices button b").first()).toHaveText(name);
  expect(String(await download(page, "Save as CSV"))).toMatch(/,cave\r?\n.*,1\r?\n.*,2\r?\n/);
});

test("a search's states are spoken in words, and drawn on a small bridge", async ({ app, page }) => {
  await app.call("load", zurg, { mode: "reason", step: 2 });
  await expect(page.locator(".small-bridge")).toHaveAccessibleName(/on the left, .* on the right, torch on the right/);
  await expect(page.locator(".listing tbody [role=img]").first()).toHaveAccessibleName(/on the left/);
});
