// Every browser test gets a server, and fails on any console error or request to another host.
import { readFileSync } from "node:fs";

import { test as base, expect } from "@playwright/test";

import { serve } from "../../scripts/lib/server.js";

export { expect };

export const zurg = {
  version: 1,
  puzzle: "bridge",
  capacity: 2,
  limit: 60,
  toys: [["Buzz", 5], ["Woody", 10], ["Rex", 20], ["Hamm", 25]].map(([name, time]) => ({ name, time })),
};
export const cave = { version: 1, puzzle: "wumpus", rules: "exercise", rows: 4, cols: 4, start: [0, 0], wumpus: [1, 2], gold: [0, 3], pits: [[2, 2]], pitChance: 0.2 };
export const figure = { ...cave, rules: "textbook", start: [3, 0], wumpus: [1, 0], gold: [1, 1], pits: [[0, 3], [1, 2], [3, 2]] };
export const roads = { version: 1, puzzle: "graph", directed: false, start: "S", goals: ["G"], edges: [["S", "A", 2], ["S", "B", 5], ["A", "B", 1], ["A", "G", 9], ["B", "G", 4]], h: { S: 6, A: 4, B: 3, G: 0 } };

export const zurgLink = "v2-aaar2aacaf4aibccov5hucqfk5xw6zdzcqbvezlyfaceqylnnuzklsijrq";

export const program = (name) => readFileSync(`tests/programs/${name}`, "utf8");

export const centre = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

export const crowd = (count, capacity = 2) => ({ capacity, toys: Array.from({ length: count }, (_, index) => ({ name: `Toy ${index + 1}`, time: 1 + ((index * 37) % 100) })) });

/** The page, or a frame, as a user and a script see it. */
export function drive(frame) {
  const button = (name) => frame.getByRole("button", { name, exact: true }).first();
  return {
    button,
    answer: frame.locator(".status"),
    field: (label) => frame.getByLabel(label, { exact: true }),
    square: (label) => frame.locator(`[role=gridcell][aria-label^="${label}"]`),
    call: (name, ...parameters) =>
      frame.evaluate(async ([name, parameters]) => {
        // A page that has loaded may not have started.
        while (!window.torchAndArrow) await new Promise((later) => setTimeout(later, 20));
        return window.torchAndArrow[name](...parameters);
      }, [name, parameters]),
    /** Opens a part of the side panel, if it is folded. */
    async unfold(title) {
      const summary = frame.locator(".fold > summary", { hasText: title });
      if (!(await summary.evaluate(({ parentElement }) => parentElement.open))) await summary.click();
    },
    async press(...names) {
      for (const name of names) await button(name).click();
    },
  };
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve();
      await use(server.origin);
      server.close();
    },
    { scope: "worker" },
  ],
  problems: [
    async ({ context }, use) => {
      const problems = [];
      context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      context.on("weberror", (error) => problems.push(String(error.error())));
      context.on("request", (request) => /^(file:|data:|blob:|http:\/\/(127\.0\.0\.1|localhost):)/.test(request.url()) || problems.push(request.url()));
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
  /** The page as a first visitor finds it. */
  door: async ({ page, site }, use) => {
    await page.goto(`${site}/course/dist/`);
    await page.waitForSelector(".app:not(.early)");
    await use(drive(page));
  },
  /** The page on Zurg in Watch, as a link opens it. */
  app: async ({ page, site }, use) => {
    await page.goto(`${site}/course/dist/#${zurgLink}`);
    await page.waitForSelector(".app:not(.early)");
    await use(drive(page));
  },
});

/** A host on another origin, which records what its frame posts. */
export async function embed(page, site, path, attributes = "") {
  await page.goto(site.replace("127.0.0.1", "localhost"));
  await page.evaluate((html) => {
    window.heard = [];
    addEventListener("message", ({ data }) => window.heard.push(data));
    document.body.innerHTML = html;
  }, `<iframe src="${site}/${path}" width="800" height="520" ${attributes}></iframe><div style="height: 4000px"><button>After</button></div>`);
  const heard = (kind) => page.evaluate((kind) => window.heard.filter(({ type, subject }) => (type ?? subject).endsWith(kind)), kind);
  await expect.poll(() => heard("ready")).toHaveLength(1);
  const frame = page.frames()[1];
  return { frame, heard, app: drive(frame), post: (message) => page.evaluate((message) => frames[0].postMessage(message, "*"), message) };
}
