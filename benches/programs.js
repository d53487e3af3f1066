// How quickly Code answers, beside native SWI-Prolog on the same caves.
import { readFileSync } from "node:fs";

import { call, longestTask, median, ms, timeCall, timeProlog } from "./measure.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{language: string, source: string}} Program */

const CAVE = { rows: 4, cols: 4, wumpus: [1, 2], gold: [0, 3], pits: [[2, 2]] };
const TEXTBOOK = { ...CAVE, rules: "textbook" };

/** @param {string} name @returns {Program} */
const program = (name) => ({ language: name.endsWith(".py") ? "python" : "prolog", source: readFileSync(`tests/programs/${name}`, "utf8") });

/**
 * The time from a press until the headline matches, taken inside the page.
 * @param {Page} page @param {string} name @param {string} pattern
 */
function timePress(page, name, pattern) {
  return page.getByRole("button", { name, exact: true }).evaluate(async (button, pattern) => {
    const start = performance.now();
    /** @type {HTMLElement} */ (button).click();
    do await new Promise((resolve) => setTimeout(resolve, 2));
    while (!new RegExp(pattern).test(document.querySelector(".status")?.textContent ?? ""));
    return performance.now() - start;
  }, pattern);
}

/** A page that has fetched no engine. @param {Page} page @param {object} scenario @param {Program} program */
async function openFresh(page, scenario, program) {
  await page.reload();
  await page.waitForSelector(".app:not(.early)");
  await call(page, "load", scenario, { mode: "code", program });
  await page.waitForSelector(".cm-line");
}

/** Tests follow one another with no pause, so each includes starting its engine. @param {Page} page @param {Program} program @param {(what: string, figure: string) => void} report */
async function besideNative(page, program, report) {
  await openFresh(page, CAVE, program);
  // The browser compiles an engine fully only once it has been busy.
  await timeCall(page, 1, "test", CAVE, program);
  const turns = [];
  while (turns.length < 5) {
    const ours = await timeCall(page, 1, "test", CAVE, program);
    await page.waitForTimeout(500);
    turns.push({ ours, native: timeProlog(program.source, "explore_all", "benches/baselines/grid.pl", "tests/cases/test-caves.pl").time });
  }
  const [ours, native] = [median(turns.map((turn) => turn.ours)), median(turns.map((turn) => turn.native))];
  report("200 caves, from one test to the next", `${ms(ours)}, against ${ms(native)} in native SWI-Prolog: ${(ours / native).toFixed(1)} times`);
}

/** @param {Page} page @param {(what: string, figure: string) => void} report */
export async function programs(page, report) {
  const local = program("local.pl");
  for (const [name, scenario] of Object.entries({ "local.pl": CAVE, "careful.py": TEXTBOOK })) {
    await openFresh(page, scenario, program(name));
    report(`First answer, ${name}`, ms(await timePress(page, "Run", "^Right")));
    await page.waitForTimeout(6000);
    report(`The next, ${name}`, ms(await timePress(page, "Run", "^Right")));
    await openFresh(page, scenario, program(name));
    await page.getByLabel("Your program").focus();
    await page.waitForTimeout(6000);
    report(`First answer after 6 s in the editor, ${name}`, ms(await timePress(page, "Run", "^Right")));
    await page.waitForTimeout(6000);
    report(`200 caves after a Run, ${name}`, ms(await timePress(page, "Test", "passes 200 of")));
    await openFresh(page, scenario, program(name));
    report(`200 caves on a fresh page, ${name}`, ms(await timePress(page, "Test", "passes 200 of")));
    await openFresh(page, scenario, program(name));
    const both = () => timePress(page, "Run", "^Right").then(() => timePress(page, "Test", "passes 200 of"));
    report(`Longest task, Run and Test, ${name}`, ms(await longestTask(page, both)));
  }
  await besideNative(page, local, report);

  const loops = { "with no arrow left": "explore(_, _, _, spent, _) :- repeat, fail.", "wherever it should give up": "explore(_, _, _, _, _) :- l.\nl :- l." };
  for (const [where, clause] of Object.entries(loops)) {
    await openFresh(page, CAVE, { ...local, source: local.source.replace("\nlook(N, Square", `${clause}\nlook(N, Square`) });
    const time = await timePress(page, "Test", "passes \\d+ of");
    report(`A report on a program that loops ${where}`, `${ms(time)}: ${await page.locator(".status strong").textContent()}`);
  }

  await openFresh(page, CAVE, { ...local, source: "search(N, S) :- search(N, S)." });
  await timePress(page, "Run", "^Running");
  await page.waitForTimeout(2000);
  report("Stop", ms(await timePress(page, "Stop", "^(?!Running)")));
}
