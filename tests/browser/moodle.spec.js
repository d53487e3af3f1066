// Handing in, on a platform that may say that it has what it has not.
import { atDesk, drop, file, goTo, only, patiently, rightChance, unpack } from "./course.js";
import { expect, program, test } from "./fixtures.js";
import { launch, report, stored } from "./moodle.js";

const quiz = only(["entails", "chance"]);
const SCORE = "cmi.core.score.raw";

async function answer(app) {
  await app.press("Next step");
  const chance = await rightChance(app, quiz);
  await app.field("Chance").fill(chance);
  await app.press("Finish");
  return chance;
}

test("handing in is asked about, final, confirmed by the next launch, and no part of a new attempt", async ({ door, page, site }) => {
  await unpack(page, door, quiz);
  const first = await launch(page, site);
  const chance = await answer(first.app);
  await first.app.button("Hand in").dblclick();
  await first.app.press("Hand in");
  await expect(first.main).toContainText("You have left 1 task with no answer.");
  expect((await stored(page))[SCORE]).toBeUndefined();
  await first.app.press("Hand in for good");
  await expect(first.main).toContainText("Your answers and score were sent.");
  await expect(first.app.button("Save my answers as a file")).toBeVisible();
  await goTo(first.frame, 2);
  await expect(first.app.field("Chance")).not.toBeEditable();
  const handedIn = await stored(page);
  expect(handedIn).toMatchObject({ [SCORE]: 50, "cmi.core.lesson_status": "completed" });

  for (const mode of ["review", "normal"]) {
    const again = await launch(page, site, { stored: handedIn, mode });
    await expect(again.main).toContainText(/Handed in on .*\d:\d\d.*The course platform has your work/);
    await goTo(again.frame, 2);
    await expect(again.app.field("Chance")).toHaveValue(chance);
    await again.frame.goto("about:blank");
    expect(await stored(page)).toEqual(handedIn);
  }

  const fresh = await launch(page, site);
  await goTo(fresh.frame, 2);
  await expect(fresh.app.field("Chance")).toHaveValue("");
  await expect(fresh.app.field("Chance")).toBeEditable();
});

test("a preview takes no answer and stores nothing", async ({ door, page, site }) => {
  await unpack(page, door, { ...quiz, feedback: "at-once" });
  const { app, frame } = await launch(page, site, { mode: "browse" });
  await expect(frame.getByRole("alert")).toContainText("a review or a preview");
  await app.press("Next step");
  await expect(app.field("Chance")).not.toBeEditable();
  await app.press("Finish");
  await expect(app.button("Hand in")).toHaveCount(0);
  await frame.goto("about:blank");
  expect(await stored(page)).toEqual({});
});

test("after a failed request, trying again really sends it all", async ({ door, page, site }) => {
  await unpack(page, door, quiz);
  const { app, main } = await launch(page, site);
  const chance = await answer(app);
  await page.evaluate(() => (window.network = "failing"));
  await app.press("Hand in", "Hand in for good");
  await expect(main).toContainText("has not taken it");
  await page.evaluate(() => (window.network = "up"));
  await app.press("Try again");
  await expect(main).toContainText("were sent");
  expect(await stored(page)).toMatchObject({ [SCORE]: 50, "cmi.core.lesson_status": "completed" });
  expect(report(await stored(page))).toContain(chance);
});

for (const [when, atLaunch] of [["later", "up"], ["from the start", "failing"]]) {
  test(`what is lost ${when} is sent at the next launch`, async ({ door, page, site }) => {
    await unpack(page, door, quiz);
    const first = await launch(page, site, { network: atLaunch });
    await page.evaluate(() => (window.network = window.network === "up" ? "down" : "failing"));
    await answer(first.app);
    await first.app.press("Hand in", "Hand in for good");
    await expect(first.main).toContainText(/open this again from the course|has not taken it/);
    const kept = await stored(page);
    expect(kept[SCORE]).toBeUndefined();
    const second = await launch(page, site, { stored: kept });
    await expect(second.main).toContainText("were sent");
    expect((await stored(page))[SCORE]).toBe(50);
  });
}

test("a program's text goes before its score, and Marks marks it again from the report", async ({ door, page, site }) => {
  const worksheet = only(["program"]);
  await unpack(page, door, worksheet);
  const { app, main } = await launch(page, site);
  await app.field("Your program").fill(`% Zoë's <own> & "long"\n${program("logic.pl")}`);
  await app.press("Finish", "Hand in", "Hand in for good");
  await expect(main).toContainText("were sent", patiently);
  const commits = await page.evaluate(() => window.commits);
  const unscored = commits.findLast((commit) => !(SCORE in commit));
  expect((await stored(page))[SCORE]).toBe(100);

  await page.goto(`${site}/course/dist/`);
  await atDesk(page, door, worksheet, "Marks");
  await drop(page, file("report.txt", report(unscored)));
  await expect(page.locator(".students tbody tr")).toContainText(/s123Ada Lovelace <ada@example.edu>, attempt 13/, patiently);
});
