// Code as a student uses it.
import { readFileSync } from "node:fs";

import AxeBuilder from "@axe-core/playwright";

import { cave, drive, embed, expect, figure, program, test, zurg, zurgLink } from "./fixtures.js";

/** An engine takes a few seconds to start on a busy machine. */
const patiently = { timeout: 60_000 };
const inCode = (source, language = "prolog") => ({ mode: "code", program: { language, source } });

test("the first load has no editor and no engine, and Code fetches each when it is needed", async ({ page, site }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(/dist\/code\/(.*)/.exec(request.url())?.slice(1) ?? [])));
  await page.goto(`${site}/course/dist/#${zurgLink}`);
  const app = drive(page);
  await app.press("Play");
  expect(fetched).toEqual([]);
  await app.press("Code");
  await expect(app.field("Your program")).toContainText("Finish the job");
  expect(fetched).toEqual(["editor.js"]);
  await app.press("Run");
  await expect(app.answer).toContainText("Leaves toys behind", patiently);
  expect(fetched).not.toContain("python.bin");
  expect((await new AxeBuilder({ page }).exclude("iframe").analyze()).violations).toEqual([]);
});

test("an error is marked on its line, and Stop ends a loop with the text kept", async ({ app, page }) => {
  await app.press("Code");
  await app.field("Your program").fill("a.\nmoves(X) :- b(X Y).");
  await app.field("Your program").press("Control+Enter");
  await expect(app.answer).toContainText("Line 2: Syntax error", patiently);
  await expect(page.locator(".cm-line").nth(1).locator(".cm-lintRange-error")).toBeVisible();
  await app.field("Your program").fill("moves(X) :- moves(X).");
  await app.press("Run");
  await expect(app.answer).toContainText("Running");
  await app.press("Stop");
  await expect(page.locator("iframe")).toHaveCount(0);
  await expect(app.field("Your program")).toHaveText("moves(X) :- moves(X).");
});

test("the query box gives further answers", async ({ app, page }) => {
  await app.press("Code");
  await app.field("Query").fill("member(X, [1, 2, 3]), X < 3.");
  await app.field("Query").press("Enter");
  await expect(page.getByRole("log")).toContainText("X = 1", patiently);
  await app.field("Query").press(";");
  await expect(page.getByRole("log")).toContainText("X = 2", patiently);
  await app.press("Next");
  await expect(page.locator(".answers")).toHaveText("X = 1 ;\nX = 2 ;\nfalse.", patiently);
});

test("a trace lights the clause, and the board backs out of a late schedule", async ({ app, page }) => {
  await app.press("Code", "Example", "Trace");
  await expect(page.locator(".narration")).toContainText("Call moves(_)", patiently);
  await app.press("Next fail");
  await expect(page.locator(".narration")).toContainText(/Fail .*none/);
  await expect(page.locator(".lit").first()).toContainText("walk(A, B, Clock, Later) :-");
  const crossings = [];
  for (let presses = 0; presses < 7; presses++) {
    await app.press("Next move");
    crossings.push(Number(await page.locator(".inset").locator("[data-moves]").getAttribute("data-moves")));
  }
  expect(crossings).toEqual([2, 3, 4, 5, 4, 3, 4]);
});

test("Test groups the failures, and opens the smallest at its wrong step with the proof", async ({ app, page }) => {
  await app.call("load", cave, inCode(program("local.pl").replace(", no_wumpus(Square, Known).", ".")));
  await app.press("Test");
  await expect(app.answer).toContainText(/It passes \d+ of 200 puzzles/, patiently);
  await expect(page.getByRole("group", { name: "Failures by kind" })).toContainText("not known to be safe");
  await expect(page.locator(".step[aria-current] .flag")).toContainText("not known to be safe");
  await expect(page.locator(".why")).toContainText("So (2,2) is deadly");
  await app.press("Make it the puzzle");
  expect((await app.call("current")).rows).toBe(3);
});

