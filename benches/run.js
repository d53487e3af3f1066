// Benchmarks of the release build in Chromium, with their baselines. scripts/bench runs this.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

import { chromium } from "@playwright/test";

import { downloadBytes, launchOptions, watchMemory } from "../scripts/lib/browser.js";
import { serve } from "../scripts/lib/server.js";
import { commandMark, commandTest } from "./command.js";
import { range, screens, storeWorksheets, timeKeystroke } from "./keystrokes.js";
import { marking, markingPrograms, papers } from "./marking.js";
import { busyClock, call, frameRate, largeText, longestTask, median, memory, ms, summary, timeCall, timeInputs, timeProlog } from "./measure.js";
import { programs } from "./programs.js";
import { slowStart } from "./start.js";
import { graph, logic, search, sentences } from "./working.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @param {number[]} times @param {number} capacity @param {number} [limit] */
const bridge = (times, capacity, limit) => ({ capacity, limit, toys: times.map((time, index) => ({ name: `t${index}`, time })) });

/** @param {number} count @param {number} most */
function spread(count, most) {
  let state = 153844704;
  return Array.from({ length: count }, () => 1 + ((state = (state * 48271) % 2147483647) % most));
}

/** A cave with scattered pits whose gold is in a pit, so that every other square is visited. @param {number} side */
function openCave(side, rules = "exercise") {
  const spots = [...Array(side).keys()].filter((index) => index % 5 === 3 && index < side - 3);
  const pits = spots.flatMap((row) => spots.map((col) => [row, col]));
  return { rules, rows: side, cols: side, start: [0, 0], wumpus: [5, 5], gold: pits[0], pits };
}

/** @param {number} count @param {(index: number) => unknown} value */
const series = (count, value) => Array.from({ length: count }, (_, index) => String(value(index)));

/** The benchmarks of what the first release cannot do. */
const UNRELEASED = ["reading", "programs", "logic", "search", "graph", "sentences", "marking", "class", "papers"];

/** Each row's figures so far: this build's, and then the first release's. @type {Map<string, string[]>} */
const rows = new Map();

/** @param {string} what @param {string} figure */
const report = (what, figure) => rows.set(what, [...(rows.get(what) ?? []), figure]);

/** @param {Page} page @param {string} name */
const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

/** @param {Page} page @param {number[]} size @param {number} caves */
async function tournament(page, [rows, cols], caves) {
  await call(page, "load", await call(page, "generate", { rules: "textbook", rows, cols, kind: "any", seed: 0 }), { mode: "compare", tournament: true });
  await page.getByLabel("Caves", { exact: true }).fill(String(caves));
  // The page draws its first seed at random; this makes it 0.
  await page.evaluate(() => Object.assign(crypto, { getRandomValues: (/** @type {Uint8Array} */ bytes) => bytes.fill(0) }));
  const start = performance.now();
  await press(page, "Run the tournament");
  await page.waitForFunction(() => document.querySelector(".standings") && !document.querySelector("progress"), null, { polling: 20, timeout: 0 });
  return performance.now() - start;
}

