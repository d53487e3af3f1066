// A graph of one's own: drawing it, searching it, programming it and setting it.
import { readFileSync } from "node:fs";

import { begin, goTo, lesson, patiently } from "./course.js";
import { centre, expect, program, roads, test } from "./fixtures.js";

const romania = JSON.parse(readFileSync("src/state/romania.json", "utf8"));
const node = (page, name) => page.locator(".chart .node").filter({ has: page.locator(".name", { hasText: new RegExp(`^${name}$`) }) });

async function draw(app, graph = roads) {
  await app.call("load", graph, { mode: "reason" });
  await app.press("Draw");
}

test("search and heuristic give Romania's figures, under each convention", async ({ app }) => {
  expect(await app.call("search", romania, {})).toMatchObject({ cost: 418, order: ["Arad", "Sibiu", "Rimnicu Vilcea", "Fagaras", "Pitesti", "Bucharest"] });
  expect((await app.call("search", romania, { algorithm: "greedy" })).cost).toBe(450);
  expect((await app.call("search", romania, { goal: "generated" })).cost).toBe(450);
  expect(await app.call("heuristic", romania)).toEqual({ admissible: true, consistent: true, witness: null });
  expect(await app.call("search", roads, { algorithm: "depth-first", graph: false })).toMatchObject({ cost: null, loop: expect.arrayContaining(["A", "B"]) });
});

test("a graph is edited by mouse and by keys, lasts through a reload, and is undone", async ({ app, page }) => {
  await draw(app);
  await page.mouse.move(...Object.values(await centre(node(page, "S").locator("rect").first())));
  await page.mouse.down();
  await page.mouse.move(...Object.values(await centre(node(page, "G").locator("rect").first())), { steps: 5 });
  await page.mouse.up();
  await app.field("Cost").fill("3");
  expect((await app.call("current")).edges).toContainEqual(["S", "G", 3]);
  await node(page, "A").press("Enter");
  await app.field("h").fill("40");
  await expect(node(page, "A")).toHaveClass(/too-high/);
  await app.field("Name").fill("");
  await app.field("Name").pressSequentially("Bath");
  await page.reload();
  await expect(node(page, "Bath")).toBeVisible();
  while (await app.button("Undo").isEnabled()) {
    if (JSON.stringify((await app.call("current")).edges) === JSON.stringify(roads.edges)) break;
    await app.press("Undo");
  }
  expect(await app.call("current")).toEqual(roads);
});

test("a bad edge list names its line, and keeps both the text and the graph", async ({ app, page }) => {
  await draw(app);
  await app.field("Edge list").fill("S-A 2\nA-G 4");
  const text = "S-A 2\nA-G -4";
  await app.field("Edge list").fill(text);
  await expect(page.locator(".fault")).toContainText(/line 2/i);
  await app.field("Edge list").blur();
  await expect(app.field("Edge list")).toHaveValue(text);
  expect((await app.call("current")).edges).toEqual([["S", "A", 2], ["A", "G", 4]]);
});

test("a list typed a key at a time keeps its last whole line, and a new node is ready to be named", async ({ app, page }) => {
  await draw(app);
  await app.field("Edge list").fill("");
  await app.field("Edge list").pressSequentially("X-Y 3\nY-Z 4\nZ-");
  await expect(page.locator(".editing .name")).toHaveText(["X", "Y", "Z"]);
  await app.press("Start afresh", "Add a node");
  await expect(app.field("Name")).toBeFocused();
});

test("no label is on another, and Find me one gives a graph on which the searches differ", async ({ app, page }) => {
  const clashes = () => page.locator(".chart text").evaluateAll((labels) => {
    const boxes = labels.map((label) => label.getBoundingClientRect());
    const meet = (one, other) => one.left < other.right - 1 && other.left < one.right - 1 && one.top < other.bottom - 2 && other.top < one.bottom - 2;
    return labels.filter((_, at) => boxes.slice(0, at).some((box) => meet(box, boxes[at]))).map((label) => label.textContent);
  });
  for (const graph of [romania, { ...romania, at: undefined }]) {
    await draw(app, graph);
    expect(await clashes()).toEqual([]);
  }
  await app.press("Find me one");
  await expect(page.getByText("Found one.")).toBeVisible();
  const found = await app.call("current");
  const orders = await Promise.all(["uniform-cost", "greedy", "a-star"].map(async (algorithm) => String((await app.call("search", found, { algorithm })).order)));
  expect([new Set(orders).size, await clashes()]).toEqual([3, []]);
});

test("right searches pass, and a wrong one is shown beside a right run", async ({ app, page }) => {
  for (const [language, name] of [["python", "a-star.py"], ["prolog", "a-star.pl"]]) {
    expect(await app.call("test", roads, { language, source: program(name) })).toMatchObject({ passed: 200, counterexample: null });
  }
  const source = "path(Start, Nodes) :- walk(Start, [Start], Back), reverse(Back, Nodes).\nwalk(N, Seen, Seen) :- goal(N).\nwalk(N, Seen, All) :- edge(N, M, _), \\+ member(M, Seen), walk(M, [M|Seen], All).";
  await app.call("load", roads, { mode: "code", program: { language: "prolog", source } });
  await app.press("Test");
  await expect(page.locator(".runs figcaption")).toHaveText(["Yours", "A right run"], patiently);
  expect(await page.locator(".runs figure").first().locator(".node").count()).toBeLessThanOrEqual(4);
});

test("a path is answered by pressing its nodes", async ({ app, page }) => {
  await app.call("load", { ...lesson("needs"), id: "own", feedback: "at-once" });
  await begin(app, "s1");
  await goTo(page, 1);
  await expect(page.getByText(/Ties go to/)).toBeVisible();
  for (const name of ["A", "G"]) await node(page, name).click();
  await expect(page.locator(".narration")).toContainText("S → A → G");
});