test("what an agent prints stands beside its step, and it joins Compare and the tournament", async ({ app, page }) => {
  await app.call("load", figure, inCode("run_agent(_, climb) :- write(leaving)."));
  await app.press("Run");
  await expect(page.locator(".step .printed")).toHaveText("leaving", patiently);
  await app.press("Compare");
  await expect(page.locator(".rivals figure")).toHaveCount(3);
  await page.getByLabel("Add your agent from Code").check();
  await expect(page.locator(".rivals figure").last()).toContainText("Yours");
  await app.press("Tournament");
  await app.field("Caves").fill("20");
  await app.press("Run the tournament");
  await expect(page.getByRole("row", { name: /Yours/ })).toContainText("-1.0 ± 0.0", patiently);
});

test("a program outlives its tab, and a link's neither runs nor replaces it for good", async ({ app, page, context, site }) => {
  await app.press("Code");
  await app.field("Your program").fill("% mine");
  const link = await app.call("link", zurg, inCode(":- write(ran).\n% theirs"));
  await page.goto(`${site}/elsewhere`);
  const tab = await context.newPage();
  const other = drive(tab);
  await tab.goto(`${site}/course/dist/${link}`);
  await expect(other.field("Your program")).toContainText("% theirs");
  await expect(tab.locator("iframe")).toHaveCount(0);
  await other.press("Bring back my earlier program");
  await tab.reload();
  await expect(other.field("Your program")).toHaveText("% mine");
});

test("a program opens from a file and saves to one", async ({ app, page }) => {
  await app.press("Code");
  await page.getByLabel("Open file").setInputFiles("tests/programs/dijkstra.py");
  await app.press("Run");
  await expect(app.answer).toContainText("across at time 60", patiently);
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save")]);
  expect(readFileSync(await download.path(), "utf8")).toBe(program("dijkstra.py"));
});

test("the one file has an engine only when it opens in Code, and then runs from disk", async ({ app, page }, info) => {
  const download = async (name) => {
    await app.press("Share");
    const [file] = await Promise.all([page.waitForEvent("download"), app.press("Download as one file")]);
    await file.saveAs(info.outputPath(name));
    await page.keyboard.press("Escape");
    return readFileSync(info.outputPath(name), "utf8").match(/(?<=<script id="code\/)\w+\.bin/g);
  };
  expect(await download("plain.html")).toBeNull();
  await app.press("Code", "Example");
  expect(await download("code.html")).toEqual(["prolog.bin"]);
  await page.goto(`file://${info.outputPath("code.html")}`);
  await app.press("Run");
  await expect(app.answer).toContainText("across at time 60", patiently);
});

test("it runs in a sandboxed frame", async ({ page, site }) => {
  const { app } = await embed(page, site, `cors/dist/#${zurgLink}`, 'sandbox="allow-scripts"');
  await app.press("Code", "Example", "Run");
  await expect(app.answer).toContainText("across at time 60", patiently);
});

test("under the strict policy Code says which line to add, and with that line it runs", async ({ page, site, problems }) => {
  const app = drive(page);
  await page.goto(`${site}/workers/dist/#${zurgLink}`);
  await app.press("Code", "Example", "Run");
  await expect(app.answer).toContainText("across at time 60", patiently);
  expect(problems).toEqual([]);
  await page.goto(`${site}/strict/dist/#${zurgLink}`);
  await app.press("Code", "Run");
  await expect(app.answer).toContainText("worker-src blob:", patiently);
  expect(problems.splice(0).filter((problem) => !problem.includes("worker"))).toEqual([]);
});

test("links that offered only Check still do", async ({ app }) => {
  await app.call("load", zurg, { modes: ["play", "check"] });
  await app.press("Check");
  await expect(app.button("Code")).toHaveCount(0);
  await expect(app.button("Write a program")).toHaveCount(0);
});
