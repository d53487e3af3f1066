import { watchMemory } from "../../scripts/lib/browser.js";
import { cave, crowd, drive, expect, figure, test, zurg } from "./fixtures.js";

/** Runs in the page: presses, types and scrubs at random, and now and then checks the answer on show. */
async function monkey({ seed, moves, scenarios }) {
  const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const turn = () => new Promise((next) => setTimeout(next));
  const api = window.torchAndArrow;
  const set = (field, value, type) => field && (field.value = value, field.dispatchEvent(new Event(type, { bubbles: true })));
  const actions = [
    () => pick(all("header :is(.segments, .tabs, .history) button"))?.click(),
    () => pick(all("main button, main [type=checkbox]").filter((control) => !/CSV|Copy/.test(control.textContent)))?.click(),
    () => pick(all(".playback button, .pad button"))?.click(),
    () => set(pick(all("main input:not([type]), main textarea")), pick(["", "0", "1", "2", "3", "5", "9", "17", "0.5", "x", "-1", "Rex", "Buzz Woody", "forward"]), "input"),
    () => set(pick(all("[type=range]")), pick([0, 1, 3, 8, 50]), "input"),
    () => pick(all("main select").map((select) => () => set(select, pick([...select.options]).value, "change")))?.(),
    () => pick(all("[role=grid]"))?.dispatchEvent(new KeyboardEvent("keydown", { key: pick(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "p", "w", "g", "s"]), bubbles: true })),
  ];
  const stale = [];
  let checked = 0;
  for (let move = 1; move <= moves; move++) {
    if (move % 125 === 1) await api.load(pick(scenarios), { autoplay: true });
    pick(actions)();
    await turn();
    if (move % 25) continue;
    const scenario = await api.current();
    const { exact, verdict } = await api.solve(scenario, { agent: "logic" });
    // The last result stands until an edit is drawn, which for a crowd takes more than one turn.
    for (let wait = 0; wait < 5; wait++) await turn();
    const shown = document.querySelector(".status").textContent;
    const claim = /fastest (?:schedule )?takes ([\d.]*\d)|(Logic alone|needs the arrow|lucky guess|Nobody could)/.exec(shown);
    const truth = exact ?? { safe: "Logic alone", arrow: "needs the arrow", guess: "lucky guess", impossible: "Nobody could" }[verdict];
    if (!claim || JSON.stringify(await api.current()) !== JSON.stringify(scenario)) continue;
    checked++;
    if ((claim[1] ?? claim[2]) !== truth) stale.push({ move, shown, truth });
  }
  return { stale, checked, bytes: window.wasmBytes() };
}

test("thousands of random moves cause no panic, stale answer or growing memory", async ({ page, site }) => {
  test.slow();
  await page.addInitScript(watchMemory);
  await page.goto(`${site}/course/dist/`);
  await page.waitForSelector(".app:not(.early)");
  const scenarios = [zurg, cave, figure, { ...figure, rows: 40, cols: 40 }, crowd(1500, 3)];
  const early = await page.evaluate(monkey, { seed: 1, moves: 1500, scenarios });
  const late = await page.evaluate(monkey, { seed: 2, moves: 1500, scenarios });
  expect([...early.stale, ...late.stale]).toEqual([]);
  expect(early.checked + late.checked).toBeGreaterThan(20);
  expect(late.bytes - early.bytes).toBeLessThan(20e6);
  await expect(page.locator("#crash")).toBeHidden();
});

test("an idle page asks for no frames and no timers", async ({ app, page }) => {
  await app.press("Go to the end");
  await page.waitForTimeout(1000);
  const requests = await page.evaluate(async () => {
    const wait = new Promise((done) => setTimeout(done, 1000));
    let requests = 0;
    window.requestAnimationFrame = window.setTimeout = window.MessageChannel = () => requests++;
    await wait;
    return requests;
  });
  expect(requests).toBe(0);
});

test("after a panic the page says so, and its link keeps the puzzle", async ({ app, page, problems }) => {
  await app.field("Limit").fill("77");
  await page.evaluate(() => {
    document.createElementNS = () => {
      throw new Error("sabotage");
    };
  });
  await app.press("Compare");
  await expect(page.getByRole("alert")).toContainText("the page has hit a bug");
  await page.getByRole("link", { name: "This link opens it again." }).click();
  await expect(drive(page).field("Limit")).toHaveValue("77");
  expect(problems.splice(0).join()).toContain("unreachable");
});
