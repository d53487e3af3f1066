// How quickly Logic and Search answer.
import { call, longestTask, median, ms, summary, timeCall, timeInputs } from "./measure.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(what: string, figure: string) => void} Report */
/** @typedef {{rows: number, cols: number, start: number[], wumpus: number[], pits: number[][]}} Cave */

/** The squares that can be reached from the start without a hazard, the nearest first. @param {Cave} cave */
function reachable({ rows, cols, start, wumpus, pits }) {
  const [squares, seen] = [[start], new Set([start, wumpus, ...pits].map(String))];
  for (const [row, col] of squares) {
    for (const next of [[row - 1, col], [row, col - 1], [row, col + 1], [row + 1, col]]) {
      if (next[0] >= 0 && next[0] < rows && next[1] >= 0 && next[1] < cols && !seen.has(String(next))) squares.push(next);
      seen.add(String(next));
    }
  }
  return squares;
}

/**
 * Asks of squares all over a cave in which half of what can be reached has been visited.
 * @param {Page} page @param {number} side @param {number} seed @param {object} options
 */
async function timeQuestions(page, side, seed, options) {
  const cave = /** @type {Cave} */ (await call(page, "generate", { rules: "textbook", rows: side, cols: side, pitChance: 0.1, kind: "any", seed }));
  const all = reachable(cave);
  const visited = all.slice(0, Math.ceil(all.length / 2));
  const asked = [...all.slice(visited.length, visited.length + 3), cave.wumpus, ...cave.pits.slice(-1)];
  const sentences = asked.flatMap(([row, col]) => ["OK", "P", "~W"].map((letter) => `${letter}[${col + 1},${side - row}]`));
  return page.evaluate(async ({ cave, visited, sentences, options }) => {
    const times = [];
    for (const sentence of sentences) {
      const start = performance.now();
      await window.torchAndArrow.ask(cave, visited, sentence, options);
      times.push(performance.now() - start);
    }
    return times;
  }, { cave, visited, sentences, options });
}

/** @param {Page} page @param {Report} report */
export async function logic(page, report) {
  for (const [side, caves, method] of /** @type {const} */ ([[8, 30, "resolution"], [64, 5, undefined], [64, 5, "resolution"]])) {
    const times = [];
    for (let seed = 0; seed < caves; seed++) times.push(...(await timeQuestions(page, side, seed, { method })));
    report(`Ask about a square, ${side} x ${side}${method ? ", with its refutation" : ""}`, `${summary(times)}, of ${times.length}`);
  }
  const large = await call(page, "generate", { rules: "textbook", rows: 64, cols: 64, pitChance: 0.02, kind: "safe", seed: 1 });
  for (const pane of ["knowledge", "models", "resolution"]) {
    await call(page, "load", large, { mode: "reason", logic: { view: { moves: 1e9, pane } } });
    const ask = () => timeInputs(page, ".ask input", ["P[30,30]", "OK[9,9]", "~W[60,2]", "B[40,41] => P[40,40]"]);
    report(`Longest task, asking in ${pane}, 64 x 64`, ms(await longestTask(page, ask)));
  }
}

/** @param {Page} page @param {Report} report */
export async function search(page, report) {
  for (const [count, capacity] of [[8, 2], [8, 3], [12, 2], [12, 3]]) {
    const bridge = { capacity, toys: Array.from({ length: count }, (_, index) => ({ name: `t${index}`, time: 1 + ((index * 37) % 100) })) };
    const size = `${count} toys, capacity ${capacity}`;
    report(`Judge a heuristic, ${size}`, ms(await timeCall(page, 1, "heuristic", bridge, "groups(left) + returns * min(all)")));
    report(`A*, ${size}`, ms(await timeCall(page, 1, "search", bridge, { algorithm: "a-star" })));
    const fill = () => page.evaluate(async (bridge) => {
      const start = performance.now();
      await window.torchAndArrow.load(bridge, { mode: "reason", searching: { pane: "table" } });
      while (!document.querySelector(".seven")) await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    }, bridge);
    const times = [];
    while (times.length < 5) times.push(await call(page, "load", bridge, {}).then(fill));
    report(`The table of seven, ${size}`, `${ms(median(times))}; ${await page.locator(".seven td", { hasText: "too many" }).count()} past budget`);
    await call(page, "load", bridge, { mode: "reason", searching: { pane: "heuristic" } });
    const type = () => timeInputs(page, ".ask input", ["max(left)", "sum(left) / 3", "groups(left)"]);
    report(`Longest task, typing heuristics, ${size}`, ms(await longestTask(page, type)));
  }
}

/** A ring with chords, laid out by the page. @param {Page} page @param {Report} report */
export async function graph(page, report) {
  const edges = Array.from({ length: 45 }, (_, index) => [`N${index % 30}`, `N${(index + (index < 30 ? 1 : 7)) % 30}`, 1 + ((index * 37) % 20)]);
  const list = (/** @type {number} */ extra) => ["start: N0", "goal: N15", ...edges.map(([from, to, cost]) => `${from}-${to} ${cost}`), `N3-N${extra} 4`].join("\n");
  await call(page, "load", { puzzle: "graph", start: "N0", goals: ["N15"], edges }, { searching: { pane: "graph" } });
  await page.locator(".editing .cost").first().click();
  const costs = Array.from({ length: 40 }, (_, index) => String(index + 1));
  report("Edit a cost, 30 nodes", summary(await timeInputs(page, ".inspector input", costs)));
  const lists = Array.from({ length: 20 }, (_, index) => list(index + 10));
  report("Move an edge, which lays 30 nodes out again", summary(await timeInputs(page, "textarea[aria-label='Edge list']", lists)));
}

/** Seeded clauses of three literals, near the ratio at which they are hardest. @param {Page} page @param {Report} report */
export async function sentences(page, report) {
  let state = 1;
  const below = (/** @type {number} */ bound) => (state = (state * 48_271) % 2_147_483_647) % bound;
  const clause = () => Array.from({ length: 3 }, () => `${below(2) ? "~" : ""}x${below(50)}`).join(" | ");
  const [verdicts, counts] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let base = 0; base < 41; base++) {
    const told = { puzzle: "sentences", tell: Array.from({ length: 200 }, clause) };
    verdicts.push(await timeCall(page, 1, "solve", told));
    counts.push(await timeCall(page, 1, "ask", told, null, "x0"));
  }
  report("Read 200 clauses over 50 symbols, and say whether they can hold", summary(verdicts));
  report("Ask of them, with both counts of models", summary(counts));
}
