// Lessons and homework, as a student does them.
import AxeBuilder from "@axe-core/playwright";

import { begin, cross, download, goTo, handedIn, lesson, only, patiently, week } from "./course.js";
import { drive, embed, expect, program, test, zurg } from "./fixtures.js";

const literal = (text) => text.replace("~", "¬");

test("the front door leads to a lesson, where a wrong answer gets the reason and another try", async ({ door: app, page }) => {
  await page.getByRole("main").getByRole("button", { name: "Lessons" }).click();
  await page.getByRole("button", { name: "Why the greedy escort fails" }).click();
  await goTo(page, 3);
  await cross(page, [["Buzz", "Woody"], ["Buzz"], ["Buzz", "Rex"], ["Buzz"], ["Buzz", "Hamm"]]);
  await app.press("Check");
  await expect(page.locator(".response")).toContainText(/Not yet.*65/);
  await expect(page.locator(".then")).toHaveCount(0);
  await app.press("Start again");
  await cross(page, [["Buzz", "Woody"], ["Buzz"], ["Rex", "Hamm"], ["Woody"], ["Buzz", "Woody"]]);
  await app.press("Check");
  await expect(page.locator(".response")).toContainText(/That is right.*Rex and Hamm cross together/);
  await page.reload();
  await app.press("The end");
  await expect(page.getByRole("main")).toContainText("You solved 1 of 6 tasks.");
  await app.press("Next lesson: From states to A*");
  await expect(page.locator(".brief")).toContainText("A state is all that matters");
  await page.goBack();
  await page.getByRole("main").getByRole("button", { name: "Lessons" }).click();
  await expect(page.getByRole("button", { name: "Why the greedy escort fails" })).toContainText("1 of 6 solved");
});

