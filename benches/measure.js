// How each figure is taken. The functions that take no `page` run inside it.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

/** @typedef {import("@playwright/test").Page} Page */

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {number} milliseconds */
export const ms = (milliseconds) => `${Number(milliseconds.toPrecision(3))} ms`;

/** @param {Page} page */
export const memory = async (page) => `${Math.round((await page.evaluate(() => window.wasmBytes())) / 1e6)} MB`;

/** @param {Page} page @param {string} name @param {unknown[]} parameters */
export const call = (page, name, ...parameters) =>
  page.evaluate(({ name, parameters }) => window.torchAndArrow[name](...parameters), { name, parameters });

/**
 * The median time of a script API call. The clock is coarse, so each sample is a batch.
 * @param {Page} page @param {number} batch @param {string} name @param {unknown[]} parameters
 */
export async function timeCall(page, batch, name, ...parameters) {
  const samples = await page.evaluate(
    async ({ batch, name, parameters }) => {
      const samples = [];
      while (samples.length < 5) {
        const start = performance.now();
        for (let round = 0; round < batch; round++) await window.torchAndArrow[name](...parameters);
        samples.push((performance.now() - start) / batch);
      }
      return samples;
    },
    { batch, name, parameters },
  );
  return median(samples);
}

/**
 * The CPU time of `goal` in SWI-Prolog, and the last line that it printed.
 * @param {string} program @param {string} goal @param {string[]} others
 */
export function timeProlog(program, goal, ...others) {
  writeFileSync("target/bench.pl", program);
  const timed = `statistics(cputime, A), ${goal}, statistics(cputime, B), T is (B - A) * 1000, nl, print(T)`;
  const lines = execFileSync("swipl", ["-O", "-q", "-g", timed, "-t", "halt", "target/bench.pl", ...others]).toString().split("\n");
  return { time: Number(lines.at(-1)), printed: lines.at(-2) };
}

/**
 * Chromium's own count of the time that the page's thread has been busy: script, style, layout,
 * paint and all.
 * @param {Page} page
 */
export async function busyClock(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
}

/**
 * The busy time that each input causes.
 * @param {Page} page @param {string} selector @param {string[]} values A value, or `key:` and a key.
 */
export async function timeInputs(page, selector, values) {
  const busy = await busyClock(page);
  const times = [];
  for (const value of values) {
    const start = await busy();
    await page.evaluate(
      async ({ selector, value }) => {
        const field = /** @type {HTMLInputElement} */ (document.querySelector(selector));
        // From a timer, so that Chromium counts the handlers as the page's own script.
        await new Promise((sent) =>
          setTimeout(() => {
            const key = { key: value.slice(4), bubbles: true, cancelable: true };
            if (!value.startsWith("key:")) field.value = value;
            sent(field.dispatchEvent(value.startsWith("key:") ? new KeyboardEvent("keydown", key) : new Event("input", key)));
          }),
        );
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      },
      { selector, value },
    );
    times.push((await busy()) - start);
  }
  return times;
}

/** @param {number[]} times */
export const summary = (times) => `median ${ms(median(times))}, worst ${ms(Math.max(...times))}`;

/**
 * Chromium's longest main-thread task during `action`, from its own trace.
 * @param {Page} page @param {() => Promise<unknown>} action
 */
export async function longestTask(page, action) {
  const browser = /** @type {import("@playwright/test").Browser} */ (page.context().browser());
  await browser.startTracing(page, { categories: ["toplevel", "__metadata"] });
  await action();
  await page.waitForFunction(() => !document.querySelector("progress"), null, { polling: 100, timeout: 0 });
  /** @type {{traceEvents: {name: string, tid: number, dur?: number, args: {name?: string}}[]}} */
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  const main = traceEvents.filter((event) => event.args?.name === "CrRendererMain").map((event) => event.tid);
  const threads = main.map((thread) => traceEvents.filter((event) => event.tid === thread && event.name.endsWith("RunTask")));
  // A program's sandbox is a process of its own, whose main thread only unpacks the engine.
  const tasks = threads.reduce((busiest, tasks) => (tasks.length > busiest.length ? tasks : busiest), []);
  return tasks.reduce((longest, event) => Math.max(longest, event.dur ?? 0), 0) / 1000;
}

/** Frames in two seconds, as a rate. */
export async function frameRate() {
  const start = await new Promise(requestAnimationFrame);
  let [frames, now] = [0, start];
  for (; now - start < 2000; frames++) now = await new Promise(requestAnimationFrame);
  return (frames * 1000) / (now - start);
}

/**
 * How the page bears a large text: the time until `done` shows, its longest task, and the memory
 * that its program and its script then hold.
 * @param {Page} page @param {() => Promise<unknown>} feed @param {string} done A selector.
 */
export async function largeText(page, feed, done) {
  let elapsed = 0;
  const longest = await longestTask(page, async () => {
    const start = performance.now();
    await feed();
    await page.getByRole("button", { name: "Clear" }).waitFor();
    await page.waitForSelector(done, { timeout: 0 });
    elapsed = performance.now() - start;
  });
  return `${ms(elapsed)}, longest task ${ms(longest)}, ${await heldMemory(page)}`;
}

/** The wasm memory and the script's heap together. @param {Page} page */
export async function heldMemory(page) {
  const session = await page.context().newCDPSession(page);
  const { totalSize } = await session.send("Runtime.getHeapUsage");
  return `${Math.round((totalSize + (await page.evaluate(() => window.wasmBytes()))) / 1e6)} MB`;
}
