import { cave, drive, embed, expect, test, zurg } from "./fixtures.js";

for (const [name, path, attributes] of [
  ["a cross-origin frame", "course/dist/", ""],
  ["a sandboxed frame, as one file", "course/dist/torch-and-arrow.html", 'sandbox="allow-scripts"'],
  ["a sandboxed frame, from a host that allows it", "cors/dist/", 'sandbox="allow-scripts"'],
]) {
  test(`links and messages work in ${name}`, async ({ app: maker, page, site }) => {
    const { app, heard, post } = await embed(page, site, path + (await maker.call("link", { ...zurg, limit: 65 })), attributes);
    await expect(app.answer).toContainText("within 65");
    await post({ type: "torch-and-arrow:load", scenario: { ...cave, rows: 1 } });
    await expect.poll(() => heard("error")).toMatchObject([{ message: expect.stringContaining("rows") }]);
    await post({ type: "torch-and-arrow:load", scenario: cave, view: { mode: "play" } });
    await app.square("(0,3)").click();
    await expect.poll(() => heard("finished")).toMatchObject([{ scenario: cave, result: { outcome: "gold", lapses: 1 } }]);
    expect(await heard("lti.frameResize")).toMatchObject([{ height: 600 }]);
  });
}

test("only the parent can load a scenario", async ({ page, site }) => {
  const { app, frame } = await embed(page, site, "course/dist/");
  await frame.evaluate((scenario) => new Promise((delivered) => {
    addEventListener("message", delivered);
    postMessage({ type: "torch-and-arrow:load", scenario }, "*");
  }).then(() => {}), cave);
  expect(await app.call("current")).toEqual(zurg);
});

test("playback stops out of sight and with its slide", async ({ page, site }) => {
  const { app, frame, post } = await embed(page, site, "course/dist/");
  await app.press("Show me");
  await post("slide:stop");
  await expect(app.button("Play the steps")).toBeVisible();
  await app.press("Play the steps");
  await page.evaluate(() => scrollTo(0, 3000));
  const playhead = () => frame.locator(".playhead").getAttribute("transform");
  await page.waitForTimeout(1000);
  const paused = await playhead();
  await page.waitForTimeout(500);
  expect(await playhead()).toBe(paused);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(playhead).not.toBe(paused);
});

test("a blocked clipboard and download each have a visible way round", async ({ page, site, problems }) => {
  const { app, frame } = await embed(page, site, "course/dist/torch-and-arrow.html", 'sandbox="allow-scripts"');
  await frame.evaluate(() => (document.execCommand = () => false));
  await app.press("Share", "Export", "Download", "Copy its text instead");
  await expect(frame.locator(".notice textarea")).toHaveValue(/"Buzz"/);
  // The browser reports its own refusals.
  expect(problems.splice(0).filter((problem) => !/download|clipboard/i.test(problem))).toEqual([]);
});

test("three embeds share a page without taking focus, scrolling it or trapping keys", async ({ page, site }) => {
  await page.goto(`${site}/course/docs/course-page.html`);
  const [first, second, third] = page.frames().slice(1).map(drive);
  await expect(first.field("Step")).not.toHaveValue("0");
  await expect(third.answer).toContainText("you sense");
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, "BODY"]);
  await first.field("Limit").fill("10");
  expect(await second.call("current")).toEqual(cave);
  await third.press("Climb");
  await expect(page.locator("#result")).toContainText("gave-up");
  for (let presses = 0; presses < 40 && (await page.evaluate(() => document.activeElement.tagName)) === "IFRAME"; presses++) await page.keyboard.press("Tab");
  await expect(page.getByRole("link")).toBeFocused();
});

test("an autoplay embed starts again with its slide, though it was in the page all along", async ({ page, site }) => {
  const { app, post } = await embed(page, site, "course/dist/");
  await app.call("load", zurg, { autoplay: true });
  await app.press("Go to the end");
  await post("slide:start");
  await expect(app.button("Pause")).toBeVisible();
  expect(Number(await app.field("Step").inputValue())).toBeLessThan(3);
});

test("a frame leaves its host's keys alone", async ({ page, site }) => {
  const { app } = await embed(page, site, "course/dist/");
  await app.call("load", zurg);
  await page.keyboard.press("PageDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(app.field("Step")).toHaveValue("0");
});

test("a browser with no WebAssembly is told just that", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(`${site}/course/dist/`);
  await expect(page.locator("#loading")).toHaveText(/^This page needs WebAssembly/);
});
