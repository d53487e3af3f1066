// The SCORM package, in a course platform made of scorm-again.
import { createHash } from "node:crypto";

import { strFromU8 } from "fflate";

import { begin, goTo, only, patiently, rightChance, unpack } from "./course.js";
import { drive, expect, figure, program, test } from "./fixtures.js";

const quiz = only(["entails", "chance"], { worksheet: "Q&A <1>" });

/** In a browser that has kept nothing. `faults` names calls, each to "refuse" or to "throw". */
async function launch(page, site, { cmi = {}, faults = {} } = {}) {
  await page.goto(site);
  await page.addScriptTag({ path: "node_modules/scorm-again/dist/scorm12.js" });
  await page.evaluate(async ({ cmi, faults }) => {
    localStorage.clear();
    sessionStorage.clear();
    await new Promise((deleted) => (indexedDB.deleteDatabase("torch-and-arrow").onsuccess = deleted));
    const platform = new window.Scorm12API({ logLevel: 5 });
    platform.loadFromJSON({ ...cmi, core: { student_id: "S123", ...cmi.core } }, "cmi");
    Object.assign(window, { platform, faults, API: {} });
    for (const name of ["Initialize", "Finish", "GetValue", "SetValue", "Commit", "GetLastError"]) {
      window.API[`LMS${name}`] = (...parameters) => {
        if (window.faults[name] === "throw") throw new Error("The platform is down");
        return window.faults[name] ? "false" : platform[`LMS${name}`](...parameters);
      };
    }
    document.body.innerHTML = '<iframe src="/package/index.html" width="1000" height="640"></iframe>';
  }, { cmi, faults });
  const frame = await (await page.waitForSelector("iframe")).contentFrame();
  await frame.waitForSelector(".app:not(.early)");
  return { frame, app: drive(frame) };
}

const record = (page) => page.evaluate(() => window.platform.renderCMIToJSONObject().cmi);
const suspended = async (page) => (await record(page)).suspend_data;

test("the package lists its files, takes the student's ID, resumes elsewhere and reports the score", async ({ door, page, site }) => {
  const files = await unpack(page, door, quiz);
  const manifest = await page.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, "text/xml");
    return { title: manifest.querySelector("title").textContent, files: [...manifest.querySelectorAll("file")].map((file) => file.getAttribute("href")) };
  }, strFromU8(files["imsmanifest.xml"]));
  expect(manifest).toEqual({ title: "Q&A <1>", files: Object.keys(files).filter((name) => name !== "imsmanifest.xml") });

  const first = await launch(page, site);
  await expect(first.frame.locator(".badge")).toHaveText("S123");
  await first.app.press("Next step");
  const chance = await rightChance(first.app, quiz);
  await first.app.field("Chance").fill(chance);
  await first.frame.goto("about:blank");
  const { suspend_data, core } = await record(page);
  expect(core).toMatchObject({ lesson_status: "incomplete", exit: "suspend", score: { raw: "" } });
  expect(await page.evaluate(() => window.platform.isTerminated())).toBe(true);

  const { app, frame } = await launch(page, site, { cmi: { suspend_data } });
  await expect(app.field("Chance")).toHaveValue(chance);
  await app.press("Finish", "Hand in", "Hand in for good");
  await expect(frame.getByRole("main")).toContainText("were sent");
  expect((await record(page)).core).toMatchObject({ lesson_status: "completed", score: { raw: "50" } });
});

for (const fault of ["refuse", "throw"]) {
  test(`a platform that will ${fault} a call loses no work and is never said to have the score`, async ({ door, page, site }) => {
    await unpack(page, door, quiz);
    const alone = await launch(page, site, { faults: { Initialize: fault } });
    await expect(alone.frame.getByRole("alert")).toContainText("did not answer");
    await begin(alone.app, "s123");
    await alone.app.press("The end");
    await expect(alone.app.button("Save the file to hand in")).toBeVisible();

    for (const call of ["SetValue", "Commit"]) {
      const { app, frame } = await launch(page, site, { faults: { [call]: fault } });
      await app.press("Next step");
      await app.field("Chance").fill(await rightChance(app, quiz));
      await expect(frame.getByRole("alert")).toContainText("has not taken your latest work");
      await app.press("Finish", "Hand in", "Hand in for good");
      await expect(frame.getByRole("main")).toContainText("has not taken it");
      await expect(app.button("Save my answers as a file")).toBeVisible();
      await page.evaluate(() => (window.faults = {}));
      await app.press("Try again");
      await expect(frame.getByRole("main")).toContainText("were sent");
      await expect(frame.getByRole("alert")).toHaveCount(0);
      expect((await record(page)).core.score.raw).toBe("50");
    }
  });
}

test("a program runs in the package, and one too long for the platform is said to stay in the browser", async ({ door, page, site }) => {
  await unpack(page, door, only(["program"]));
  const { app, frame } = await launch(page, site);
  const noise = Array.from({ length: 150 }, (_, line) => `% ${createHash("sha256").update(String(line)).digest("base64")}\n`);
  await app.field("Your program").fill(noise.join("") + program("logic.pl"));
  await expect(frame.getByRole("alert")).toContainText("kept only in this browser");
  await app.press("Finish", "Hand in", "Hand in for good");
  await expect(frame.getByRole("main")).toContainText("were sent", patiently);
  expect((await record(page)).core.score.raw).toBe("100");
  const elsewhere = await launch(page, site, { cmi: { suspend_data: await suspended(page) } });
  await goTo(elsewhere.frame, 1);
  await expect(elsewhere.frame.locator(".brief")).toContainText("in the browser where you wrote it");
});

test("a package whose marks depend on secret puzzles reports its answers and no score", async ({ door, page, site }) => {
  const step = { id: "p", scenario: figure, task: "program", count: 2, secret: [figure] };
  await unpack(page, door, { version: 2, id: "w", worksheet: "Agents", feedback: "in-marking", steps: [step] });
  const { app, frame } = await launch(page, site);
  await app.field("Your program").fill("run_agent(_, climb).");
  await app.press("Finish", "Hand in", "Hand in for good");
  await expect(frame.getByRole("main")).toContainText("your instructor will work out the score");
  const { core, interactions, suspend_data } = await record(page);
  expect(core).toMatchObject({ lesson_status: "completed", score: { raw: "" } });
  expect(Object.keys(interactions).length).toBeGreaterThan(0);
  const again = await launch(page, site, { cmi: { suspend_data, core: { lesson_status: "completed", lesson_mode: "review" } } });
  await expect(again.frame.getByRole("main")).toContainText("your instructor will work out the score");
});
