// There is always a next step: after a game, for the focus, and for a clicker.
import { atDesk, begin, cross, download, drop, file, goTo, handedIn, lesson, only, patiently, week } from "./course.js";
import { cave, centre, expect, figure, test, zurg } from "./fixtures.js";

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
  await expect(page.locator(".narration")).toHaveText(/It expands the state with Buzz and Woody on the left, .* torch on the right \(g\s25/);
});

const controls = (page) => page.locator("main").locator("button, input, select, summary").filter({ visible: true });

test("Search opens on a tree and Logic on a proof, with the rest a press away", async ({ door: app, page }) => {
  await app.press("Search");
  await expect(page.locator(".drawing .node")).toHaveCount(9);
  expect(await controls(page).count()).toBeLessThanOrEqual(25);
  await app.unfold("Toys and times");
  await app.field("Limit").fill("");
  await app.field("Limit").pressSequentially("65");
  await expect(app.field("Limit")).toHaveValue("65");

  await app.press("Cave", "Logic");
  await expect(app.field("Ask")).toHaveValue("OK(1,2)");
  await expect(app.answer).toContainText("Refuted. The sentence says that (1,2) is safe. It is false");
  await expect(page.locator(".why h2")).toHaveText("(1,2) is deadly");
  expect(await controls(page).count()).toBeLessThanOrEqual(35);
  await app.square("(2,1)").click();
  await expect(page.locator(".why h2")).toHaveText("(2,1) is safe");
});

test("Logic's opening question gives away nothing of a game", async ({ door: app }) => {
  await app.press("Cave", "Try it", "Logic");
  await expect(app.field("Ask")).toHaveValue(/^~P\((0,1|1,0)\)$/);
  await expect(app.square("(1,2)")).toHaveAccessibleName("(1,2), unvisited");
});

test("Check is a press from the puzzle, and the next schedule plays", async ({ app, page }) => {
  await app.press("Next schedule");
  await expect(app.button("Pause")).toBeVisible();
  await app.press("Check a written answer");
  await expect(app.field("Your answer")).toBeVisible();
  await app.call("load", zurg, { mode: "reason" });
  await app.field("Predict").check();
  await page.locator(".listing button").first().click();
  await hasFocus(page);
});

test("a player's marks show beside the odds", async ({ app }) => {
  await app.call("load", cave, { mode: "play", odds: true });
  await app.press("Mark");
  await app.square("(3,3)").click();
  await expect(app.square("(3,3)")).toHaveAccessibleName(/, safe, pit 20%/);
});

test("a clicker gives an order of expansion a state at a time", async ({ door: app, page }) => {
  await app.call("load", { version: 1, worksheet: "Lecture", steps: [{ text: "First", scenario: zurg, task: "expansions", algorithm: "uniform-cost", count: 3 }] });
  await app.press("Lecture view");
  await expect(app.button("Show the answer")).toBeVisible();
  for (let shown = 0; shown <= 3; shown++) {
    await page.keyboard.press("PageDown");
    await expect(page.locator(".narration")).toHaveText(shown < 3 ? `${shown} of 3 shown. Which is next?` : "That is the whole list.");
    await expect(page.locator(".dictated li")).toHaveCount(shown);
  }
});

test("a cleared answer outlasts a reload, and Lessons lists the homework", async ({ door: app, page }) => {
  await app.call("load", only(["chance"]));
  await begin(app, "s123");
  await app.field("Chance").fill("0.25");
  await app.press("Start again");
  await page.reload();
  await app.call("load", zurg, {});
  await app.press("Lessons");
  await page.getByRole("button", { name: /^Week 3, as s123.*not handed in/ }).click();
  await app.press("My work");
  await page.getByRole("button", { name: /^Versions/ }).click();
  await page.getByRole("button", { name: /^Go back/ }).first().click();
  await app.press("Close");
  await expect(app.field("Chance")).toHaveValue("0.25");
});

test("a replay is the student's, and outlines the safe squares that they missed", async ({ door: app, page }) => {
  await atDesk(page, app, week, "Marks");
  await drop(page, file("s123.json", { ...handedIn, answers: handedIn.answers.with(0, null).with(2, []) }));
  await page.locator(".students td button").first().click(patiently);
  await goTo(page, 1);
  await expect(page.locator(".playback")).toBeVisible();
  await goTo(page, 3);
  await expect(page.locator(".narration")).toHaveText("Their answer: none. The outlined squares were missed.");
  await expect(page.locator(".found .lit")).toHaveAttribute("d", /^M/);
});
