import AxeBuilder from "@axe-core/playwright";

import { cave, expect, figure, roads, test, zurg } from "./fixtures.js";

const views = [
  ...["watch", "play", "compare", "check"].flatMap((mode) => [zurg, cave, figure].map((scenario) => [scenario, { mode, step: 3, odds: true, note: "Try it" }])),
  ...["tree", "heuristic", "table"].map((pane) => [zurg, { mode: "reason", step: pane === "tree" ? 3 : 0, searching: { pane } }]),
  ...["knowledge", "models", "table", "dpll", "practice"].map((pane) => [cave, { mode: "reason", step: 3, logic: { view: { pane, moves: 3, question: "~P11" } } }]),
  [figure, { mode: "compare", tournament: true }],
  ...["tree", "graph"].map((pane) => [roads, { mode: "reason", step: 2, searching: { pane } }]),
  ...["knowledge", "backward"].map((pane) => [{ tell: ["A => B", "A", "B | C"] }, { mode: "reason", step: 9, logic: { view: { question: "B", pane } } }]),
  [zurg, { hidden: true }],
];

for (const theme of ["light", "dark"]) {
  test(`axe finds nothing in any mode or dialog, in the ${theme} theme`, async ({ door: app, page }) => {
    test.slow();
    // A theme changes only colours, and describing what passes is most of an audit's time.
    const rules = theme === "dark" ? { runOnly: ["color-contrast", "link-in-text-block"] } : { rules: { "target-size": { enabled: true } } };
    const options = { iframes: false, resultTypes: ["violations"], ...rules };
    const audit = async (what) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().options(options).analyze();
      expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`), what).toEqual([]);
    };
    await page.emulateMedia({ colorScheme: theme });
    for (const puzzle of ["Bridge", "Cave"]) {
      await app.press(puzzle);
      await audit(`${puzzle}'s front door`);
    }
    for (const [scenario, view] of views) {
      await app.call("load", scenario, { ...view, theme });
      if (view.tournament) await app.press("Run the tournament", "Save as CSV");
      if (view.mode === "watch" && scenario !== zurg) await page.getByRole("gridcell").nth(7).click();
      await audit(JSON.stringify([scenario.rules, view]));
    }
    await app.call("load", figure, { theme });
    for (const buttons of [["Examples"], ["Close", "Open"], ["Close", "Share"], ["Export"], ["Close", "Rules and help"], ["Close", "Lecture view"]]) {
      await app.press(...buttons);
      await audit(buttons.at(-1));
    }
  });
}

for (const [width, height] of [[320, 568], [360, 640], [640, 400], [740, 360], [800, 520], [1920, 1080]]) {
  test(`every view fits ${width} by ${height}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    for (const [scenario, view] of views) {
      await app.call("load", scenario, view);
      const [wide, tall] = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
      expect(wide, JSON.stringify(view)).toBeLessThanOrEqual(width);
      if (width < 700) continue;
      expect(tall, JSON.stringify(view)).toBeLessThanOrEqual(height);
      for (const controls of await page.locator(".playback, .pad").all()) await expect(controls).toBeInViewport({ ratio: 1 });
    }
  });
}

test("steps are announced, the timeline has words, and a dialog gives the focus back", async ({ app, page }) => {
  await app.button("Step forward").press("Enter");
  await expect(page.locator(".playback [aria-live]")).toHaveText("Step 1 of 5: Buzz and Woody cross, taking 10.");
  await expect(page.getByRole("img", { name: /Rex crosses over from 15 to 40/ })).toBeVisible();
  await app.button("Examples").press("Enter");
  await page.getByRole("dialog").press("Escape");
  await expect(app.button("Examples")).toBeFocused();
  await app.button("Examples").press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("with reduced motion a step is shown at once", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.field("Speed").selectOption("½×");
  await app.press("Play the steps", "Pause");
  await expect(page.locator(".scene")).toContainText(/(10|15) of 60/);
});
