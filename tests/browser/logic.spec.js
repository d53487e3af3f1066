// Logic as an instructor and a student use it, and `ask`.
import { readFileSync } from "node:fs";

import { cave, drive, expect, figure, test } from "./fixtures.js";

const [two, three] = [[[3, 0], [3, 1]], [[3, 0], [3, 1], [2, 0]]];
const breezes = { ...figure, wumpus: [0, 3], pits: [[2, 1]] };
/** The book's cave after two squares, or after three. */
const inLogic = (view, moves = 1) => ({ mode: "reason", step: 99, logic: { view: { moves, ...view } } });

test("ask gives the book's verdicts and chances, and a refutation that checks", async ({ app }) => {
  expect(await app.call("ask", figure, two, "~P12")).toEqual({ answer: "yes", chance: 1 });
  expect(await app.call("ask", cave, [[0, 0]], "P(0,1) or w10")).toEqual({ answer: "no", chance: 0 });
  const { answer, chance } = await app.call("ask", breezes, three, "P_{2,2}", { method: "resolution" });
  expect([answer, chance]).toEqual(["unknown", expect.closeTo(25 / 29, 12)]);
  for (const sentence of ["W[1,3]", "P[3,1]", "OK[2,2]", "not W44 and (B22 <=> P32 | P23)"]) {
    const { resolution } = await app.call("ask", figure, three, sentence, { method: "resolution" });
    for (const { clause, from } of resolution.filter(({ from }) => from)) {
      const [left, right] = from.map((line) => resolution[line].clause);
      const negated = (literal) => (literal.startsWith("~") ? literal.slice(1) : `~${literal}`);
      const pivot = left.find((literal) => right.includes(negated(literal)));
      expect(new Set(clause)).toEqual(new Set([...left.filter((one) => one !== pivot), ...right.filter((one) => one !== negated(pivot))]));
    }
    expect(resolution.at(-1).clause).toEqual([]);
  }
});

test("ask refuses what it cannot read, and keeps its verdict past a proof's budget", async ({ app }) => {
  await expect(app.call("ask", figure, two, "P12 & & P21")).rejects.toThrow('character 7: a symbol is missing before "&"');
  await expect(app.call("ask", figure, two, "P55")).rejects.toThrow("outside the cave");
  await expect(app.call("ask", figure, two, `${"(".repeat(101)}P12${")".repeat(101)}`)).rejects.toThrow("100 deep");
  await expect(app.call("ask", figure, two, "P12", { method: "magic" })).rejects.toThrow("method");
  const chain = Array.from({ length: 40 }, (_, index) => `P${3 + (index % 6)},${2 + Math.floor(index / 6)}`);
  const large = { ...figure, rows: 8, cols: 8, start: [7, 0] };
  const asked = await app.call("ask", large, [[7, 0]], `(${chain.join("<=>")}) <=> (${chain.toReversed().join("<=>")})`, { method: "resolution" });
  expect(asked).toMatchObject({ answer: "yes", chance: 1, resolution: null, note: expect.stringContaining("budget") });
  expect((await app.call("ask", figure, two, Array(400).fill("P44").join("=>"))).answer).toBe("yes");
});

test("it takes up the position in Watch, and a sentence that is off or told changes what follows", async ({ app, page }) => {
  await app.call("load", figure, { step: 1 });
  await app.press("Logic");
  await expect(page.locator(".premises > li .maths")).toHaveText(["¬P[1,1]", "B[1,1] ⇔ (P[1,2] ∨ P[2,1])", "B[2,1] ⇔ (P[1,1] ∨ P[2,2] ∨ P[3,1])", "¬B[1,1]", "B[2,1]"]);
  await app.press("CNF");
  await expect(page.locator(".conversion dt")).toHaveText(["Eliminate ⇔", "Eliminate ⇒", "Move ¬ inwards", "Distribute ∨ over ∧", "3 clauses"]);
  await app.field("R4").uncheck();
  await expect(page.locator(".conclusions .gone .maths")).toHaveText("¬P[1,2]");
  await app.field("Tell").fill("not P31");
  await app.press("Add");
  await expect(page.locator(".conclusions .new .maths")).toHaveText(["P[2,2]", "¬P[3,1]"]);
  await app.field("Tell").fill("~P22");
  await app.press("Add");
  await expect(app.answer).toContainText("contradicts itself");
  await app.press("Undo", "Undo", "Undo");
  await expect(page.locator(".conclusions :is(.new, .gone)")).toHaveCount(0);
});