/** @type {Record<string, (page: Page) => Promise<void>>} */
const benchmarks = {
  async size(page) {
    const { first, later } = downloadBytes(page.url().includes("/released/") ? "target/released/dist/" : "dist/");
    report("First load, gzipped", `${first} bytes, and ${later} fetched ahead`);
  },

  async counting(page) {
    const eight = bridge([5, 10, 20, 25, 30, 35, 40, 45], 2, 190);
    const ours = await timeCall(page, 50, "count", eight);
    const prolog = timeProlog(String(await call(page, "export", eight, "prolog")), "aggregate_all(count, moves(_), N), print(N)");
    report(`Count 8 toys (${await call(page, "count", eight)}; Prolog ${prolog.printed})`, `${ms(ours)}, against ${ms(prolog.time)}: ${Math.round(prolog.time / ours)} times`);
    const twelve = [1, 100, 99, 2, 97, 3, 50, 98, 5, 96, 7, 95];
    report("Count 12 toys, capacity 3, no limit", `${ms(await timeCall(page, 1, "count", bridge(twelve, 3)))}, ${await memory(page)}`);
    const { fastest } = /** @type {{fastest: number}} */ (await call(page, "solve", bridge(spread(16, 100), 2)));
    report("Count 16 toys at the optimum", ms(await timeCall(page, 1, "count", bridge(spread(16, 100), 2, fastest))));
  },

  async crowd(page) {
    const times = spread(10_000, 1e9);
    for (const capacity of [2, 3, 4, 10, 100, 5000]) {
      const ours = await timeCall(page, 1, "solve", bridge(times, capacity));
      const [total, native] = execFileSync("target/recurrence", { input: [capacity, ...times].join(" ") }).toString().split(" ");
      const { exact } = /** @type {{exact: string}} */ (await call(page, "solve", bridge(times, capacity)));
      if (exact !== total) throw new Error(`the baseline gives ${total}, and we give ${exact}`);
      report(`10,000 toys, capacity ${capacity}`, `${ms(ours)}, ${await memory(page)}; native ${ms(Number(native))}`);
    }
  },

  async runs(page) {
    for (const [rules, agent] of [["exercise", "local"], ["exercise", "logic"], ["textbook", "local"], ["textbook", "logic"]]) {
      const figures = [];
      for (const side of [20, 64]) {
        const cave = openCave(side, rules);
        const { actions } = /** @type {{actions: unknown[]}} */ (await call(page, "solve", cave, { agent }));
        const time = await timeCall(page, 10, "solve", cave, { agent });
        figures.push(`${side}: ${ms(time)}, ${actions.length} actions, ${((1000 * time) / (side * side - cave.pits.length)).toFixed(1)} µs a square`);
      }
      report(`${agent}, ${rules} rules`, figures.join("; "));
    }
    const ours = await timeCall(page, 20, "solve", openCave(32), { agent: "local" });
    const prolog = timeProlog(String(await call(page, "export", openCave(32), "prolog")), "ignore(search(32, _))", "benches/baselines/search.pl");
    report("local at 32 x 32", `${ms(ours)}, against ${ms(prolog.time)}: ${Math.round(prolog.time / ours)} times`);
  },

  async edits(page) {
    for (const side of [16, 64]) {
      await call(page, "load", openCave(side), { agent: "logic", odds: true, step: side * 8 });
      const scrub = () => timeInputs(page, "input[type=range]", series(40, (index) => Math.floor((index * side * side) / 45)));
      const paint = () => timeInputs(page, "[role=grid]", series(40, () => "key:p"));
      report(`Scrub with odds, ${side} x ${side}`, summary(await scrub()));
      await page.getByRole("grid").click({ force: true });
      report(`Paint a pit with odds, ${side} x ${side}`, summary(await paint()));
      report(`Longest task, both, ${side} x ${side}`, `${ms(await longestTask(page, () => scrub().then(paint)))}, ${await memory(page)}`);
    }
  },

  async tasks(page) {
    for (const [toys, most, capacity] of [[12, 100, 3], [20, 100, 2], [10_000, 1e9, 3]]) {
      await call(page, "load", bridge(spread(toys, most), capacity), {});
      const edit = () => timeInputs(page, ".toys input.number", series(5, (index) => index + 1));
      report(`Longest task, editing ${toys} toys`, `${ms(await longestTask(page, edit))}, ${await memory(page)}`);
    }
    report("Longest task, tournament of 100,000", ms(await longestTask(page, () => tournament(page, [4, 4], 100_000))));
  },

  async reading(page) {
    /** @type {[string, string, string][]} Each form, the line that fills it, and how it ends. */
    const files = [
      ["comments", "# remark\n", "Buzz 5"],
      ["Prolog", "pit(2,2).\n", "wumpus(1,3). gold(2,3)."],
      ["pit lines", "pit 2 2\n", "wumpus 1 3\ngold 2 3"],
      ["single digits", "1\n", ""],
      ["one line", "Buzz 5 ", ""],
    ];
    for (const [form, line, ending] of files) {
      await press(page, "Open");
      writeFileSync("target/large.txt", line.repeat(4.19e6 / line.length) + ending);
      const feed = () => page.setInputFiles("[type=file]", "target/large.txt");
      report(`Open 4 MB of ${form}`, await largeText(page, feed, ".preview, dialog .fault"));
      await press(page, "Clear");
      await page.keyboard.press("Escape");
    }
    /** @type {[string, object, string][]} */
    const answers = [
      ["moves", bridge(spread(4, 50), 2), "t0 and t1 cross, taking some time\n"],
      ["actions", openCave(8, "textbook"), "left\n"],
      ["log lines", openCave(8, "exercise"), "% thinking\n"],
    ];
    for (const [form, scenario, line] of answers) {
      await call(page, "load", scenario, { mode: "check" });
      const clipboard = await page.evaluateHandle((line) => {
        const clipboard = new DataTransfer();
        clipboard.setData("text/plain", line.repeat(4.19e6 / line.length));
        return clipboard;
      }, line);
      const feed = () => page.getByLabel("Your answer").evaluate((box, clipboardData) => {
        box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
      }, clipboard);
      report(`Check 4 MB of ${form}`, await largeText(page, feed, ".answer.bad, .answer.warning"));
      await press(page, "Clear");
    }
  },

  programs: (page) => programs(page, report),
  logic: (page) => logic(page, report),
  search: (page) => search(page, report),
  graph: (page) => graph(page, report),
  sentences: (page) => sentences(page, report),
  marking: (page) => marking(page, report),
  class: (page) => markingPrograms(page, report),
  papers: (page) => papers(page, report),

  async frames(page) {
    for (const [name, scenario] of Object.entries({ "8 toys": bridge(spread(8, 50), 2), "16 x 16": openCave(16, "textbook") })) {
      await call(page, "load", scenario, { autoplay: true, odds: true });
      report(`Frames a second, ${name}`, (await page.evaluate(frameRate)).toFixed(1));
    }
    await press(page, "Pause");
    await page.waitForTimeout(1000);
    const scripted = await busyClock(page);
    const before = await scripted();
    await page.waitForTimeout(3000);
    report("Busy time in 3 idle seconds", ms((await scripted()) - before));
  },

  async games(page) {
    report("10,000 caves of 4 x 4, all three agents", ms(await tournament(page, [4, 4], 10_000)));
  },

  async scores(page) {
    for (const size of [[4, 4], [5, 5], [6, 6], [5, 8], [8, 8]]) {
      await tournament(page, size, 100_000);
      const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as CSV")]);
      const caves = readFileSync(await download.path(), "utf8").trim().split("\r\n").slice(1).map((row) => row.split(","));
      const mean = (/** @type {(row: string[]) => number} */ value) => caves.reduce((sum, row) => sum + value(row), 0) / caves.length;
      const gain = (/** @type {string[]} */ row) => Number(row[10]) - Number(row[8]);
      const margin = 1.96 * Math.sqrt((mean((row) => gain(row) ** 2) - mean(gain) ** 2) / caves.length);
      const agent = (/** @type {number} */ column) => {
        const [gold, dead] = ["gold", "dead"].map((outcome) => mean((row) => Number(row[column - 1] === outcome)));
        return `${mean((row) => Number(row[column])).toFixed(1)} (${(1000 * (gold - dead)).toFixed(1)} free, ${(100 * dead).toFixed(2)}% dead)`;
      };
      report(`Scores, ${size.join(" x ")}`, `local ${agent(6)}, logic ${agent(8)}, gambler ${agent(10)}, gain ${mean(gain).toFixed(2)} ± ${margin.toFixed(2)}`);
    }
  },
};

