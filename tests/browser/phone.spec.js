import { atDesk, begin, drop, file, handedIn, lesson, only, patiently, week } from "./course.js";
import { cave, centre, crowd, expect, roads, test, zurg } from "./fixtures.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

/** A real finger, moved in small steps. */
async function swipe(page, from, to, { holds = false } = {}) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  if (holds) await page.locator(".stroking").waitFor();
  for (let step = 1; step <= 24; step++) await touch("touchMove", { x: from.x + ((to.x - from.x) * step) / 24, y: from.y + ((to.y - from.y) * step) / 24 });
  await touch("touchEnd");
}

test("in a large cave a finger drags a piece, and paints, all the way", async ({ app, page }) => {
  await app.call("load", { ...cave, rows: 17, cols: 17 });
  
  const floor = await page.locator(".cells rect").first().boundingBox();
  
  const at = (row, col) => ({ x: floor.x + ((col + 0.5) * floor.width) / 17, y: floor.y + ((row + 0.5) * floor.height) / 17 });
  await swipe(page, at(1, 2), at(14, 14), { holds: true });
  expect((await app.call("current")).wumpus).toEqual([14, 14]);
  await expect(page.locator(".why")).toHaveCount(0);
  await app.button("Pit").tap();
  await swipe(page, at(9, 1), at(9, 15));
  expect((await app.call("current")).pits).toHaveLength(16);
});

test("a finger joins two nodes of a graph", async ({ app, page }) => {
  await app.call("load", roads, { searching: { pane: "graph" } });
  await swipe(page, await centre(page.locator(".editing .name", { hasText: "S" })), await centre(page.locator(".editing .name", { hasText: "G" })));
  expect((await app.call("current")).edges).toContainEqual(["S", "G", 1]);
});

test("a scroll that starts on a pit leaves the cave alone", async ({ app, page }) => {
  await app.call("load", cave);
  const from = await centre(app.square("(2,2)"));
  await swipe(page, from, { x: from.x, y: from.y - 180 });
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  expect(await app.call("current")).toEqual(cave);
});

test("a swipe up from the timeline scrolls the page, and leaves the game", async ({ app, page }) => {
  await app.press("Play", "Buzz 5", "Woody 10", "Send over", "Buzz 5", "Send back", "Rex 20", "Hamm 25", "Send over");
  await expect(page.locator(".scene")).toContainText("40 of 60");
  const from = await centre(page.locator(".timeline"));
  await swipe(page, from, { x: from.x - 6, y: from.y - 180 });
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  await expect(page.locator(".scene")).toContainText("40 of 60");
});

for (const [result, square] of [["You died.", "(2,2)"], ["You have the gold!", "(0,3)"]]) {
  test(`"${result}" is in sight`, async ({ app }) => {
    await app.call("load", cave, { mode: "play" });
    await app.square(square).tap();
    await expect(app.answer).toContainText(result);
    await expect(app.answer).toBeInViewport({ ratio: 1 });
    await expect(app.button("Next: Twelve caves")).toBeInViewport({ ratio: 0.99 });
  });
}

test("a proof does not cover its square, under a header of two rows", async ({ app, page }) => {
  await app.call("load", cave, { step: 5 });
  await app.square("(3,3)").tap();
  await expect(page.locator(".why h2")).toBeInViewport();
  const [square, proof] = [await app.square("(3,3)").boundingBox(), await page.locator(".explanation").boundingBox()];
  expect(square.y + square.height).toBeLessThan(proof.y);
  for (const width of [320, 360]) {
    await page.setViewportSize({ width, height: 640 });
    expect((await page.locator("header").boundingBox()).height).toBeLessThan(100);
  }
});

test("held sideways, the stage is large enough to use", async ({ app, page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  for (const mode of ["watch", "play", "check"]) {
    await app.call("load", zurg, { mode });
    expect((await page.locator(".scene").boundingBox()).height).toBeGreaterThan(200);
    await app.call("load", cave, { mode });
    expect((await app.square("(0,0)").boundingBox()).width).toBeGreaterThan(44);
  }
});

test("Share can be closed at any width", async ({ app, page }) => {
  await app.press("Share");
  for (const width of [320, 360]) {
    await page.setViewportSize({ width, height: 640 });
    await expect(app.button("Close")).toBeInViewport({ ratio: 1 });
  }
});

test("eight toys' times stay apart, and a long limit is whole", async ({ app, page }) => {
  await app.call("load", { ...crowd(8), limit: 100_000 });
  const boxes = await page.locator(".scene .time").evaluateAll((times) => times.map((time) => time.getBoundingClientRect().toJSON()));
  const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(boxes).toHaveLength(8);
  expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
  expect(await app.field("Limit").evaluate((field) => field.scrollWidth - field.clientWidth)).toBe(0);
});

test("the coach's remark is whole, and a notice leaves the modes free", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.call("load", cave, { mode: "play" });
  await app.square("(3,0)").tap();
  await expect(page.locator(".narration")).toContainText("that was luck");
  expect(await page.locator(".narration").evaluate((line) => line.scrollHeight - line.clientHeight)).toBe(0);
  await app.press("Watch", "Pit");
  await app.square("(0,0)").tap();
  const [notice, header] = [await page.locator(".notice").boundingBox(), await page.locator("header").boundingBox()];
  expect(notice.y).toBeGreaterThan(header.y + header.height);
});

