// Search as an instructor and a student use it, and its two calls.
import { readFileSync } from "node:fs";

import { crowd, expect, test, zurg } from "./fixtures.js";

const ALGORITHMS = ["depth-first", "breadth-first", "uniform-cost", "iterative-deepening", "greedy", "a-star", "ida-star"];
const five = { capacity: 3, limit: 8, toys: [1, 1, 4, 4, 4].map((time, index) => ({ name: "ABCDE"[index], time })) };

test("search and heuristic give what they promise, and refuse plainly", async ({ app }) => {
  const costs = (options) => Promise.all(ALGORITHMS.map(async (algorithm) => (await app.call("search", zurg, { algorithm, ...options })).cost));
  expect(await costs({})).toEqual([65, 65, 60, 65, 85, 60, 60]);
  expect(await costs({ graph: false, prune: true })).toEqual(Array(7).fill(60));
  const { schedule, expanded } = await app.call("search", zurg, { algorithm: "a-star", heuristic: "true_cost" });
  expect([(await app.call("check", zurg, JSON.stringify(schedule))).ok, expanded]).toEqual([true, 5]);
  expect(await app.call("search", { ...zurg, limit: 59 }, { algorithm: "greedy", prune: true })).toMatchObject({ cost: null, schedule: null });
  expect(await app.call("heuristic", zurg, "max(left)")).toEqual({ admissible: true, consistent: true, witness: null });
  expect((await app.call("heuristic", zurg, "sum(left)")).witness).toEqual({ left: ["Buzz", "Woody"], torch: "left", h: 15, trueCost: 10 });
  expect(await app.call("heuristic", zurg, "if count(left) == 4 then 60 else 0")).toMatchObject({ admissible: true, consistent: false, witness: { from: { h: 60 }, to: { h: 0 } } });
  await expect(app.call("heuristic", zurg, "1 / count(left)")).rejects.toThrow("divides by zero");
  await expect(app.call("heuristic", crowd(13), "0")).rejects.toThrow("at most 12 toys");
  await expect(app.call("search", crowd(9), { algorithm: "breadth-first", graph: false })).rejects.toThrow("past its budget");
});

/** What the table, the drawing and the narration each say, and whether any edge is behind a box. */
function look() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const drawn = (node) => `${node.dataset.state} ${node.querySelector(".figures").textContent.match(/[\d.]+/g)}`;
  const rows = all(".listing tbody tr").map(({ cells: [state, ...figures] }) => `${state.textContent} ${figures.map((cell) => cell.textContent)}`);
  const boxes = all(".node").map((node) => [node.transform.baseVal[0].matrix, node.firstElementChild.width.baseVal.value]);
  const isInABox = ({ x, y }) => boxes.some(([{ e, f }, width]) => x > e + 1 && x < e + width - 1 && y > f + 1 && y < f + 45);
  const measure = (edge, length = edge.getTotalLength()) => Array.from({ length: Math.min(60, length) }, (_, index) => edge.getPointAtLength((index * length) / 60)).map(({ x, y }) => ({ x, y }));
  // Measuring a path is slow, and most stay where they are from one step to the next.
  const points = (edge) => ((window.measured ??= {})[edge.getAttribute("d")] ??= measure(edge));
  return {
    rows,
    count: Number(/Frontier: (\d+)/.exec(document.querySelector(".panel").textContent)[1]),
    frontier: all(".node.frontier").map(drawn),
    states: all(".node.frontier").map((node) => node.dataset.state),
    current: all(".node.current").map(drawn),
    told: document.querySelector(".status .answer").textContent,
    isHidden: all(".edge").flatMap(points).some(isInABox),
  };
}

