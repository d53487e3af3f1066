// Worksheets, answers, programs and marks are never lost: in two tabs, through a reload, or when storage fails.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

import AxeBuilder from "@axe-core/playwright";

import { atDesk, begin, download, drop, file, goTo, handedIn, only, week } from "./course.js";
import { drive, embed, expect, test, zurgLink } from "./fixtures.js";

const quiz = only(["entails", "chance"]);
const frozen = JSON.parse(readFileSync("tests/cases/saved-worksheet-1.json", "utf8"));

async function newTab(context, site, link = "") {
  const page = await context.newPage();
  await page.goto(`${site}/course/dist/${link}`);
  await page.waitForSelector(".app:not(.early)");
  return { page, ...drive(page) };
}

async function sit(context, site, link, student = "s123") {
  const tab = await newTab(context, site, link);
  await begin(tab, student);
  return tab;
}

const rows = (page) => page.getByRole("dialog").getByRole("listitem");

/** Runs `act` on the store's records, in the page. */
const inStore = (page, act) => page.evaluate(`new Promise((done) => {
  indexedDB.open("torch-and-arrow").onsuccess = ({ target }) => {
    const transaction = target.result.transaction("records", "readwrite");
    const request = (${act})(transaction.objectStore("records"));
    transaction.oncomplete = () => done(request?.result);
  };
})`);

/** Writes fail for as long as `window.isFull`. */
function fillStorage() {
  const { put } = IDBObjectStore.prototype;
  window.isFull = true;
  IDBObjectStore.prototype.put = function (...parameters) {
    if (window.isFull) throw new DOMException("Full", "QuotaExceededError");
    return put.apply(this, parameters);
  };
}

test("typing into a cave step makes one worksheet, which a second tab shows as it changes", async ({ door: app, page, context, site }) => {
  await app.press("Teach", "Set up the first step", "Cave", "Add as a step");
  await app.field("Text (Markdown)").pressSequentially("Where can the robot go?", { delay: 60 });
  const other = await newTab(context, site);
  await other.press("Teach");
  await expect(other.field("Text (Markdown)")).toHaveValue("Where can the robot go?");
  await other.field("Title").pressSequentially("Week 1", { delay: 30 });
  await expect(app.field("Title")).toHaveValue("Week 1");
  await app.field("Text (Markdown)").pressSequentially(" Why?");
  for (const tab of [other.page, page]) await tab.close();
  const later = await newTab(context, site);
  await later.press("Teach");
  await expect(later.field("Text (Markdown)")).toHaveValue("Where can the robot go? Why?");
  await later.press("My work");
  await expect(rows(later.page)).toHaveText([/^Week 1Lesson, 1 step/]);
});

test("23 worksheets are all kept, and can be copied, deleted, brought back and moved to another browser", async ({ door: app, page, browser, site }) => {
  await app.press("Teach");
  for (let number = 1; number <= 23; number++) {
    await app.press("Open");
    await app.field("A worksheet's link or text").fill(JSON.stringify({ ...quiz, worksheet: `Week ${number}` }));
    await expect(app.field("Title")).toHaveValue(`Week ${number}`);
  }
  await app.field("Title").pressSequentially("Last: ");
  await page.reload();
  await app.press("My work", "Copy: Week 1", "Delete: Week 2", "Undo deletion: Week 2", "Delete: Week 3");
  await expect(rows(page)).toHaveCount(24);
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  const saved = await download(page, "Save everything as one file");

  const elsewhere = await newTab(await browser.newContext(), site);
  await elsewhere.press("My work");
  await elsewhere.page.getByLabel("Restore from a file").setInputFiles(file("backup (1).json", saved));
  await expect(rows(elsewhere.page)).toHaveCount(23);
  await expect(elsewhere.page.getByRole("dialog")).toContainText("Deleted (1)");
  await elsewhere.press("Versions: Last: Week 23", "Go back to this", "Back to My work", "Open: Week 23");
  await expect(elsewhere.field("Title")).toHaveValue("Week 23");
  await elsewhere.page.context().close();
});