test("each program in the last lesson fails as given, and passes with the lesson's own clause", async ({ door: app }) => {
  const worksheet = lesson("search");
  const mark = async (write) => {
    const answers = worksheet.steps.map((step) => (step.task === "program" ? { language: "prolog", source: write(step) } : null));
    return (await app.call("mark", worksheet, { version: 1, submission: worksheet.worksheet, student: "a", answers })).steps.slice(3).map(({ points }) => points);
  };
  for (const points of await mark(({ starter }) => starter)) expect(points).toBeLessThan(1);
  const mend = ({ starter, then }) => starter.replace(/no_wumpus\(_Square.*\n.*fail\.|no_pit\(Square, Known\) :-\n.*\n.*\\\+.*/, then.split("```")[1]);
  expect(await mark(mend)).toEqual([1, 1]);
});

test("every kind of task is answered in the page, and the file that is handed in earns full marks", async ({ door: app, page }) => {
  test.slow();
  await app.call("load", week);
  await begin(app, " S123 ");
  const [schedule, actions, , , refutation, chance, states, heuristic] = handedIn.answers;
  await cross(page, JSON.parse(schedule));
  await app.press("Next step", ...actions.split(", ").map((action) => action[0].toUpperCase() + action.slice(1)), "Next step");
  for (const square of ["[2,2]", "[2,1]"]) await app.square(square).click();
  await app.press("Next step", "Yes: it must be true", "Next step");
  const row = (line) => page.locator(".choices button").filter({ has: page.locator(".maths", { hasText: new RegExp(`^${refutation[line].clause.map(literal).join(" ∨ ").replace(/[[\]]/g, "\\$&")}$`) }) });
  for (const { clause, from } of refutation.filter(({ from }) => from)) {
    for (const line of from) await row(line).click();
    await app.field("Resolvent").fill(clause.join(" | ") || "false");
    await app.press("Add");
  }
  await app.press("Next step");
  await app.field("Chance").fill(`${100 * chance}%`);
  await app.press("Next step");
  for (const { left, torch } of states) {
    const bank = left.map((toy) => toy[0]).join(" ");
    await page.getByRole("group", { name: "Frontier" }).locator("button", { hasText: new RegExp((torch === "left" ? `^• ${bank} \\|` : `^${bank} \\|.*•`).replaceAll(" ", "\\s")) }).click();
  }
  await app.press("Next step");
  await app.field("h =").fill(heuristic);
  await app.press("Next step");
  await app.field("Your program").fill(program("logic.pl"));
  await app.press("Next step", "Finish");
  await expect(page.getByRole("main")).toContainText("9 of 9 tasks answered.");
  const submission = JSON.parse(await download(page, "Save the file to hand in"));
  expect(JSON.parse(await app.field("Your answers").inputValue())).toEqual(submission);
  const { points, outOf, steps } = await app.call("mark", week, submission);
  expect([points, outOf], JSON.stringify(steps)).toEqual([14, 14]);
});

test("homework shows no solver, hint or verdict, and climbing out at once unlocks nothing", async ({ door: app, page }) => {
  await app.call("load", week);
  await begin(app, "s123");
  for (let step = 1; step <= 9; step++) {
    await goTo(page, step);
    if (step === 1) await cross(page, [["Buzz", "Woody"], ["Buzz"]]);
    if (step === 2) await app.press("Climb");
    await expect(page.getByRole("button", { name: /^(Watch|Compare|Logic|Search|Check|Share|Example|Show the answer)$|hint/i })).toHaveCount(0);
    await expect(page.getByRole("main")).not.toContainText(/fastest takes|flawless|lapse|no longer|The working/i);
    await expect(page.getByRole("gridcell", { name: /pit|wumpus|gold/i })).toHaveCount(0);
  }
  await app.press("The end");
  await expect(page.locator(".recap span").first()).toHaveText("not finished");
});

test("an answer that cannot be read is not finished, and a wrong one is only answered", async ({ door: app, page }) => {
  await app.call("load", only(["chance", "heuristic"]));
  await begin(app, "s123");
  for (const [answers, standing] of [[["abc", "max(left"], "not finished"], [["0.999", "999"], "answered"]]) {
    for (const [index, answer] of answers.entries()) {
      await goTo(page, index + 1);
      await page.getByRole("main").getByRole("textbox").fill(answer);
    }
    await app.press("The end");
    await expect(page.locator(".recap span")).toHaveText([standing, standing]);
  }
});

test("with feedback at once there is one try, which a reload and undo do not give back", async ({ door: app, page }) => {
  await app.call("load", only(["entails"], { feedback: "at-once" }));
  await begin(app, "s123");
  await app.press("Unknown: it could be either", "Check (one try)");
  await expect(page.locator(".response")).toContainText("0 of 1 point.");
  await page.keyboard.press("Control+z");
  await page.reload();
  await app.button("Yes: it must be true").click({ force: true });
  await expect(app.button("Unknown: it could be either")).toHaveAttribute("aria-pressed", "true");
  await expect(app.button("Check (one try)")).toHaveCount(0);
});

test("a checked answer takes no more typing, and a part mark is called one", async ({ door: app, page }) => {
  await app.call("load", { version: 1, worksheet: "Quiz", feedback: "at-once", steps: [{ text: "Guess", scenario: zurg, task: "heuristic", beat: "max(left)" }] });
  await begin(app, "s123");
  await app.field("h =").pressSequentially("0");
  await app.press("Check (one try)");
  await expect(app.button("Step 1, partly right")).toBeVisible();
  await app.field("h =").press("7");
  await expect(app.field("h =")).toHaveValue("0");
  await app.press("The end");
  await expect(page.locator(".recap span")).toHaveText("partly right");
});

test("the one try cannot be spent on an answer that stops short", async ({ door: app, page }) => {
  await app.call("load", { version: 1, worksheet: "Quiz", feedback: "at-once", steps: [{ text: "Cross", scenario: zurg, task: "schedule" }] });
  await begin(app, "s123");
  await cross(page, [["Buzz", "Woody"]]);
  await app.press("Check (one try)");
  await expect(page.locator(".response")).toContainText("you still have your try");
  await page.reload();
  await app.press("The end");
  await expect(page.getByRole("main")).toContainText("Unchecked answers are marked too");
  await goTo(page, 1);
  await cross(page, [["Buzz"], ["Rex", "Hamm"], ["Woody"], ["Buzz", "Woody"]]);
  await app.press("Check (one try)");
  await expect(page.locator(".response")).toContainText("1 of 1 point.");
});

test("work outlasts the tab, apart for each student and worksheet", async ({ door, context, site }) => {
  const open = async (worksheet, student) => {
    const page = await context.newPage();
    await page.goto(`${site}/course/dist/${await door.call("link", worksheet)}`);
    const app = drive(page);
    await begin(app, student);
    return { page, chance: app.field("Chance") };
  };
  const first = await open(only(["chance"]), "ann");
  await first.chance.fill("5/9");
  await first.page.close();
  await expect((await open(only(["chance"]), "bob")).chance).toHaveValue("");
  await expect((await open(only(["chance"], { worksheet: "Week 4" }), "ann")).chance).toHaveValue("");
  await expect((await open(only(["chance"]), "ANN ")).chance).toHaveValue("5/9");
});

test("a clicker goes through each step's run, then its answer, then on", async ({ door: app, page }) => {
  const steps = [{ text: "First", then: "Because", scenario: zurg, view: { mode: "watch", step: 4 } }, { text: "Second", scenario: zurg, task: "schedule" }];
  await app.call("load", { version: 1, worksheet: "Lecture", steps });
  await app.press("Lecture view");
  for (const [where, words] of [[".playback", "5/5"], [".response", "Because"], [".brief", "Second"], [".response", "takes 60"]]) {
    await page.keyboard.press("PageDown");
    await expect(page.locator(where)).toContainText(words);
  }
});

test("a worksheet runs in a sandboxed embed, where its answers are handed in as text", async ({ door, page, site }) => {
  const link = await door.call("link", only(["chance"]));
  const { app } = await embed(page, site, `course/dist/torch-and-arrow.html${link}`, 'sandbox="allow-scripts"');
  await begin(app, "s1");
  await app.field("Chance").fill("1/3");
  await app.press("Finish", "Save the file to hand in");
  await expect(app.field("Your answers")).toHaveValue(/"student":"s1".*"answers":\{"\d+":"1\/3"\}/);
});

test("a step's Markdown makes no markup of its own and fetches nothing", async ({ door: app, page }) => {
  const text = "**Bold** <img src=x onerror=alert(1)> [a](javascript:alert(1)) ![b](https://example.org/b.png)";
  await app.call("load", { version: 1, worksheet: "<i>T</i>", steps: [{ text, scenario: zurg }] });
  await expect(page.locator(".prose strong")).toHaveText("Bold");
  await expect(page.locator(".prose")).toContainText("<img src=x");
  await expect(page.locator("img, i, a[href^=javascript]")).toHaveCount(0);
});

test("assign varies by student alone, and mark believes no mark", async ({ door: app }) => {
  const mine = await app.call("assign", week, "s123");
  const mended = { ...week, steps: week.steps.map((step) => ({ ...step, text: "Mended" })) };
  const scenarios = ({ steps }) => steps.map(({ scenario }) => scenario);
  expect(scenarios(await app.call("assign", mended, " S123"))).toEqual(scenarios(mine));
  expect(scenarios(await app.call("assign", week, "s124"))).not.toEqual(scenarios(mine));
  expect(await app.call("mark", week, { ...handedIn, points: 14 })).toMatchObject({ points: 11, outOf: 14 });
  await expect(app.call("mark", week, { ...handedIn, submission: "Week 4" })).rejects.toThrow(/Week 4/);
  await expect(app.call("assign", { ...week, steps: Array(201).fill(week.steps[0]) }, "a")).rejects.toThrow(/limit is 200/);
});

for (const [width, height, colorScheme] of [[320, 568, "dark"], [800, 520, "light"]]) {
  test(`each step fits ${width} by ${height} with its buttons in reach, and axe finds nothing`, async ({ door: app, page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    const audit = async (what) => {
      // Axe takes a button that is half scrolled under the bar for a small one, so nothing is left to scroll.
      await page.setViewportSize({ width, height: 2000 });
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ iframes: false, resultTypes: ["violations"], rules: { "target-size": { enabled: true } } }).analyze();
      await page.setViewportSize({ width, height });
      expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`), what).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), what).toBeLessThanOrEqual(width);
    };
    await app.call("load", { ...week, feedback: "lesson" });
    await audit("entrance");
    await begin(app, "s123");
    for (const { task } of week.steps) {
      if (task === "program") await expect(app.field("Your program")).toBeVisible(patiently);
      await audit(task);
      await expect(page.locator(".turner .next")).toBeInViewport({ ratio: 1 });
      await page.locator(".turner .next").click();
    }
    await audit("the end");
  });
}
