// Before the program has come, and while its later parts are on their way.
import { readdirSync } from "node:fs";

import AxeBuilder from "@axe-core/playwright";

import { downloadBytes } from "../../scripts/lib/browser.js";
import { cave, drive, expect, test, zurg, zurgLink } from "./fixtures.js";

const FIRST = "**/main_bg.wasm";
const LATER = /\/(split|chunk)_\w+\.wasm$/;

/** Holds the files back until what it gives is called. */
async function hold(page, files) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

// docs/performance.md says why the aim of 700 kB is missed.
test("the page starts on at most 1,000 kB gzipped", () => {
  expect(downloadBytes().first).toBeLessThanOrEqual(1_000_000);
});

test("the first screen is in the HTML, under the strict policy, and is what the program then draws", async ({ page, site }) => {
  const release = await hold(page, FIRST);
  await page.goto(`${site}/strict/dist/`, { waitUntil: "domcontentloaded" });
  await expect(page).toHaveTitle(/bridge and torch.*wumpus/);
  await expect(page.getByRole("heading", { name: /^Can all 4 toys cross/ })).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeVisible();
  expect((await new AxeBuilder({ page }).disableRules("region").analyze()).violations).toEqual([]);
  const early = await page.locator(".early").ariaSnapshot();
  release();
  await expect(page.locator(".early")).toHaveCount(0);
  expect(await page.locator(".app").ariaSnapshot()).toBe(early);
});

test("early presses are honoured in order, and an impatient one once", async ({ page, site }) => {
  const app = drive(page);
  const release = await hold(page, FIRST);
  await page.goto(`${site}/course/dist/`, { waitUntil: "domcontentloaded" });
  await app.press("Add a toy", "Add a toy", "Try it");
  await expect(app.button("Try it")).toHaveClass(/pressed/);
  release();
  await expect(page.locator(".coach")).toBeVisible();
  expect((await app.call("current")).toys).toHaveLength(5);
});

test("an early press on Cave does not lose the one after it", async ({ page, site }) => {
  const app = drive(page);
  const release = await hold(page, FIRST);
  await page.goto(`${site}/course/dist/`, { waitUntil: "domcontentloaded" });
  await app.press("Cave", "Try it");
  release();
  await expect(app.answer).toContainText("On (0,0) you sense nothing");
});

test("typing goes on through the start", async ({ page, site }) => {
  const app = drive(page);
  const release = await hold(page, FIRST);
  await page.goto(`${site}/course/dist/`, { waitUntil: "domcontentloaded" });
  await app.field("Name of toy 1").fill("Bo");
  await app.field("Limit").fill("6");
  release();
  await expect(app.field("Time of Bo")).toBeVisible();
  await page.keyboard.type("5");
  await expect(app.field("Limit")).toHaveValue("65");
  expect((await app.call("current")).limit).toBe(65);
});

test("a link, a reload and a frame show progress, and not the front door", async ({ door, page, site, context }) => {
  await door.press("Cave");
  await expect.poll(() => page.evaluate(() => history.state)).not.toBeNull();
  const [linked, host] = [await context.newPage(), await context.newPage()];
  await hold(context, FIRST);
  await page.reload({ waitUntil: "domcontentloaded" });
  await linked.goto(`${site}/course/dist/#${zurgLink}`, { waitUntil: "domcontentloaded" });
  await host.goto(site);
  await host.evaluate(() => (document.body.innerHTML = '<iframe src="/course/dist/"></iframe>'));
  for (const waiting of [page, linked, host.frameLocator("iframe")]) {
    await expect(waiting.getByText("Lighting the torch")).toBeVisible();
    await expect(waiting.locator(".early")).toBeHidden();
  }
});

test("the bridge plays before the later parts come, and a view or a call waits for its part", async ({ page, site }) => {
  const app = drive(page);
  const release = await hold(page, LATER);
  await page.goto(`${site}/course/dist/#${zurgLink}`);
  await expect(app.answer).toContainText("60");
  await app.press("Play", "Hint", "Search");
  await expect(page.getByRole("progressbar", { name: "Loading" })).toBeVisible();
  const names = await page.evaluate(() => Object.keys(window.torchAndArrow));
  await page.evaluate((scenario) => {
    const { load, current, count } = window.torchAndArrow;
    window.calls = Promise.all([load(scenario), current(), count(null).catch(String)]);
    scenario.limit = 1;
  }, { ...zurg, limit: 61 });
  release();
  const [, current, refusal] = await page.evaluate(() => window.calls);
  expect(current.limit).toBe(61);
  expect(refusal).toMatch(/^Error: /);
  await expect(app.field("Algorithm")).toBeVisible();
  expect(await page.evaluate(() => Object.keys(window.torchAndArrow))).toEqual(names);
});

test("the rest is fetched ahead, so a lost connection stops nothing", async ({ page, site, context }) => {
  const app = drive(page);
  const missing = new Set(readdirSync("dist", { recursive: true }).filter((path) => LATER.test(path)));
  expect(missing.size).toBeGreaterThan(0);
  page.on("requestfinished", (request) => missing.delete(request.url().split("/dist/")[1]));
  await page.goto(`${site}/course/dist/`);
  await expect.poll(() => [...missing]).toEqual([]);
  await context.setOffline(true);
  await app.press("Cave", "Logic", "Open");
  await expect(page.locator("dialog textarea")).toBeFocused();
});

test("a part that does not come says so, loses nothing, and can be tried again", async ({ page, site, problems }) => {
  const app = drive(page);
  await page.route(LATER, (route) => route.abort());
  await page.goto(`${site}/course/dist/#${zurgLink}`);
  await app.field("Limit").fill("61");
  await app.press("Cave");
  await expect(page.getByRole("alert")).toHaveText(/did not arrive/);
  await expect(app.call("solve", cave)).rejects.toThrow(/did not arrive/);
  await page.unroute(LATER);
  await app.press("Try again");
  await expect(page.getByRole("grid")).toBeVisible();
  await app.press("Bridge");
  expect((await app.call("current")).limit).toBe(61);
  problems.length = 0;
});