const server = await serve();
const browser = await chromium.launch(launchOptions);

/** A fresh page of this build, the first release or the last. @param {"bench" | "released" | "latest"} site */
async function open(site) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(watchMemory);
  await page.goto(`${server.origin}/${site}/dist/`);
  await page.waitForSelector(".app:not(.early)");
  return page;
}

/** The two builds take turns on fresh pages, so that a busy machine slows both alike. */
async function typing() {
  for (const toys of [4, 8]) {
    /** @type {{bench: number[], released: number[]}} */
    const times = { bench: [], released: [] };
    for (let round = 0; round < 5; round++) {
      for (const site of /** @type {const} */ (["bench", "released"])) {
        const page = await open(site);
        await call(page, "load", bridge(spread(toys, 50), 2, 200), {});
        times[site].push(...(await timeInputs(page, ".toys input.number", series(40, (index) => index + 1))));
        await page.close();
      }
    }
    const ratio = median(times.bench) / median(times.released);
    report(`Edit a time, ${toys} toys`, `${summary(times.bench)}: ${ratio.toFixed(2)} of the release's`);
    report(`Edit a time, ${toys} toys`, summary(times.released));
  }
}

/** Against the last release, since the first stored nothing. The two take turns here too. */
async function keystrokes() {
  const times = Object.keys(screens).map((screen) => ({ screen, bench: /** @type {number[]} */ ([]), latest: /** @type {number[]} */ ([]) }));
  for (let round = 0; round < 3; round++) {
    for (const site of /** @type {const} */ (["bench", "latest"])) {
      const page = await open(site);
      await storeWorksheets(page);
      for (const row of times) row[site].push(await timeKeystroke(page, row.screen));
      await page.close();
    }
  }
  for (const { screen, bench, latest } of times) report(`A key in ${screen}`, `${range(bench)}, against ${range(latest)} in the last release`);
}

/** Those that open their own pages, or none. @type {Record<string, () => Promise<void> | void>} */
const duels = { start: () => slowStart(browser, report), typing, keystrokes, "command-test": () => commandTest(report), "command-mark": () => commandMark(report) };

console.log(`Chromium ${browser.version()}\n\n| Benchmark | This build | First release |\n|---|---|---|`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys({ ...duels, ...benchmarks })) {
  await duels[name]?.();
  /** @type {("bench" | "released")[]} */
  const sites = name in duels ? [] : UNRELEASED.includes(name) ? ["bench"] : ["bench", "released"];
  for (const site of sites) {
    const page = await open(site);
    await benchmarks[name](page);
    await page.close();
  }
  for (const [what, figures] of rows) console.log(`| ${what} | ${figures.join(" | ")} |`);
  rows.clear();
}
await browser.close();
server.close();
