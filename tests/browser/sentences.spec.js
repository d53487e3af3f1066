// Logic on sentences of one's own, and an instructor's own questions.
import { readFileSync } from "node:fs";

import { atDesk, begin, download, drop, file, goTo } from "./course.js";
import { expect, test, zurg } from "./fixtures.js";

const week = JSON.parse(readFileSync("tests/cases/worksheet-2-sentences.json", "utf8"));
const told = (...tell) => ({ version: 1, puzzle: "sentences", tell });

test("ask counts models over every symbol, proves, and refuses at a character", async ({ app }) => {
  const rain = told("Rain => Wet", "Rain");
  expect(await app.call("ask", rain, null, "Wet & Cold")).toEqual({ answer: "unknown", models: "2", holding: "1" });
  expect((await app.call("ask", rain, null, "Wet", { method: "resolution" })).resolution.at(-1).clause).toEqual([]);
  expect(await app.call("ask", told("A", "-A"), null, "B")).toEqual({ answer: "yes", models: "0", holding: "0" });
  await expect(app.call("ask", told("A", "A &"), null, "A")).rejects.toThrow("tell[1], character 4");
  await expect(app.call("run", rain, { language: "prolog", source: "a." })).rejects.toThrow("not on sentences");
  expect((await app.call("parse", "Rain => Wet\r\nRain\r\n")).scenario).toEqual(rain);
});

test("typed a key at a time, a clash is named, a fault is marked, and both outlast a reload", async ({ app, page }) => {
  await app.press("Cave", "Logic", "Logic on sentences of your own");
  await app.field("Sentences").pressSequentially("A => B\nC\nA\nB => D\n~B");
  await expect(app.answer).toContainText("R1, R3 and R5 cannot all be true");
  await app.field("Sentences").pressSequentially(" & & E");
  await page.reload();
  await expect(page.locator(".telling mark")).toHaveText("&");
  await expect(page.locator(".telling .fault")).toContainText("Line 5, character 6");
  await expect(app.field("Sentences")).toHaveValue("A => B\nC\nA\nB => D\n~B & & E");
  await app.press("Undo");
  await app.field("R5").uncheck();
  await app.field("Ask").fill("E => ~D");
  await expect(app.answer).toContainText("A counter-model: A, B, C, D and E are true. By itself, the question is satisfiable");
  await expect(page.locator(".lamps tr:has(td)")).toHaveText(["TTTTF", "TTTTT"]);
});

test("each example shows what it says", async ({ app, page }) => {
  await app.press("Cave");
  const open = async (title) => {
    await app.press("Examples");
    await page.getByRole("button", { name: title }).click();
    await expect(app.answer).toContainText("Entailed.");
  };
  await open("The unicorn");
  await expect(page.locator(".conclusions button")).toHaveText(["Horned", "Magical"]);
  await open("Knights and knaves");
  await expect(page.locator(".lamps tr:has(td)")).toHaveText(["TFF"]);
  await open("Will the bread rise?");
  await expect(page.locator(".subgoals .failed .maths")).toHaveText(["Yeast, Warm", "Oven"]);
  await expect(page.locator(".subgoals .proved")).toHaveCount(1);
  await open("A wrong guess");
  await expect(page.locator(".numbered")).toContainText("backtrack");
});

test("a hard verdict shows progress and can be stopped", async ({ app }) => {
  const range = (count) => [...Array(count).keys()];
  const pigeons = range(13).map((pigeon) => range(12).map((hole) => `p${pigeon}_${hole}`).join("|"));
  const holes = range(12).map((hole) => range(13).flatMap((one) => range(one).map((other) => `(~p${one}_${hole}|~p${other}_${hole})`)).join("&"));
  await app.call("load", told(...pigeons, ...holes));
  await app.press("Stop");
  await expect(app.answer).toContainText("Stopped.");
});

test("mathematics is drawn, and dollars that are not mathematics stay", async ({ app, page }) => {
  const plain = "It is $5-$10, or 5$/6$, or $5 and $10 in $HOME/$USER. Not $\\nonsense$ nor $\\def\\a{\\a}\\a$.";
  const text = `${plain} But $a < b_1 \\land \\text{<b>c</b>}$ and $x^2 \\to y$ are.`;
  await app.call("load", { worksheet: "Old", steps: [{ text, scenario: told("A") }] });
  await expect(page.locator(".brief .prose")).toContainText(plain);
  await expect(page.locator(".brief math")).toHaveText(["a<b1∧<b>c</b>", "x2→y"]);
  expect(await page.locator(".brief msup").evaluate((element) => element instanceof MathMLElement)).toBe(true);
});

test("a student who writes ⇒ for ⇔ is shown the cave", async ({ app, page }) => {
  await app.call("load", { ...week, feedback: "lesson", steps: week.steps.filter(({ id }) => id === "b") });
  await app.field("Sentence").fill("B11 => P12 v P21");
  await app.press("Check");
  await expect(page.locator(".response")).toContainText("only one direction");
  await expect(page.locator(".witness b")).toHaveText(["pit"]);
});

test("a symbol in the wrong letter case is pointed out, even where the key is kept back", async ({ app, page }) => {
  await app.call("load", { ...week, steps: [{ ...week.steps[5], scenario: told(), vary: false }] });
  await begin(app, "s1");
  await app.field("Sentence").fill("Wet <=> rain | Snow");
  await expect(page.locator(".foot .flag")).toHaveText('Nothing else here mentions "rain". Letter case matters.');
});

test("Ctrl+Z in the sentences takes back a sentence, and leaves the question", async ({ app }) => {
  await app.call("load", told("A"));
  await app.field("Sentences").fill("A\nB");
  await app.field("Ask").pressSequentially("A & B");
  await app.field("Sentences").press("Control+z");
  await expect(app.field("Sentences")).toHaveValue("A");
  await expect(app.field("Ask")).toHaveValue("A & B");
});

test("own questions are answered with no key in sight, and a text waits for its marker", async ({ app, page }) => {
  const own = { ...week, steps: week.steps.slice(-3) };
  expect(JSON.stringify(await app.call("assign", own, "s1"))).not.toContain('"key"');
  await app.call("load", own);
  await begin(app, "s1");
  for (const position of [0, 2]) await page.locator(".offered button").nth(position).click();
  await goTo(page, 2);
  await app.field("Number").fill("1/3");
  await goTo(page, 3);
  await page.getByRole("textbox", { name: "Your answer" }).fill("<b>It keeps</b>\nevery model.");
  const submission = { version: 2, submission: own.id, student: "s1", answers: { o: [0, 2], n: "1/3", t: "<b>It keeps</b>\nevery model." } };
  expect(await app.call("mark", own, submission)).toMatchObject({ points: 2, outOf: 4, waiting: 1 });

  await app.call("load", zurg, {});
  await atDesk(page, app, own, "Marks");
  await drop(page, file("s1.json", submission), file("s2.json", { ...submission, student: "s2", answers: { t: "No idea." } }));
  await expect(page.getByText("2 answers waiting for your mark.")).toBeVisible();
  await app.press("Mark step 3");
  await expect(page.locator(".written")).toHaveText("<b>It keeps</b> every model.");
  await app.field("Points, out of 2").fill("1.5");
  await app.press("Next answer");
  await expect(page.locator(".written")).toHaveText("No idea.");
  await app.press("Back to the marks");
  await expect(page.getByText("1 answer waiting for your mark.")).toBeVisible();
  const text = String(await download(page, "Export a CSV"));
  expect(text).toMatch(/s1,3.5,4,1,1,1.5,.*\r?\ns2,0,4,0,0,waiting,/);
});
