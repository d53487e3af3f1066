// What a keystroke costs where work is saved as it is typed, with a full store behind it.
import { readFileSync } from "node:fs";

import { busyClock, call, ms } from "./measure.js";

/** @typedef {import("@playwright/test").Page} Page */

const WORKSHEETS = 200;
const SENTENCE = "the robot feels a breeze and waits";
/** Between keys, as a quick typist leaves. */
const GAP_MS = 120;

/** @type {{worksheet: string, steps: {task?: string}[]}} */
const week = JSON.parse(readFileSync("tests/cases/worksheet-1.json", "utf8"));

/** @param {Page} page @param {string[]} names */
async function press(page, ...names) {
  for (const name of names) await page.getByRole("button", { name, exact: true }).first().click();
}

/** Each opens its screen from the one before, and gives the label of its box. @type {Record<string, (page: Page) => Promise<string>>} */
export const screens = {
  async "a step's text"(page) {
    await press(page, "Steps");
    return "Text (Markdown)";
  },
  async "a program"(page) {
    await press(page, "Close my worksheets", "Code");
    return "Your program";
  },
  async "an answer"(page) {
    await call(page, "load", { ...week, steps: week.steps.filter(({ task }) => task === "heuristic") });
    await page.getByLabel("Your ID").fill("s123");
    await press(page, "Begin");
    return "h =";
  },
};

/** They are stored as a person would, so a build keeps as many of them as it can. @param {Page} page */
export async function storeWorksheets(page) {
  const hasTeach = await page.getByRole("button", { name: "Teach", exact: true }).count();
  await press(page, ...(hasTeach ? ["Teach"] : ["Lessons", "My worksheets"]));
  await page.waitForSelector(".desk-bar");
  for (let number = 0; number < WORKSHEETS; number++) {
    await page.evaluate(async (text) => {
      const turn = () => new Promise((resolve) => setTimeout(resolve));
      /** @type {HTMLElement} */ (document.querySelector(".desk-bar .tabs button:last-child")).click();
      while (!document.querySelector(".desk-bar .tabs button:last-child[aria-pressed=true]") || !document.querySelector("main textarea")) await turn();
      const box = /** @type {HTMLTextAreaElement} */ (document.querySelector("main textarea"));
      box.value = text;
      box.dispatchEvent(new Event("input", { bubbles: true }));
      await turn();
    }, JSON.stringify({ ...week, worksheet: `Week ${number}` }));
  }
}

/**
 * The page's busy time for each key, saving included, since that comes later than the key does.
 * @param {Page} page @param {string} screen
 */
export async function timeKeystroke(page, screen) {
  await page.getByLabel(await screens[screen](page), { exact: true }).click();
  // Code fetches its engine when the editor is entered.
  await page.waitForTimeout(3000);
  const busy = await busyClock(page);
  const start = await busy();
  await page.keyboard.type(SENTENCE, { delay: GAP_MS });
  await page.waitForTimeout(500);
  return ((await busy()) - start) / SENTENCE.length;
}

/** @param {number[]} times */
export const range = (times) => `${ms(Math.min(...times))} to ${ms(Math.max(...times))}`;
