// Making, marking and printing a worksheet, as an instructor does.
import AxeBuilder from "@axe-core/playwright";
import { strToU8, zipSync } from "fflate";

import { atDesk, download, drop, file, handedIn, lesson, only, patiently, week } from "./course.js";
import { expect, program, test } from "./fixtures.js";

const packed = (files) => zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
const from = (student, more = {}) => JSON.stringify({ ...handedIn, student, ...more });

test("a worksheet is made with no JSON, and a task with no answer is caught", async ({ door: app, page }) => {
  const choose = (label) => page.getByLabel("Task").selectOption({ label });
  await app.press("Teach", "Set up the first step");
  await app.field("Limit").fill("61");
  await app.press("Add as a step");
  await app.field("Title").fill("Quiz");
  await app.field("Text (Markdown)").fill("Cross");
  await choose("Find a schedule");
  await page.getByLabel("A different puzzle for each student").check();
  await app.press("Set up another step", "Cave", "Add as a step");
  await choose("Prove it by resolution");
  await page.getByLabel("Sentence").fill("P(2,2)");
  await expect(page.getByRole("main")).toContainText("This cannot be set.");
  await app.press("Hand out");
  await expect(page.getByRole("main")).toContainText(/not ready.*Step 2/);
  await app.press("Go to its steps");
  await page.getByLabel("Sentence").fill("~P(0,1)");
  await app.press("Move earlier", "Duplicate", "Undo");
  await page.reload();
  await app.field("As the student").fill("ann");
  await app.press("Preview");
  await expect(page.getByRole("banner")).toContainText("Preview as ann");
  await app.press("Leave the worksheet", "Hand out");
  expect(JSON.parse(await download(page, "Save your own copy"))).toMatchObject({
    worksheet: "Quiz",
    steps: [{ task: "resolution", sentence: "~P(0,1)" }, { task: "schedule", text: "Cross", vary: true, scenario: { limit: 61 } }],
  });
});