test("it says nothing of the start while the agent is still on its way to the position", async ({ app, page }) => {
  await page.evaluate(() => {
    window.titles = new Set();
    new MutationObserver(() => window.titles.add(document.querySelector(".status")?.textContent)).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  const long = { ...figure, rows: 40, cols: 40, start: [39, 0], wumpus: [0, 38], gold: [0, 39], pits: [] };
  await app.call("load", long, inLogic({ question: "~P[2,2]" }, 9));
  await expect(app.answer).toContainText("Entailed");
  expect(await page.evaluate(() => [...window.titles].join())).not.toContain("Unknown");
});

test("a sentence is built by pressing, a symbol and its square light each other, and a mistake is marked", async ({ app, page }) => {
  await app.call("load", figure, inLogic({}));
  await app.square("[2,2]").click();
  await app.press("∨");
  await app.square("[3,1]").click();
  await expect(app.field("Ask")).toHaveValue("P[2,2] ∨ P[3,1]");
  await expect(app.answer).toContainText("Entailed");
  await expect(page.locator(".premises [data-pointed]")).toHaveText("P[3,1]");
  await page.locator(".premises .symbol").first().hover();
  await expect(app.square("[1,1]")).toHaveAttribute("aria-selected", "true");
  await app.field("Ask").fill("P22 | Q31");
  await expect(page.locator("mark")).toHaveText("Q31");
  await expect(app.answer).toContainText("Out of date");
});

test("entered percepts give 31%, with its sums, and those that clash are named", async ({ app, page }) => {
  await app.call("load", figure, inLogic({ question: "P13", pane: "models", weights: true }));
  await app.unfold("Whose percepts");
  await app.press("Enter them");
  for (const square of ["[1,2]", "[1,2]", "[2,1]", "[2,1]"]) await app.square(square).click();
  await expect(app.answer).toContainText("Its chance is 31%");
  await expect(page.locator(".sums")).toContainText("0.2 × (0.04 + 0.16 + 0.16)");
  await expect(page.locator(".model")).toHaveCount(8);
  await app.square("[1,1]").click();
  await expect(app.answer).toContainText(/No cave fits.*a breeze on \[1,1\].*a safe visit to \[1,2\]/);
});

test("a chance in Watch leads to its working", async ({ app, page }) => {
  await app.call("load", breezes, { step: 6, square: [2, 1] });
  await app.press("Work out its chance");
  await expect(page.locator(".sums")).toContainText("= 0.862");
});

test("each proof steps, and is copied, saved and linked", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.call("load", figure, inLogic({ question: "P31", pane: "table" }));
  await expect(page.locator(".pane")).toContainText("7 symbols, 128 rows. The knowledge base is true in 3");
  await app.press("Next percept", "Proofs");
  await expect(page.locator(".numbered .latest")).toContainText("□");
  await app.press("Copy as LaTeX");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(String.raw`$\lnot \mathit{P}_{2,2}$`);
  await app.press("DPLL");
  await expect(page.locator(".ending")).toContainText("there is no model");
  await app.press("Chaining");
  await expect(page.locator(".ending")).toContainText("cannot reach P[3,1]");
  await app.field("Count ¬X as a symbol").check();
  await expect(page.locator(".ending")).toContainText("It reaches P[3,1]");
  await app.press("Words");
  await expect(page.locator(".proof")).toContainText("By modus tollens");
  await app.press("Tree", "Step back");
  await expect(page.locator(".node-box.latest")).toContainText("P[3,1]");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save as SVG")]);
  expect(readFileSync(await download.path(), "utf8")).toContain(">P[3,1]</tspan>");
  await app.press("Share");
  const tab = await context.newPage();
  await tab.goto(await app.field("Link").inputValue());
  await expect(tab.locator(".node-box.latest")).toContainText("P[3,1]");
});

test("in Your turn a wrong resolvent is explained, hints lead on, and the work outlives a reload", async ({ app, page }) => {
  await app.call("load", figure, inLogic({ question: "~P12", pane: "practice" }));
  const pick = (clause) => page.locator(`.numbered .maths`).filter({ hasText: new RegExp(`^${clause.replace(/[[\]]/g, "\\$&")}$`) }).click();
  const give = (text) => app.field("Resolvent").fill(text).then(() => app.press("Check"));
  await pick("B[1,1] ∨ ¬P[1,2]");
  await pick("¬B[1,1]");
  await give("P12");
  await app.press("Hint");
  await expect(page.locator(".foot")).toContainText(/keeps its sign.*disagree about B\[1,1\]/);
  await give("~P12");
  await page.reload();
  await pick("¬P[1,2]");
  await pick("P[1,2]");
  await app.press("□ empty", "Check");
  await expect(page.locator(".ending")).toContainText("entails ¬P[1,2]");
});

test("a link from Play carries the game that its percepts came from", async ({ app, context }) => {
  await app.call("load", cave, { mode: "play" });
  for (const square of ["(0,1)", "(0,2)"]) await app.square(square).click();
  await app.press("Logic", "Share");
  const tab = await context.newPage();
  await tab.goto(await app.field("Link").inputValue());
  await drive(tab).field("Ask").fill("W03 | W12");
  await expect(drive(tab).answer).toContainText("Entailed");
});
