// What an instructor does with a class once it is marked.
import { strFromU8, unzipSync, zipSync } from "fflate";
import { readFileSync } from "node:fs";

import { atDesk, download, drop, file, handedIn, only, patiently, week } from "./course.js";
import { drive, expect, program, test } from "./fixtures.js";

const bytes = (value) => Buffer.from(JSON.stringify(value));
const zip = file("class.zip", zipSync({
  "Björn Müller_2_assignsubmission_file/a.json": bytes(handedIn),
  "Ada Lovelace_4_assignsubmission_file/a.json": bytes({ ...handedIn, student: "s124", answers: handedIn.answers.map(() => null) }),
}));
const row = (page, id) => page.locator(".students tbody tr", { hasText: id });
const total = (page, id) => row(page, id).locator("td").first();

test("an override, a gift and lateness reach the table, the gradebook and the student's replay", async ({ door, page }) => {
  await atDesk(page, door, week, "Marks");
  await drop(page, zip);
  await row(page, "s123").getByRole("button").first().click();
  await door.field("Points, out of 2").pressSequentially("0.5");
  await door.field("Comment for the student").pressSequentially(" See me <b>");
  await page.reload();
  await expect(door.field("Points, out of 2")).toHaveValue("0.5");
  await door.press("Leave the worksheet");
  await expect(total(page, "s123")).toHaveText("9.5");
  await door.field("Give everyone step 9").check();
  await expect(total(page, "s124")).toHaveText("3");

  await drop(page, file("grades.csv", readFileSync("tests/cases/platforms/moodle-grading-worksheet.csv")));
  await expect(row(page, "s123")).toContainText("9 secs late");
  expect(String(await download(page, "Save the file to import"))).toMatch(/Participant 2.*89\.29.*See me &lt;b/);

  const feedback = unzipSync(await download(page, "Save feedback for students"));
  const own = strFromU8(feedback["Björn Müller_2_assignsubmission_file/feedback.html"]);
  const student = await page.context().newPage();
  await student.goto(own.match(/href="(.*?)"/)[1]);
  await student.reload();
  await expect(student.locator(".response")).toContainText(/0.5 of 2 points.*See me <b>/);
  await expect(drive(student).field("Comment for the student")).toHaveCount(0);
  await drive(student).press("The end");
  await expect(student.getByRole("main")).toContainText("Your answers earned 12.5 of 14 points.");
});

test("a class goes to an assistant as a file, and comes back merged", async ({ door, page, browser, site }) => {
  await atDesk(page, door, week, "Marks");
  await drop(page, zip);
  const passed = await download(page, "Save the class for another marker");
  await door.field("Give everyone step 9").check();

  const other = await browser.newPage();
  await other.goto(`${site}/course/dist/`);
  await drive(other).press("Teach", "Open");
  await drop(other, file("Week-3.class.work.json", passed));
  await row(other, "s124").getByRole("button").first().click();
  await drive(other).field("Points, out of 2").fill("1");
  await drive(other).press("Leave the worksheet");
  await drop(page, file("Week-3.class.work.json", await download(other, "Save the class for another marker")));
  await expect(total(page, "s124")).toHaveText("4");
  await other.close();
});

test("a program is run once, whatever becomes of the points, the class or the page", async ({ door, page }) => {
  const worksheet = only(["program"]);
  const submission = (student, answer) => file(`${student}.json`, { submission: worksheet.worksheet, student, answers: [answer] });
  await atDesk(page, door, worksheet, "Marks");
  await drop(page, submission("s1", { language: "prolog", source: program("logic.pl") }));
  await expect(page.locator(".standing")).toContainText("0 of 1 done");
  await expect(total(page, "s1")).toHaveText("3", patiently);

  await page.reload();
  const fetched = [];
  page.on("request", (request) => request.url().includes("/code/") && fetched.push(request.url()));
  await door.press("Steps");
  await door.field("Points").fill("5");
  await door.press("Marks");
  await drop(page, submission("s2", null));
  await expect(total(page, "s2")).toHaveText("0");
  await row(page, "s1").getByRole("button").click();
  await expect(page.locator(".response")).toContainText("5 of 5 points.");
  expect(fetched.filter((url) => url.includes("prolog"))).toEqual([]);
});