test("what the last release stored opens, and what cannot be read is named and left alone", async ({ page, site }) => {
  const [worksheet] = frozen.desk.worksheets;
  const flood = ["abc", "ab", "a"].map((text) => ({ ...worksheet, steps: worksheet.steps.with(0, { ...worksheet.steps[0], text }) }));
  const odd = { ...worksheet, worksheet: "Odd", steps: [{ ...worksheet.steps[0], task: "riddle" }] };
  const stored = {
    "torch-and-arrow:worksheets": JSON.stringify({ version: 1, worksheets: [...flood, odd] }),
    'torch-and-arrow:work:["Week 3","s123"]': JSON.stringify(frozen.work),
    'torch-and-arrow:work:["Week 3","s124"]': JSON.stringify({ ...frozen.work, version: 7 }),
  };
  await page.goto(site);
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await page.goto(`${site}/course/dist/`);
  const app = drive(page);
  await app.press("Teach");
  await expect(app.field("Text (Markdown)")).toHaveValue("abc");
  await expect(page.getByRole("alert")).toContainText(/"Odd".*cannot be read.*riddle/);
  expect(JSON.parse(await download(page, "Download it"))).toEqual(odd);
  await app.press("My work", "Versions: Week 3");
  await expect(rows(page)).toHaveCount(3);

  await page.goto(`${site}/course/dist/${frozen.link}`);
  await begin(app, "s123");
  await expect(app.button("No: it must be false")).toHaveAttribute("aria-pressed", "true");
  await app.press("The end", "Use another ID");
  await begin(app, "s124");
  await expect(page.getByRole("alert")).toContainText("Version 7 is newer");
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(stored);
});

test("a newer page's record of a student's work is not overwritten on Begin", async ({ door, context, site }) => {
  const link = await door.call("link", only(["chance"]));
  const first = await sit(context, site, link);
  await expect.poll(() => inStore(first.page, (records) => records.count())).toBe(1);
  await inStore(first.page, (records) => (records.getAllKeys().onsuccess = ({ target }) => records.put('{"version":2}', target.result[0])));
  const second = await sit(context, site, link);
  await second.field("Chance").pressSequentially("0.5");
  await expect(second.page.getByRole("alert")).toContainText("cannot be read");
  await second.page.reload();
  await expect(second.field("Chance")).toHaveValue("0.5");
  expect(await inStore(second.page, (records) => records.getAll())).toContain('{"version":2}');
});

test("when storage is full every screen says so and offers a file, and the work is stored once there is room", async ({ page, context, site }) => {
  await page.addInitScript(fillStorage);
  await page.goto(`${site}/course/dist/#${zurgLink}`);
  const [app, alert] = [drive(page), page.getByRole("alert")];
  await app.press("Code");
  await app.field("Your program").fill("% mine");
  await expect(alert).toContainText("storage is full");
  await atDesk(page, app, quiz, "Steps");
  await expect(alert).toContainText("storage is full");
  await page.reload();
  await expect(app.field("Title")).toHaveValue("Week 3");
  expect(String(await download(page, "Save it as a file"))).toMatch(/% mine.*Combine the clues/);
  await app.call("load", quiz);
  await begin(app, "s123");
  await expect(alert).toContainText("storage is full");
  await page.evaluate(() => (window.isFull = false));
  await expect(alert).toHaveCount(0);
  const other = await newTab(context, site);
  await other.press("Code");
  await expect(other.field("Your program")).toHaveText("% mine");
});

test("where storage is refused, a student saves unfinished work and opens it again", async ({ door, page, site }) => {
  const path = `course/dist/torch-and-arrow.html${await door.call("link", only(["chance"]))}`;
  const first = await embed(page, site, path, 'sandbox="allow-scripts allow-downloads"');
  await begin(first.app, "s1");
  await first.app.field("Chance").pressSequentially("1/3");
  await expect(first.frame.getByRole("alert")).toContainText("not saved");
  const [saved] = await Promise.all([page.waitForEvent("download"), first.app.press("Save my work")]);
  const second = await embed(page, site, path, 'sandbox="allow-scripts"');
  await second.frame.getByText("Go on from work that you saved").click();
  await second.frame.getByLabel("Choose the file").setInputFiles(await saved.path());
  await expect(second.app.field("Chance")).toHaveValue("1/3");
});

