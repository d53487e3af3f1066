import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { cave, drive, expect, figure, test, zurg } from "./fixtures.js";

async function download(page, app, button, path) {
  const [file] = await Promise.all([page.waitForEvent("download"), app.press(button)]);
  await file.saveAs(path);
  return readFileSync(path, "utf8");
}

test("the address holds the present state without adding to the history", async ({ app, page }) => {
  const entries = await page.evaluate(() => history.length);
  await app.field("Time of Rex").fill("19");
  await app.press("Next schedule", "Pause", "Go to the end", "Go to the start", "Step forward");
  const expected = await app.call("link", await app.call("current"), { schedule: 1, step: 1 });
  await expect.poll(() => new URL(page.url()).hash).toBe(expected);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  await expect(app.field("Time of Rex")).toHaveValue("19");
  await expect(app.field("Schedule number")).toHaveValue("2");
  await expect(app.field("Step")).toHaveValue("1");
});

test("a cut-off link gives an alert, and no puzzle", async ({ app, page, site }) => {
  await page.goto(`${site}/other/dist/${(await app.call("link", cave)).slice(0, -3)}`);
  await expect(page.getByRole("alert")).toContainText("This link is cut off or damaged.");
  await expect(page.locator(".stage")).toHaveCount(0);
  await app.press("Start with the default puzzle");
  await expect(app.answer).toContainText("60");
});

test("an instructor hides the answer, and the one file opens from disk", async ({ app, page }, info) => {
  await app.call("load", cave);
  await app.press("Share");
  for (const option of ["This puzzle only", "Lock editing", "Hide the answer until tried"]) await app.field(option).check();
  await app.field("A line of your own").fill("Try <b>this</b></script>");
  await expect(page.frameLocator("dialog iframe").locator(".note")).toHaveText("Try <b>this</b></script>");
  await expect(app.field("Embed")).toHaveValue(/^<iframe src=".*#v2-\w+" title="Torch &amp; Arrow: the wumpus cave"/);
  await app.press("Copy link");
  await expect(page.locator(".notice")).toHaveText("Copied.");
  await download(page, app, "Download as one file", info.outputPath("lesson.html"));

  await page.goto(pathToFileURL(info.outputPath("lesson.html")).href);
  await expect(app.answer).toContainText("The answer is hidden");
  await expect(page.getByRole("button", { name: /^(Share|Bridge|Open)$/ })).toHaveCount(0);
  await app.press("Play it", "Give up", "Watch");
  await expect(app.answer).toContainText("The answer is hidden");
  await app.press("Play it", "Start again");
  await app.square("(0,1)").click();
  await app.press("Give up", "Watch");
  await expect(app.answer).toContainText("Logic alone finds the gold");
  await expect(app.button("Pit")).toHaveCount(0);
});

test("the one file makes further copies of itself", async ({ page }, info) => {
  const app = drive(page);
  await page.goto(pathToFileURL("dist/torch-and-arrow.html").href);
  await app.field("Limit").fill("61");
  await app.press("Share");
  await download(page, app, "Download as one file", info.outputPath("copy.html"));
  await page.goto(pathToFileURL(info.outputPath("copy.html")).href);
  await expect(app.field("Limit")).toHaveValue("61");
});

test("exports download, and pictures stand alone", async ({ app, page, context }, info) => {
  await app.call("load", { ...zurg, toys: [{ name: "<b>&\uffff", time: 1 }] });
  await app.press("Share", "Export");
  expect(await download(page, app, "Save the timeline as SVG", info.outputPath("timeline.svg"))).toMatch(/^[^\uffff]*&lt;b&gt;&amp;[^\uffff]*$/);
  await app.call("load", cave, { step: 5 });
  await app.press("Share", "Export");
  await page.getByRole("combobox", { name: "Format" }).selectOption({ index: 1 });
  expect(await download(page, app, "Download", info.outputPath("grid.pl"))).toContain("pit((2,2)).");
  await download(page, app, "Save the cave as SVG", info.outputPath("cave.svg"));
  const viewer = await context.newPage();
  await viewer.goto(pathToFileURL(info.outputPath("cave.svg")).href);
  await expect(viewer.locator(".lit-slab").first()).toHaveCSS("fill", "rgb(246, 228, 186)");
  await expect(viewer.locator(".key").getByText(/stench/i)).toBeVisible();
  const wumpus = viewer.locator("use[href='#wumpus']");
  expect((await wumpus.boundingBox()).width).toBeGreaterThan(20);
    await expect(viewer.locator("#wumpus > use")).toHaveCSS("fill", "rgb(141, 70, 181)");
  await expect(viewer.locator("#robot > use")).toHaveCSS("fill", "rgb(99, 176, 245)");
});

test("Open previews, can be corrected and undone, and a refusal changes nothing", async ({ app, page }) => {
  const text = page.locator("dialog textarea");
  await app.press("Open");
  await text.fill("Buzz 5\nWoody ten");
  await expect(page.getByRole("alert")).toContainText('Line 2: "ten" is not a number');
  await expect(text).toHaveValue("Buzz 5\nWoody ten");
  await page.setInputFiles("[type=file]", { name: "world.pl", mimeType: "text/plain", buffer: Buffer.from("\ufeffwumpus(1,2).\r\ngold(0,3).\r\npit(2,2).", "utf16le") });
  await app.press("row and column, from 0, from the top left");
  await expect(page.locator(".notes")).toContainText("row and column, from 0");
  await app.press("Open this puzzle");
  expect(await app.call("current")).toEqual(cave);
  await app.press("Undo");
  expect(await app.call("current")).toEqual(zurg);

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["...P\nWGP.\n....\nA.P."], "map.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await app.press("Open this puzzle");
  expect(await app.call("current")).toEqual(figure);
});

test("it runs under the documented strict policy", async ({ page, site }, info) => {
  const app = drive(page);
  await page.goto(`${site}/strict/dist/`);
  await app.press("Show me", "Cave", "Show me", "Share");
  await expect(page.frameLocator("dialog iframe").locator(".board")).toBeVisible();
  expect(await download(page, app, "Download as one file", info.outputPath("page.html"))).toContain('content="#v2-');
});
