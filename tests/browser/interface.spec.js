// The attributes and elements that tests, assistive tools and players' scripts rely on.
import { contrast, photograph } from "./support/pixels.js";
import { BUFFET, TICK, expect, test, times } from "./support/player.js";

test("a first visit is classic, ready to play, with nothing in front of it", async ({ page, player }) => {
  await player.open();
  await player.sees({ status: "ready", size: "17x15", tick: 0, length: 3, heading: "right", alive: true });
  await player.sees({ seed: expect.stringMatching(/^\d+$/), food: expect.stringMatching(/^\d+,\d+$/) });
  await expect(player.dialog).toBeHidden();
  await expect(page.locator("#run-link")).toHaveCount(0);
});

test("it follows a game from the first food to the crash", async ({ page, player }) => {
  await player.play({ ...BUFFET, seed: "18446744073709551615" });
  await player.sees({ seed: "18446744073709551615", food: "5,1" });
  await player.press("right");
  await player.sees({ status: "running", food: "6,1", snakes: [{ head: "5,1", length: 4, score: 1, alive: true }] });
  await expect(page.locator("#score")).toHaveText(/^1$/);
  await expect(page.locator("#best")).toHaveText(/^1$/);

  await player.press("up", "up");
  await player.sees({ status: "over", tick: 3, head: "5,0", heading: "up", alive: false });
  await expect(page.locator("a#run-link")).toHaveAttribute("href", /#watch\?run=[\w-]+$/);
});

test("it lists every snake in order, and every food and poison", async ({ player }) => {
  await player.play({ foods: 2, map: ">A...*/....!./*...../....B<" });
  await player.sees({
    size: "6x4",
    food: "5,0 0,2",
    poison: "4,1",
    snakes: [{ head: "1,0", heading: "right" }, { head: "4,3", heading: "left" }],
  });
});

test("it lists the bonus that the fifth food brings", async ({ player }) => {
  await player.play({ ...BUFFET, bonus: "on", seed: 1 });
  await player.press(...times(4, "right"));
  await player.sees({ bonus: "" });
  await player.press("right");
  await player.sees({ bonus: expect.stringMatching(/^\d+,\d+$/) });
});

test("it keeps up with 100x100 cells of food", async ({ player }) => {
  await player.play({ board: "100x100", foods: "all", tick: "step" });
  await player.press(...times(5, "right"));
  const { food, length, score } = await player.state();
  expect([score, food.split(" ").length + length]).toEqual([5, 10_000]);
});

test("what is drawn keeps up too: the next food, a new brick and the hints", async ({ page, player }) => {
  await player.play({ ...BUFFET, bricks: "on", seed: 1 });
  await expect(page.getByText("to start")).toBeVisible();
  const before = await photograph(player);
  await player.press("right", "right");
  const after = await photograph(player);
  const cells = Array.from({ length: 17 * 15 }, (_, index) => [index % 17, Math.floor(index / 17)]);
  const changed = cells.filter(([x, y]) => contrast(before(x, y + 0.2), after(x, y + 0.2)) > 2);
  const isUnderSnake = ([x, y]) => y === 1 && x >= 2 && x <= 6;
  expect(changed.filter((cell) => !isUnderSnake(cell))).toHaveLength(2);
  expect(changed).toContainEqual([7, 1]);
  await expect(page.getByText("to start")).toHaveCount(0);
});

const SHOWN_AT_EVERY_STEP = {
  "the clock of a timed game": [{ goal: "60s", tick: 1000 }, 1000, (page) => page.locator(".clock").textContent()],
  "the ring of a bonus": [{ bonus: "on" }, TICK, (page) => page.locator(".timer").getAttribute("stroke-dasharray")],
  "the light round a head": [{ dark: "on" }, TICK, (page) => page.locator(".halo").getAttribute("d")],
  "the pilot's plan": [{ pilot: "on" }, TICK, (page) => page.locator(".plan").getAttribute("d")],
};
for (const [thing, [rules, tick, read]] of Object.entries(SHOWN_AT_EVERY_STEP)) {
  test(`${thing} moves on with a step that changes nothing else`, async ({ page, player }) => {
    await player.play({ ...BUFFET, seed: 1, tick, ...rules });
    await player.press("Space");
    await player.wait(5 * tick);
    const [before, { score }] = [await read(page), await player.state()];
    await player.wait(tick);
    await player.sees({ tick: 7, score });
    expect(await read(page)).not.toBe(before);
  });
}