test("a platform's zip is marked, bad files are named, and an answer is replayed", async ({ door: app, page }) => {
  const withProgram = (source) => ({ answers: handedIn.answers.with(8, { language: "prolog", source }) });
  await atDesk(page, app, week, "Marks");
  await drop(page, file("all.zip", packed({
    "Ann_1_assignsubmission_file/a.json": from("s123", withProgram(program("logic.pl"))),
    "copy.json": from("S123", { saved: "2020-01-01T00:00:00.000Z" }),
    "copier.json": from("=1+1", withProgram("search(N, S) :- search(N, S).")),
    "torn.json": from("s5").slice(0, 80),
    "other.json": from("s6", { submission: "Week 2" }),
  })));
  await expect(page.getByRole("main")).toContainText("2 submissions marked.", patiently);
  await expect(page.locator(".problems li")).toHaveText([/^copy\.json.*duplicate/, /^torn\.json/, /^other\.json.*Week 2/]);
  await expect(page.getByRole("row", { name: /^s123/ }).getByRole("cell").first()).toHaveText("14");
  expect((await new AxeBuilder({ page }).exclude("iframe").analyze()).violations).toEqual([]);

  const csv = String(await download(page, "Export a CSV"));
  expect(csv).toMatch(/^s123,14,14,2,2,1/m);
  expect(csv).toMatch(/^'=1\+1,/m);

  await page.getByRole("row", { name: /^s123/ }).getByRole("button").first().click();
  await expect(page.locator(".response")).toContainText("2 of 2 points.");
  await app.press("Leave the worksheet");
  await page.getByRole("button", { name: "Assumes a clause" }).click();
  await expect(page.getByRole("group", { name: "Clauses" })).toContainText("claimed as known");
  await app.press("Leave the worksheet");

  await drop(page, file("canvas.csv", 'Student,ID,SIS User ID,SIS Login ID,Section,Week 3 (77)\n    Points Possible,,,,,28\n"Ito, Al",0041,S123,al,A,\n"Ng, Bo",0042,s9,bo,A,\n'));
  await expect(page.locator(".unmatched")).toHaveText([/=1\+1/, /Ng, Bo/]);
  await page.getByLabel("=1+1, in copier.json").selectOption({ label: "Ng, Bo (s9), row 4" });
  expect(String(await download(page, "Save the file to import"))).toMatch(/"Ito, Al",0041,S123,al,A,28\s+"Ng, Bo",0042,s9,bo,A,\d/);
});

test("a gradebook that gives no maximum is asked for one, and keeps what was entered", async ({ door: app, page }) => {
  await atDesk(page, app, week, "Marks");
  await drop(page, file("a.json", handedIn));
  await expect(page.getByRole("main")).toContainText("1 submission marked.");
  await drop(page, file("moodle.csv", "First name,Last name,ID number,Week 3 (Real)\nAl,Ito,s123,55\n"));
  await expect(page.getByRole("main")).toContainText("1 student matched in moodle.csv. The file does not say");
  await app.field("Its maximum grade").pressSequentially("140");
  await expect(page.getByRole("group", { name: "What stays" }).getByRole("cell")).toHaveText(["55", "110"]);
  await expect(app.button("Save the file to import")).toHaveCount(0);
  await app.field("Replace grades and comments that are there").check();
  await page.reload();
  expect(String(await download(page, "Save the file to import"))).toContain("Al,Ito,s123,110");
});

test("a lesson turned into homework says what it leaves out", async ({ door: app, page }) => {
  await atDesk(page, app, lesson("escort"), "Steps");
  await expect(page.getByRole("main")).not.toContainText("Homework leaves that out");
  await page.getByLabel("Kind").selectOption({ label: "Homework, marked at once" });
  await expect(page.getByRole("main")).toContainText("Homework leaves that out");
});

test("marking can be cancelled, and a pile past the limit is refused", async ({ door: app, page }) => {
  const pile = (count) => file("all.zip", packed(Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.json`, from(`s${index}`)]))));
  await atDesk(page, app, week, "Marks");
  await drop(page, pile(5000));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.press("Cancel");
  await expect(page.getByRole("main")).toContainText("Cancelled.");
  await app.press("Clear");
  await drop(page, pile(5001));
  await expect(page.getByRole("main")).toContainText("limit of 5,000");
});

test("papers differ and hold no answers, and their keys show the working", async ({ door: app, page }) => {
  const worksheet = only(["schedule", "resolution"]);
  await atDesk(page, app, worksheet, "Paper");
  await page.getByLabel("How many").fill("3");
  await expect(page.locator(".exam")).toHaveCount(3);
  expect(new Set(await page.locator(".exam .cast").allTextContents()).size).toBe(3);
  await expect(page.locator(".papers")).not.toContainText(/fastest|□/);
  await app.press("Keys");
  const { fastest } = await app.call("solve", (await app.call("assign", worksheet, "3")).steps[0].scenario);
  await expect(page.locator(".exam").last()).toContainText(new RegExp(`Key to paper 3.*takes ${fastest}\\..*□`));
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.locator(".exam td").first()).toHaveCSS("color", "rgb(0, 0, 0)");
});

test("every tab fits a phone, and axe finds nothing", async ({ door: app, page }) => {
  await atDesk(page, app, only(["safe-squares", "heuristic"]), "Steps");
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ colorScheme: "dark" });
  for (const [tab, words] of Object.entries({ Steps: "Students are asked", "Hand out": "Copy link", Marks: "Marks for", Paper: "Print 2", Open: "Your own" })) {
    await app.press(tab);
    await expect(page.getByRole("main")).toContainText(words);
    expect.soft((await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), tab).toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), tab).toBeLessThanOrEqual(320);
  }
});

test("the file for students opens the homework, but neither its keys nor its marks", async ({ door: app, page }) => {
  await atDesk(page, app, only(["chance"]), "Hand out");
  const given = file("given.json", await download(page, "Save a file for students"));
  await app.press("Open");
  await drop(page, given);
  await expect(page.locator(".notice")).toContainText("students' copy");
  await app.press("Close my worksheets", "Open");
  await page.getByLabel("Or choose a file").setInputFiles(given);
  await expect(page.getByRole("dialog").getByRole("button", { name: /worksheet|print/ })).toHaveText(["Do this worksheet"]);
  await app.press("Do this worksheet");
  await expect(app.field("Your ID")).toBeVisible();
});
