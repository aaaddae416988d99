// Why you died, and rewinding.
import { BUFFET, LAWN, expect, test, times } from "./support/player.js";

/** Checks that a small mark surrounds a point, given in cells from the board's top left corner. */
async function expectMarkAt(player, selector, x, y) {
  const [frame, mark] = [await player.board.boundingBox(), await player.board.locator(selector).boundingBox()];
  const cell = frame.width / parseInt((await player.state()).size);
  const [middleX, middleY] = [mark.x + mark.width / 2 - frame.x, mark.y + mark.height / 2 - frame.y];
  expect(Math.hypot(middleX / cell - x, middleY / cell - y)).toBeLessThan(0.4);
  expect(mark.width / cell).toBeGreaterThan(0.8);
  expect(mark.width / cell).toBeLessThan(2);
}

test("the result names the cause, and the board marks the place", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.play({ ...LAWN, tick: "step", length: 5, start: "8,7" });
  await player.press("up", "left", "down");
  await expect(player.result).toContainText("You ran into yourself.");
  await expectMarkAt(player, ".crash", 7.5, 7);
});

test("the ring round a crash in the top row is whole, where the board reaches the top of the window", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 844, height: 390 });
  await player.play({ ...LAWN, tick: "step", board: "8x6", start: "4,0" });
  await player.press("up");
  await expectMarkAt(player, ".crash", 4.5, 0.5);
  expect((await player.board.locator(".crash").boundingBox()).y).toBeGreaterThanOrEqual(0);
});

test.describe("a key after the crash", () => {
  test.beforeEach(async ({ player }) => {
    await player.play({ ...LAWN, grace: "off", start: "16,1" });
    await player.press("up");
    await player.tick();
    await player.sees({ status: "over" });
  });

  test("is called late if it would have saved the snake", async ({ player }) => {
    await player.wait(40);
    await player.press("right");
    await expect(player.result).not.toContainText("late");
    await player.press("left");
    await expect(player.result).toContainText("Left came 40 ms late.");
  });

});

test("a snake that shut itself in is shown the turn that did it", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.play({ tick: "step", map: [".......*", ">>>>A...", "....#.#.", "....#.#.", "....###."] });
  await player.press("right", "down", "down", "down");
  await expect(player.result).toContainText("The move at the arrow shut you in.");
  await expectMarkAt(player, ".trap", 5.5, 1.5);
});

test("Rewind resumes from before the mistake, as practice that sets no record", async ({ page, player }) => {
  await player.play({ ...BUFFET, start: "4,7", feed: "4,6 5,4 6,4 0,14" });
  await player.press(...times(8, "up"));
  await player.sees({ status: "over", best: 1 });
  await player.click("Rewind");
  await player.sees({ status: "paused", alive: true, head: "4,5", score: 1 });
  await expect(page.getByText("Practice")).toBeVisible();

  await player.press("up", "right", "right");
  await player.sees({ score: 3, best: 1 });
  await player.reload();
  await player.press(...times(5, "up"));
  await player.sees({ status: "over", score: 3, best: 1 });
  await player.menu("Records");
  await expect(player.dialog.getByRole("listitem")).toHaveText([/^1 /]);
});
