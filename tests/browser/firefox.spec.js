// Playwright cannot drive an ordinary Firefox, so these go through Puppeteer.
import puppeteer from "puppeteer-core";

import { lesson } from "./course.js";
import { cave, expect, program, test as base, zurg } from "./fixtures.js";

const test = base.extend({
  tab: async ({ site }, use) => {
    const firefox = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
    const tab = await firefox.newPage();
    const errors = [];
    tab.on("pageerror", (error) => errors.push(error.message));
    await tab.goto(`${site}/course/dist/`);
    await tab.waitForSelector(".app:not(.early)");
    await use(tab);
    await firefox.close();
    // Pyodide tries an empty script as it starts, which the sandbox's policy refuses.
    expect(errors.filter((error) => !error.includes("at data:text/javascript, from"))).toEqual([]);
  },
});

const load = (tab, scenario, view) => tab.evaluate((scenario, view) => window.torchAndArrow.load(scenario, view), scenario, view);

test("Firefox edits a time and opens a proof", async ({ tab }) => {
  await tab.type("[aria-label='Time of Hamm']", "0");
  await tab.waitForFunction(() => document.querySelector(".status").textContent.includes("Nothing fits"));
  await load(tab, cave, { step: 5 });
  await tab.click("[aria-label^='(0,3)']");
  expect(await (await tab.waitForSelector(".why h2")).evaluate((title) => title.textContent)).toBe("(0,3) is safe");
});

test("in Firefox a finger drags a piece across a large cave", async ({ tab }) => {
  await load(tab, { ...cave, rows: 17, cols: 17 }, {});
  const floor = await tab.$eval(".cells rect", (rect) => rect.getBoundingClientRect().toJSON());
  const at = (row, col) => [floor.x + ((col + 0.5) * floor.width) / 17, floor.y + ((row + 0.5) * floor.height) / 17];
  await tab.touchscreen.touchStart(...at(1, 2));
  await tab.waitForSelector(".stroking");
  for (let step = 2; step <= 14; step++) await tab.touchscreen.touchMove(...at(step, step));
  await tab.touchscreen.touchEnd();
  await expect.poll(() => tab.evaluate(async () => (await window.torchAndArrow.current()).wumpus)).toEqual([14, 14]);
});

test("Firefox runs Prolog from the editor, and Python", async ({ tab }) => {
  await load(tab, cave, { mode: "code", program: { language: "prolog", source: program("local.pl") } });
  await tab.waitForFunction(() => document.querySelector(".editor > div").shadowRoot?.textContent.includes("search(N, Site)"));
  await tab.click(".workbench .primary");
  await tab.waitForFunction(() => document.querySelector(".status").textContent.includes("Right"), { timeout: 60_000 });
  const options = { language: "python", source: program("dijkstra.py") };
  expect((await tab.evaluate((scenario, options) => window.torchAndArrow.run(scenario, options), zurg, options)).check.ok).toBe(true);
});

test("in Firefox a worksheet marks an answer, and the store keeps it for another tab", async ({ tab }) => {
  const worksheet = lesson("english");
  await load(tab, worksheet);
  await (await tab.waitForSelector("[aria-label=Sentence]")).type("Ann -> Bo\n");
  await tab.waitForFunction(() => document.querySelector(".response").textContent.includes("That is right"));
  const other = await tab.browser().newPage();
  await other.goto(tab.url().split("#")[0]);
  await other.waitForSelector(".app:not(.early)");
  await load(other, worksheet);
  await other.waitForFunction(() => document.querySelector("[aria-label=Sentence]")?.value === "Ann -> Bo");
});
