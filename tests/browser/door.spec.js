import { cave, drive, expect, test, zurg } from "./fixtures.js";

for (const [width, height] of [[320, 568], [360, 640], [740, 360], [800, 520], [1440, 900]]) {
  test(`at ${width} by ${height} each puzzle is posed, with both buttons in sight`, async ({ door, page }) => {
    await page.setViewportSize({ width, height });
    for (const puzzle of ["Bridge", "Cave"]) {
      await door.press(puzzle);
      await expect(page.locator(".question h2")).toHaveText(/\?$/);
      for (const name of ["Try it", "Show me", "Rules and help"]) await expect(door.button(name)).toBeInViewport({ ratio: 1 });
      await expect(page.locator("main")).not.toContainText(/The fastest|Logic alone finds/);
    }
  });
}

test("Try it plays, Show me runs the answer, and a reload stays at the door", async ({ door, page }) => {
  await page.reload();
  await door.press("Try it");
  await expect(door.button("Send over")).toBeVisible();
  await door.press("Cave", "Show me");
  await expect(door.button("Pause")).toBeVisible();
  await expect(door.button("Pit")).toBeVisible();
});

test("an edit at the door shows the answer at once, and keeps the focus", async ({ door, page }) => {
  await door.field("Time of Buzz").press("End");
  await page.keyboard.type("00");
  await expect(door.answer).toContainText("Nothing fits within 60.");
  await expect(door.field("Time of Buzz")).toHaveValue("500");
});

test("help gives the rules, the marks, the agents and the keys", async ({ door, page }) => {
  await door.press("Cave", "Rules and help");
  await expect(page.getByRole("dialog").getByRole("heading", { level: 3 })).toHaveText(["The rules", "The marks", "The agents", "The modes", "The keys"]);
});

test("a clicker steps the run, but not while one types", async ({ app, page }) => {
  await app.call("load", zurg);
  for (const [key, step] of [["Space", "1"], ["PageDown", "2"], ["ArrowRight", "3"], ["PageUp", "2"], ["ArrowLeft", "1"]]) {
    await page.keyboard.press(key);
    await expect(app.field("Step")).toHaveValue(step);
  }
  await app.field("Name of toy 1").press("ArrowRight");
  await expect(app.field("Step")).toHaveValue("1");
});

test("the lecture view gives the proof as much room as the cave, in larger type", async ({ app, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await app.call("load", cave, { step: 5 });
  await app.square("(0,3)").click();
  const typeSize = () => page.locator(".proof").evaluate((proof) => parseFloat(getComputedStyle(proof).fontSize));
  const usual = await typeSize();
  await app.press("Lecture view");
  await expect.poll(typeSize).toBeGreaterThan(1.5 * usual);
  const [picture, proof] = [await page.locator(".show").boundingBox(), await page.locator(".explanation").boundingBox()];
  expect(proof.width).toBeCloseTo(picture.width, -1);
  await app.press("Leave the lecture view");
  await expect.poll(typeSize).toBe(usual);
});

test("a link keeps the square whose proof is open", async ({ app, page, context }) => {
  await app.call("load", cave, { step: 5 });
  await app.square("(0,3)").click();
  await app.press("Share");
  const other = await context.newPage();
  await other.goto(await page.locator("dialog input[readonly], dialog textarea[readonly]").first().inputValue());
  await expect(other.locator(".why h2")).toHaveText("(0,3) is safe");
  await expect(drive(other).field("Step")).toHaveValue("5");
});

test("in a lecture the clicker goes through the door, and steps after a mouse click", async ({ door, page }) => {
  await door.press("Cave", "Lecture view");
  await page.keyboard.press("Space");
  await expect(door.field("Step")).toHaveValue("0");
  await page.getByRole("group", { name: "Agent" }).getByRole("button", { name: "Logic" }).click();
  await page.keyboard.press("Space");
  await door.square("(1,2)").click();
  await page.keyboard.press("ArrowRight");
  await expect(door.field("Step")).toHaveValue("2");
});

test("the header keeps to one row on a tablet or laptop of any width", async ({ app, page }) => {
  for (const scenario of [zurg, cave]) {
    await app.call("load", scenario, { mode: "reason" });
    for (let width = 700; width <= 1300; width += 20) {
      await page.setViewportSize({ width, height: 700 });
      expect.soft((await page.locator("header").boundingBox()).height, `at ${width}`).toBeLessThan(60);
    }
  }
});