test("in a course page a student is told to save, and the next to open it is not signed in as them", async ({ door, page, site }) => {
  // Another port is another origin, and yet not a third party, whose storage this browser refuses.
  const host = createServer((_, response) => response.end("<title>Course</title>"));
  await new Promise((listening) => host.listen(0, "127.0.0.1", listening));
  page.on("close", () => host.close().closeAllConnections());
  const course = `http://127.0.0.1:${host.address().port}/unit`;
  await page.addInitScript((html) => {
    if (location.pathname === "/unit") addEventListener("DOMContentLoaded", () => (document.body.innerHTML = html));
  }, `<iframe src="${site}/course/dist/${await door.call("link", only(["chance"]))}" width="900" height="600"></iframe>`);
  const [frame, app] = [page.frameLocator("iframe"), drive(page.frameLocator("iframe"))];
  await page.goto(course);
  await begin(app, "ann");
  await app.field("Chance").pressSequentially("1/3");
  await expect(frame.getByLabel("Your work")).toContainText("may forget your answers");
  await page.goto(`${course}/logged-out`);
  await page.goto(course);
  await expect(app.field("Your ID")).toHaveValue("");
  await begin(app, "ann");
  await expect(app.field("Chance")).toHaveValue("1/3");
  await page.goto(course);
  await begin(app, "bob");
  await expect(app.field("Chance")).toHaveValue("");
});

test("in Code, undo never leads past a reload, into the other language, or over another tab's work", async ({ app, page, context, site }) => {
  const editor = app.field("Your program");
  const undoAll = async () => {
    await editor.click();
    for (let press = 0; press < 5; press++) await page.keyboard.press("Control+z");
  };
  await app.press("Code");
  await editor.fill("% mine");
  await page.reload();
  await undoAll();
  await expect(editor).toHaveText("% mine");
  for (const label of ["Python", "Prolog"]) await page.getByLabel("Language").selectOption({ label });
  await undoAll();
  await expect(editor).toHaveText("% mine");
  await app.press("Start over");
  await undoAll();
  await expect(editor).toHaveText("% mine");

  // Until it is stored, an edit in another tab would rightly be a clash.
  await expect.poll(() => inStore(page, (records) => records.get('program:"bridge-in-prolog"'))).toContain("% mine");
  const other = await newTab(context, site, `#${page.url().split("#")[1]}`);
  await other.field("Your program").fill("% newer");
  await expect(editor).toHaveText("% newer");
  await undoAll();
  await page.keyboard.press("End");
  await page.keyboard.type(" still");
  await expect(other.field("Your program")).toHaveText("% newer still");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a program that is changed in two tabs at once is kept both ways, and both tabs say so", async ({ app, page, context, site }) => {
  await app.press("Code");
  const other = await newTab(context, site, `#${zurgLink}`);
  await other.page.evaluate(fillStorage);
  await other.press("Code");
  await other.field("Your program").fill("% theirs");
  await app.field("Your program").fill("% mine");
  await expect(other.field("Your program")).toHaveText("% mine");
  await other.page.evaluate(() => (window.isFull = false));
  for (const tab of [page, other.page]) await expect(tab.getByRole("alert")).toHaveText([/changed in two places/]);
  await app.press("See both");
  await expect(rows(page)).toHaveText([/% mine/, /% theirs/]);
  await app.press("Go back to this");
  await expect(other.field("Your program")).toHaveText("% theirs");
});

