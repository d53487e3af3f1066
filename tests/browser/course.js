// What the tests of worksheets share.
import { readFileSync } from "node:fs";

import { unzipSync } from "fflate";

import { expect } from "./fixtures.js";

const json = (path) => JSON.parse(readFileSync(path, "utf8"));

/** Nine varied tasks, one of each kind, and then a step to read. */
export const week = json("tests/cases/worksheet-1.json");
/** Right, but for the program, which is blank. */
export const handedIn = json("tests/cases/submission-1.json");
export const lesson = (name) => json(`src/course/lessons/${name}.json`);
export const only = (tasks, more = {}) => ({ ...week, steps: week.steps.filter(({ task }) => tasks.includes(task)), ...more });

export const patiently = { timeout: 60_000 };

export const goTo = (frame, step) => frame.getByRole("button", { name: new RegExp(`^Step ${step},`) }).click();

export async function begin(app, student) {
  await app.field("Your ID").fill(student);
  await app.press("Begin");
  await expect(app.button("The end")).toBeVisible();
}

export async function cross(frame, groups) {
  for (const group of groups) {
    for (const toy of group) await frame.locator(".pad").getByRole("button", { name: toy }).click();
    await frame.getByRole("button", { name: /^Send/ }).click();
  }
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name, exact: true }).click()]);
  return readFileSync(await file.path());
}

export const file = (name, contents) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(typeof contents === "string" || ArrayBuffer.isView(contents) ? contents : JSON.stringify(contents)),
});

export const drop = (page, ...files) => page.locator(".intake input").first().setInputFiles(files);

/** Opens `worksheet` at the instructor's desk, on the tab named. */
export async function atDesk(page, app, worksheet, tab) {
  await expect(app.button("Rules and help")).toBeVisible();
  if (!(await app.button("Teach").isVisible())) await app.press("More");
  await app.press("Teach", "Open");
  await drop(page, file("worksheet.json", worksheet));
  await expect(app.field("Title")).toHaveValue(worksheet.worksheet);
  await app.press(tab);
}

/** Serves the SCORM package of `worksheet` under /package/, and gives its files. */
export async function unpack(page, app, worksheet) {
  await atDesk(page, app, worksheet, "Hand out");
  const files = unzipSync(await download(page, "Download for Moodle or Canvas"));
  await page.route("**/package/*", (route) => route.fulfill({ contentType: "text/html", body: Buffer.from(files[route.request().url().split("/").at(-1)]) }));
  return files;
}

/** For s123, in the second step. */
export async function rightChance(app, worksheet) {
  const { scenario, visited, sentence } = (await app.call("assign", worksheet, "s123")).steps[1];
  return (await app.call("ask", scenario, visited, sentence)).chance.toFixed(3);
}