test("in a worksheet, Send and a program's verdict are in sight", async ({ door: app, page }) => {
  await app.call("load", lesson("escort"));
  await page.locator(".pad").getByRole("button", { name: "Buzz" }).dispatchEvent("click");
  await expect(page.getByRole("button", { name: /^Send/ })).toBeInViewport({ ratio: 1 });
  await app.call("load", only(["program"]));
  await begin(app, "s123");
  await page.locator(".cm-line").first().waitFor();
  await app.button("Run").evaluate((button) => button.scrollIntoView());
  await expect(page.locator(".status")).not.toBeInViewport();
  await app.button("Run").tap();
  await expect(page.locator(".status")).toBeInViewport({ ratio: 0.9, ...patiently });
});

test("a key keeps its figures whole, and a replay's header names the student in two rows", async ({ door: app, page }) => {
  await atDesk(page, app, week, "Paper");
  await app.press("Keys");
  const figures = page.locator(".worked td", { hasText: /^0\.\d+$/ });
  await figures.first().scrollIntoViewIfNeeded();
  const lines = await figures.first().evaluate((cell) => {
    const range = document.createRange();
    range.selectNodeContents(cell);
    return new Set([...range.getClientRects()].map(({ top }) => top)).size;
  });
  expect(lines).toBe(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await app.press("Marks");
  await drop(page, file("a.json", handedIn));
  await page.getByRole("row", { name: /^s123/ }).getByRole("button").first().tap();
  await expect(page.locator(".badge")).toHaveText("From s123");
  expect((await page.locator("header").boundingBox()).height).toBeLessThan(100);
});

test("a replay opens at its question, however far the marks were scrolled", async ({ door: app, page }) => {
  await atDesk(page, app, week, "Marks");
  await drop(page, file("a.json", handedIn));
  const mark = page.getByRole("row", { name: /^s123/ }).getByRole("button").first();
  await mark.scrollIntoViewIfNeeded();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(100);
  await mark.tap();
  await expect(page.locator(".response")).toContainText("2 of 2 points.");
  await expect(app.button("Leave the worksheet")).toBeInViewport({ ratio: 1 });
});

test("the page stands still while percepts are stepped", async ({ app, page }) => {
  await app.call("load", cave, { mode: "reason" });
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(page.locator(".stepper")).toContainText("Percept 1 of");
  await page.evaluate(() => scrollTo(0, 200));
  for (const percept of [2, 3]) {
    await app.button("Next percept").tap();
    await expect(page.locator(".premises li", { hasText: "percept: " }).nth(percept - 1)).toBeAttached();
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    expect(await page.evaluate(() => scrollY)).toBe(200);
  }
});

test("the hint and the frontier show with the stage and its controls", async ({ app, page }) => {
  for (const scenario of [zurg, cave]) {
    await app.call("load", scenario, { mode: "play" });
    await app.press("Hint");
    for (const part of [".quick-hint .hint", ".stage", ".pad"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
  await app.call("load", zurg, { mode: "reason", step: 2 });
  await expect(page.locator(".next-up")).toHaveText(/^NextR\sH\s\|\sB\sW\s• f 45.*\+5$/);
  for (const part of [".next-up", ".playback", ".status"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
});

test("what a task is answered with is in sight as it opens", async ({ app, page }) => {
  await app.call("load", only(["schedule", "explore", "chance", "expansions"]));
  await begin(app, "s123");
  for (let step = 1; step <= 4; step++) {
    await expect(page.locator(".brief h2")).toContainText(`Step ${step} `);
    const controls = page.locator(".show > :is(.pad, .foot)");
    await expect(controls).toBeInViewport({ ratio: 0.99 });
    const [{ y, height }, turner] = [await controls.boundingBox(), await page.locator(".turner").boundingBox()];
    expect(y + height).toBeLessThanOrEqual(turner.y + 2);
    if (step < 4) await app.press("Next step");
  }
});

test("narration is never cut off, either way up", async ({ app, page }) => {
  for (const [width, height] of [[320, 568], [667, 375]]) {
    await page.setViewportSize({ width, height });
    await app.call("load", cave, { agent: "gambler" });
    for (let step = 1; step <= 8; step++) {
      await app.field("Step").fill(String(step));
      const overflow = await page.locator(".narration").evaluate((line) => Math.max(line.scrollHeight - line.clientHeight, line.scrollWidth - line.clientWidth));
      expect(overflow).toBeLessThanOrEqual(1);
    }
  }
});

test("the table of seven keeps its columns apart, and a connective is as wide as a finger", async ({ app, page }) => {
  await app.call("load", zurg, { mode: "reason", searching: { pane: "table" } });
  await expect(page.locator(".seven td").first()).toHaveCSS("border-left-width", "1px");
  expect(await page.locator(".seven table").evaluate((table) => table.offsetWidth)).toBeLessThan(360);
  await app.call("load", cave, { mode: "reason" });
  expect((await page.locator(".signs button").first().boundingBox()).width).toBeGreaterThan(40);
});
