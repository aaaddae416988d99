import { fingersOn } from "./support/fingers.js";
import { LAWN, PHONE, expect, test } from "./support/player.js";

test.use(PHONE);

const ON_THE_BOARD = { x: 195, y: 330 };
const UNDER_THE_BOARD = { x: 195, y: 660 };

for (const [place, point] of Object.entries({ on: ON_THE_BOARD, under: UNDER_THE_BOARD })) {
  test(`a swipe ${place} the board turns before the finger lifts`, async ({ page, player }) => {
    await player.play(LAWN);
    const fingers = await fingersOn(page);
    await fingers.land(point);
    await fingers.slide(0, -45);
    await player.sees({ status: "running", heading: "up" });
  });
}

test("one drag makes several turns", async ({ page, player }) => {
  await player.play(LAWN);
  const fingers = await fingersOn(page);
  await fingers.land(ON_THE_BOARD);
  await fingers.slide(0, -60);
  await fingers.slide(-60, 0);
  await fingers.slide(0, 60);
  await fingers.lift();
  await player.sees({ heading: "up" });
  expect(await player.headings(2)).toEqual(["left", "down"]);
});

test("pulling down and pinching neither scroll, zoom nor refresh", async ({ page, player }) => {
  await player.play(LAWN);
  const fingers = await fingersOn(page);
  await fingers.swipe({ x: 150, y: 90 }, 0, 500);
  await fingers.land({ x: 170, y: 330 }, 0);
  await fingers.land({ x: 220, y: 330 }, 1);
  await fingers.slide(-120, 0, 0);
  await fingers.slide(120, 0, 1);
  await fingers.lift();
  expect(await page.evaluate(() => [visualViewport.scale, visualViewport.pageTop])).toEqual([1, 0]);
  await player.sees({ status: "running" });
});

test("start, pause, resume and restart need no keyboard, and the hints name none", async ({ page, player }) => {
  await player.play(LAWN);
  await expect(page.getByText("Swipe anywhere to start")).toBeVisible();
  await player.board.tap();
  await player.button("Pause").tap();
  await player.sees({ status: "paused", tick: 1 });
  await expect(page.getByText("Tap or swipe to resume")).toBeVisible();
  await expect(page.locator("kbd")).toHaveCount(0);

  await player.board.tap();
  await player.tick(13);
  await player.wait(500);
  await player.button("Play again").tap();
  await player.sees({ status: "ready", tick: 0 });
});

test("a tap outside a dialog closes it, and doesn't reach the game behind", async ({ page, player }) => {
  await player.play(LAWN);
  await player.board.tap();
  await player.button("Menu").tap();
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  const { y } = await player.dialog.boundingBox();
  await page.touchscreen.tap(ON_THE_BOARD.x, y - 30);
  await expect(player.dialog).toBeHidden();
  await player.sees({ status: "paused", tick: 1 });
});

test("the on-screen pad is optional, and each tap on it is one turn", async ({ player }) => {
  await player.play({ ...LAWN, tick: "step" });
  await expect(player.button("Up")).toHaveCount(0);
  await player.set("On-screen pad");
  for (const name of ["Up", "Left", "Down", "Down", "Right"]) await player.button(name).tap();
  await player.sees({ tick: 5, head: "4,8" });
});

test("with two-button steering a tap on either side turns that way", async ({ page, player }) => {
  await player.play(LAWN);
  await player.set("Two-button steering");
  await player.board.tap();
  for (const x of [60, 60, 330]) await page.touchscreen.tap(x, UNDER_THE_BOARD.y);
  expect(await player.headings(3)).toEqual(["up", "left", "up"]);
});

test("two players swipe at once, each on their half", async ({ page, player }) => {
  await player.play({ players: 2, ...LAWN });
  await player.board.tap();
  await player.wait(1800);
  const fingers = await fingersOn(page);
  await fingers.land({ x: 80, y: 500 }, 0);
  await fingers.land({ x: 310, y: 500 }, 1);
  await fingers.slide(0, -45, 0);
  await fingers.slide(0, 45, 1);
  await fingers.lift();
  await player.tick();
  await player.sees({ snakes: [{ heading: "up" }, { heading: "down" }] });
});
