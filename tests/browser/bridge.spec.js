import { crowd, expect, test, zurg } from "./fixtures.js";

test("it opens on Zurg, and either schedule plays", async ({ app, page }) => {
  await expect(app.answer).toHaveText("The fastest takes 60. There are 2 schedules within 60 where 2 go over and 1 comes back each time.");
  await expect(page.locator(".step").first()).toContainText("left_to_right(buzz,woody)state(10, [hamm,rex], [buzz,woody])");
  await app.press("Next schedule");
  await expect(page.locator(".step").nth(1)).toContainText("Woody comes back");
  await app.field("Speed").selectOption("16×");
  await app.press("Play the steps");
  await expect(page.locator(".scene")).toContainText("60 of 60");
  await app.press("Step back");
  await expect(app.field("Step")).toHaveValue("4");
});

test("the answer follows each keystroke, and each edit can be undone", async ({ app, page }) => {
  await app.field("Time of Hamm").fill("30");
  await expect(app.answer).toContainText("Nothing fits within 60. The fastest schedule takes 65, over the limit by 5.");
  await app.field("Limit").fill("");
  await expect(app.answer).toContainText("108 schedules in all");
  await app.press("Add a toy");
  await expect(app.field("Name of toy 5")).toBeFocused();
  await app.press("Remove Buzz", "Undo", "Undo", "Undo", "Undo");
  expect(await app.call("current")).toEqual(zurg);
  await page.keyboard.press("Control+Shift+Z");
  await expect(app.field("Time of Hamm")).toHaveValue("30");
});

test("a wrong value stays as typed, and the answer is marked out of date", async ({ app, page }) => {
  await app.field("Time of Rex").fill("2o");
  await app.field("Capacity").fill("1");
  await expect(page.getByRole("alert")).toHaveText([/"2o" is not a number/, /nobody could bring the torch back/]);
  await expect(app.field("Time of Rex")).toHaveValue("2o");
  await expect(app.answer).toContainText(/Out of date.*The fastest takes 60/);
});

test("a name is text wherever it shows", async ({ app, page }) => {
  await app.field("Name of toy 1").fill("<img src=x>");
  await expect(page.locator(".step").first()).toContainText("left_to_right('<img src=x>',woody)");
  await expect(page.locator("img")).toHaveCount(0);
});

test("the chart opens a schedule, and the timeline scrubs", async ({ app, page }) => {
  const chart = await page.locator(".histogram").boundingBox();
  for (const label of await page.locator(".histogram text").all()) {
    const { x, width } = await label.boundingBox();
    expect([x >= chart.x - 1, x + width <= chart.x + chart.width + 1]).toEqual([true, true]);
  }
  await page.mouse.click(chart.x + chart.width - 4, chart.y + 30);
  await expect(page.locator(".chooser")).toContainText("125, over the limit by 65");
  const timeline = await page.locator(".timeline").boundingBox();
  await page.mouse.click(timeline.x + timeline.width / 2, timeline.y + 40);
  await expect(app.field("Step")).toHaveValue("3");
});

test("long work gives way to the next edit", async ({ app, page }) => {
  await app.call("load", crowd(20));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.call("load", crowd(10_000, 3));
  await expect(app.answer).toContainText("too many to count");
  await expect(page.locator(".step")).toHaveCount(20);
  await app.call("load", zurg);
  await expect(app.answer).toContainText("2 schedules");
});

test("the coach names the move that lost, and hints before it tells", async ({ app, page }) => {
  const coach = page.locator(".coach");
  await app.press("Play", "Buzz 5", "Hamm 25", "Send over");
  await expect(coach).toContainText("move 1 lost it.");
  await app.press("Hamm 25", "Send back");
  await expect(page.locator(".flag")).toHaveText("Move 1 was a mistake: at best, you now miss by 30.");
  await app.press("Undo", "Undo", "Hint");
  await expect(coach).toContainText("can still be met");
  await expect(coach).not.toContainText("Buzz");
  await app.press("Tell me more");
  await expect(coach).toContainText("Send Buzz and Woody.");
  await app.press("Buzz 5", "Woody 10", "Send over", "Woody 10", "Send back", "Rex 20", "Hamm 25", "Send over", "Buzz 5", "Send back", "Buzz 5", "Woody 10", "Send over");
  await expect(app.answer).toContainText("Everyone is across! Your total is 60, in time.");
  await app.press("Compare");
  await expect(page.locator(".choices b")).toHaveText(["60, in time", "65, over the limit by 5", "60, in time"]);
});

test("a pasted answer is replayed up to its fault", async ({ app, page }) => {
  await app.press("Code", "Check an answer");
  await app.field("Your answer").fill("Ms = [left_to_right(buzz,woody),right_to_left(rex)]");
  await expect(app.answer).toContainText("Move 2: Rex is not on this side");
  await expect(page.locator(".step:not(.refused)")).toHaveCount(1);
  await expect(page.locator(".refused")).toContainText("right_to_left(rex)");
});

test("in Play the axis stays at the limit, and an earlier move is a marked replay", async ({ app, page }) => {
  await app.press("Play", "Buzz 5", "Woody 10", "Send over", "Buzz 5", "Send back");
  await expect(page.locator(".tick text").last()).toHaveText("60");
  await page.locator(".step").first().click();
  await expect(app.answer).toContainText("Replay: after move 1 of 2.");
  await app.press("Back to the game");
  await expect(page.locator(".scene")).toContainText("15 of 60");
  await expect(app.answer).not.toContainText("Replay");
});

test("the move that lost is marked, and stays in sight", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 620 });
  await app.press("Play", "Buzz 5", "Woody 10", "Send over", "Buzz 5", "Send back", "Buzz 5", "Rex 20", "Send over", "Buzz 5", "Send back");
  const flag = page.locator(".steps li").nth(2).locator(".flag");
  await expect(flag).toContainText("Move 3 was a mistake");
  await expect(flag).toBeInViewport();
});

test("a double click removes one toy, and two clicks add two", async ({ app, page }) => {
  await app.button("Remove Buzz").dblclick();
  await expect(page.locator(".toys li")).toHaveCount(3);
  await app.button("Add a toy").dblclick();
  await expect(page.locator(".toys li")).toHaveCount(5);
});

test("a legal start that cannot finish in time is not called right", async ({ app }) => {
  await app.press("Code", "Check an answer");
  await app.field("Your answer").fill("Rex Hamm\nHamm");
  await expect(app.answer).toContainText("Legal so far, but the limit is lost");
});

test("the count says which schedules it counts", async ({ app }) => {
  await app.field("Limit").fill("70");
  await expect(app.answer).toContainText("20 schedules within 70 where 2 go over and 1 comes back each time");
});

test("playback goes on when frames share a time, as under load or with a coarse clock", async ({ app, page }) => {
  await page.evaluate(() => {
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (draw) => request((time) => draw(time - (time % 100)));
  });
  await app.press("Step forward");
  await expect(page.locator(".scene")).toContainText("10 of 60");
});