for (const [name, bridge] of Object.entries({ 2: zurg, 3: five })) {
  test(`at capacity ${name} the table, the drawing and the narration agree at every step`, async ({ app, page }) => {
    for (const algorithm of ALGORITHMS) {
      for (const pane of ["tree", "graph"]) {
        await app.call("load", bridge, { mode: "reason", algorithm, searching: { pane } });
        await page.locator(".node").first().waitFor();
        const steps = Number(await page.getByRole("slider").getAttribute("max"));
        expect(steps).toBeGreaterThan(2);
        for (let step = 1; step <= steps; step++) {
          await page.getByRole("slider").evaluate((slider, value) => Object.assign(slider, { value }).dispatchEvent(new Event("input")), step);
          const { rows, count, frontier, states, current, told, isHidden } = await page.evaluate(look);
          const where = `${algorithm}, ${pane}, step ${step}`;
          expect(isHidden, where).toBe(false);
          const isWhole = rows.length === count;
          if (pane === "tree" && isWhole) expect(frontier.toSorted(), where).toEqual(rows.toSorted());
          if (pane === "graph" && isWhole) expect(new Set(states), where).toEqual(new Set(rows.map((row) => row.split(" ")[0])));
          const taken = /\[(.*?)\] \((.*?)\)/.exec(told);
          if (taken) expect(current, where).toEqual([`${taken[1]} ${taken[2].match(/[\d.]+/g)}`]);
          else expect(told, where).toMatch(/reaches the goal|starts again/);
        }
      }
    }
  });
}

test("a link opens depth-first as a tree search that prunes", async ({ app, page }) => {
  await app.call("load", zurg, { mode: "reason", algorithm: "depth-first", graph: false, prune: true, step: 999 });
  await expect(app.button("Search")).toHaveAttribute("aria-pressed", "true");
  await expect(app.field("Graph search")).not.toBeChecked();
  await expect(app.answer).toContainText("12 nodes expanded");
  await expect(page.locator(".listing thead")).not.toContainText(/\bh\b/);
});

test("the table of seven keeps the outcome back while a search is stepped", async ({ app, page }) => {
  await app.press("Examples");
  await page.getByRole("button", { name: /Fewest crossings/ }).click();
  await app.press("Step forward", "All seven");
  await expect(page.locator(".seven")).toHaveCount(0);
  await app.press("Finish the search");
  await expect(page.getByRole("row", { name: /Breadth-first/ })).toContainText(/9\s\(late\)no$/);
  await expect(page.getByRole("row", { name: /^A\*/ })).toContainText(/8yes$/);
});

test("a heuristic is judged as it is typed, and a puzzle that breaks it is offered", async ({ app, page }) => {
  await app.press("Search", "Heuristic");
  await app.field("h =").fill("5 * count(left)");
  await expect(app.answer).toContainText("Admissible and consistent");
  await app.field("h =").fill("5 * cont(left)");
  await expect(page.locator("mark")).toHaveText("cont");
  await expect(app.answer).toContainText("Out of date");
  await app.press("Too high: each crosses alone");
  await expect(page.locator(".finding.fails").first()).toContainText("h is 15, but the goal can be reached in 10");
  await app.press("Open that puzzle");
  await expect(app.answer).toContainText("loses the optimum");
});

test("a wrong prediction is explained, either side of a tie is right, and a link keeps it", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.call("load", zurg, { mode: "reason", algorithm: "uniform-cost", step: 3, searching: { predicts: true } });
  const press = (state) => page.locator(`.node.frontier[data-state="${state.replaceAll(" ", "\u00a0")}"]`).click();
  await press("W R | B H •");
  await expect(app.answer).toContainText("That one has g 25, and another has 20");
  await press("B H | W R •");
  await expect(app.answer).toContainText("It tied with 2 others");
  await app.press("Copy as text");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/\n4 +\[B H \| W R •\] \(g 20\)/);
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save as SVG")]);
  expect(readFileSync(await download.path(), "utf8")).toContain("node current");
  await app.press("Share");
  const tab = await context.newPage();
  await tab.goto(await app.field("Link").inputValue());
  await expect(tab.locator(".node.current")).toHaveAttribute("data-state", "B H | W R •".replaceAll(" ", "\u00a0"));
});

test("past six toys there are figures, and past twelve a plain word", async ({ app, page }) => {
  await app.call("load", crowd(8), { mode: "reason" });
  await expect(page.locator(".seven tbody tr")).toHaveCount(7);
  await app.call("load", crowd(13), { mode: "reason" });
  await expect(app.answer).toContainText("up to 12 toys");
});