test("answers from two tabs are in one file, and one tab does not undo the other's correction", async ({ door, context, site }) => {
  const link = await door.call("link", quiz);
  const [one, other] = [await sit(context, site, link), await sit(context, site, link)];
  await one.press("Unknown: it could be either");
  await goTo(other.page, 2);
  await other.field("Chance").pressSequentially("0.25");
  await goTo(other.page, 1);
  await other.press("Yes: it must be true");
  await expect(one.button("Yes: it must be true")).toHaveAttribute("aria-pressed", "true");
  await one.page.keyboard.press("Control+z");
  await one.press("The end");
  expect(Object.values(JSON.parse(await download(one.page, "Save the file to hand in")).answers).sort()).toEqual(["0.25", "yes"]);
});

test("neither a second tab nor Back gives another try, and practice in a lesson is none", async ({ door, context, site }) => {
  const linkAs = (feedback) => door.call("link", only(["entails"], { feedback }));
  const one = await sit(context, site, await linkAs("lesson"));
  await one.press("Unknown: it could be either", "Check");
  await expect(one.page.locator(".response")).toContainText("Not yet");
  const homework = await linkAs("at-once");
  await one.page.goto(`${site}/course/dist/${homework}`);
  await begin(one, "s123");
  await expect(one.button("Step 1, not answered")).toBeVisible();
  const other = await sit(context, site, homework);
  await one.page.goto(`${site}/course/dist/#${zurgLink}`);
  await other.press("Unknown: it could be either", "Check (one try)");
  await expect(other.page.locator(".response")).toContainText("0 of 1 point.");
  await one.page.goBack();
  await expect(one.page.locator(".response")).toContainText("0 of 1 point.");
  await expect(one.button("Check (one try)")).toHaveCount(0);
});

test("a copied step keeps its marks when the first copy is removed and the title is mended", async ({ door: app, page }) => {
  await atDesk(page, app, only(["schedule"]), "Steps");
  await app.press("Duplicate");
  await app.field("Points").fill("5");
  await app.press("Hand out");
  const handedOut = JSON.parse(await download(page, "Save your own copy"));
  const { id, scenario } = (await app.call("assign", handedOut, "s1")).steps[1];
  const answers = { [id]: (await app.call("solve", scenario)).schedule };
  await app.press("Steps");
  await page.getByRole("list", { name: "Steps" }).getByRole("button").first().click();
  await app.press("Remove");
  await app.field("Title").pressSequentially("Mended ");
  await app.press("Marks");
  await drop(page, file("s1.json", { version: 2, submission: handedOut.id, student: "s1", answers }));
  await expect(page.getByRole("row", { name: /^s1/ }).getByRole("cell").first()).toHaveText("5");
});

test("a class's files and pairings outlive Back from a replay, a reload and the tab", async ({ door: app, page, context, site }) => {
  const assertWhole = async (page) => {
    await expect(page.getByRole("main")).toContainText("1 submission marked.");
    await expect(page.getByRole("main")).toContainText("Undo 1 pairing made by hand");
  };
  await atDesk(page, app, week, "Marks");
  await drop(page, file("a.json", handedIn));
  await drop(page, file("grades.csv", "Name,ID,Week 3\nAl,s9,\n"));
  await page.getByLabel("s123, in a.json").selectOption({ index: 1 });
  await page.getByRole("row", { name: /^s123/ }).getByRole("button").first().click();
  await expect(page.locator(".response")).toContainText("2 of 2 points.");
  await page.goBack();
  await assertWhole(page);
  await page.reload();
  await assertWhole(page);
  await page.close();
  const later = await newTab(context, site);
  await later.press("My work", "Open: Marks for Week 3");
  await assertWhole(later.page);
});

test("a new tab offers the puzzle and game that were last on show", async ({ app, page, context, site }) => {
  await app.field("Limit").fill("61");
  await app.press("Play", "Buzz 5", "Woody 10", "Send over");
  await page.close();
  const later = await newTab(context, site);
  await later.press("Go on from there");
  await expect(later.page.locator(".step")).toHaveCount(1);
  await expect(later.field("Limit")).toHaveValue("61");
});
