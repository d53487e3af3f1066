// How quickly a class's homework is marked, from dropping its zip in until the table shows.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

import { strToU8, zipSync } from "fflate";

import { heldMemory, longestTask, ms } from "./measure.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{worksheet: string, steps: {task?: string}[]}} Worksheet */

const ZIP = "target/class.zip";

/** Eight varied tasks: one of each kind but `program`. @returns {Worksheet} */
function homework() {
  /** @type {Worksheet} */
  const frozen = JSON.parse(readFileSync("tests/cases/worksheet-1.json", "utf8"));
  return { ...frozen, steps: frozen.steps.filter(({ task }) => task && task !== "program") };
}

/**
 * Runs in the page. Each student answers their own variant in full, since a blank is quick to mark.
 * @param {{worksheet: Worksheet, count: number}} order
 */
async function submissions({ worksheet, count }) {
  const api = /** @type {Record<string, (...parameters: unknown[]) => Promise<any>>} */ (window.torchAndArrow);
  /** @type {Record<string, (step: any) => Promise<unknown>>} */
  const answer = {
    schedule: async ({ scenario }) => JSON.stringify((await api.solve(scenario)).schedule),
    explore: async ({ scenario }) => (await api.solve(scenario)).actions.join(", "),
    "safe-squares": async () => [[2, 1]],
    entails: async ({ scenario, visited, sentence }) => (await api.ask(scenario, visited, sentence)).answer,
    chance: async ({ scenario, visited, sentence }) => (await api.ask(scenario, visited, sentence)).chance,
    resolution: async ({ scenario, visited, sentence }) => (await api.ask(scenario, visited, sentence, { method: "resolution" })).resolution,
    expansions: async () => [{ left: ["Buzz", "Woody", "Rex", "Hamm"], torch: "left" }, { left: ["Rex", "Hamm"], torch: "right" }],
    heuristic: async () => "groups(left) + returns * min(all)",
  };
  const all = [];
  while (all.length < count) {
    /** @type {string} */
    const student = `s${1000 + all.length}`;
    const answers = [];
    for (const step of (await api.assign(worksheet, student)).steps) answers.push(await answer[step.task](step));
    all.push(JSON.stringify({ version: 1, submission: worksheet.worksheet, student, answers }));
  }
  return all;
}

/** A fresh page at Marks. @param {Page} page @param {Worksheet} worksheet */
async function openMarks(page, worksheet) {
  const address = page.url().split("#")[0];
  await page.goto(new URL(address).origin);
  await page.evaluate(() => {
    [localStorage, sessionStorage].forEach((storage) => storage.clear());
    return new Promise((deleted) => (indexedDB.deleteDatabase("torch-and-arrow").onsuccess = deleted));
  });
  await page.goto(address);
  for (const name of ["Teach", "Open"]) await page.getByRole("button", { name, exact: true }).first().click();
  await page.getByLabel("A worksheet's link or text").fill(JSON.stringify(worksheet));
  await page.getByRole("button", { name: "Marks", exact: true }).click();
  await page.getByText("Marks for").waitFor();
}

/** @param {string[]} files */
const writeZip = (files) => writeFileSync(ZIP, zipSync(Object.fromEntries(files.map((text, index) => [`${index}/answers.json`, strToU8(text)]))));

/** @param {Page} page @param {string} outcome The words that show when it is over. */
async function timeDrop(page, outcome) {
  const start = performance.now();
  await page.setInputFiles(".intake input", ZIP);
  await page.waitForFunction((outcome) => document.querySelector("main")?.textContent?.includes(outcome), outcome, { polling: 20, timeout: 0 });
  return performance.now() - start;
}

/** @param {Page} page @param {(what: string, figure: string) => void} report */
export async function marking(page, report) {
  const worksheet = homework();
  const files = await page.evaluate(submissions, { worksheet, count: 3000 });
  for (const count of [300, 3000]) {
    const allMarked = `${count.toLocaleString("en")} submissions marked`;
    writeZip(files.slice(0, count));
    await openMarks(page, worksheet);
    report(`Mark ${count} submissions`, `${ms(await timeDrop(page, allMarked))}, ${await heldMemory(page)}`);
    await openMarks(page, worksheet);
    report(`Longest task, marking ${count}`, ms(await longestTask(page, () => timeDrop(page, allMarked))));
  }
  await openMarks(page, worksheet);
  await timeDrop(page, "Cancel");
  await page.waitForTimeout(1000);
  report("Cancel", ms(await page.getByRole("button", { name: "Cancel" }).evaluate(async (button) => {
    const start = performance.now();
    /** @type {HTMLElement} */ (button).click();
    while (document.querySelector("progress")) await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  })));
  for (const [what, past] of Object.entries({ "5,001 files": Array(5001).fill(files[0]), "210 MB unpacked": Array(70).fill(" ".repeat(3e6)) })) {
    writeZip(past);
    await openMarks(page, worksheet);
    report(`Refuse a zip of ${what}`, ms(await timeDrop(page, "the limit")));
  }
}

/** All of the browser's processes together, in MB, with what they share counted once. Only Linux says. */
function browserMemory() {
  const sizes = readdirSync("/proc").map((process) => {
    try {
      const isBrowser = readFileSync(`/proc/${process}/cmdline`, "utf8").includes("chrom");
      return isBrowser ? Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${process}/smaps_rollup`, "utf8"))?.[1] ?? 0) : 0;
    } catch {
      return 0;
    }
  });
  return Math.round(sizes.reduce((sum, size) => sum + size) / 1000);
}

/** Each program differs, or one mark would do for all. @param {Page} page @param {(what: string, figure: string) => void} report */
export async function markingPrograms(page, report) {
  const scenario = { rows: 4, cols: 4, wumpus: [1, 2], gold: [0, 3], pits: [[2, 2]] };
  const worksheet = { version: 2, id: "w", worksheet: "Search", steps: [{ id: "p", scenario, task: "program" }] };
  const source = readFileSync("tests/programs/local.pl", "utf8");
  writeFileSync(ZIP, zipSync(Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`s${index}.pl`, strToU8(`${source}student(${index}).`)]))));
  await openMarks(page, worksheet);
  let most = 0;
  const watch = setInterval(() => existsSync("/proc") && (most = Math.max(most, browserMemory())), 2000);
  const time = await timeDrop(page, "300 submissions marked");
  clearInterval(watch);
  report("Mark 300 programs on 200 caves each", `${ms(time)}, ${most} MB in all: a mean of ${await page.locator(".tasks tbody td").first().innerText()}`.split("\n")[0]);
}

/** @param {Page} page @param {(what: string, figure: string) => void} report */
export async function papers(page, report) {
  await openMarks(page, homework());
  await page.getByRole("button", { name: "Paper", exact: true }).click();
  const start = performance.now();
  const longest = await longestTask(page, async () => {
    await page.getByLabel("How many, or which").fill("500");
    await page.waitForFunction(() => document.querySelector(".printing")?.textContent?.includes("Print 500"), null, { polling: 100, timeout: 0 });
  });
  report("500 papers", `${ms(performance.now() - start)}, longest task ${ms(longest)}`);
}
