import { BUFFET, LAWN, TICK, expect, test } from "./support/player.js";

/** Where the head is drawn, in cells. */
const drawnHead = (player) =>
  player.board.locator(".snake .head").evaluate((head) => {
    const { e, f } = head.ownerSVGElement.getScreenCTM().inverse().multiply(head.parentNode.getScreenCTM());
    const cells = (units) => Math.round(units - 50) / 100;
    return { x: cells(e), y: cells(f) };
  });

/** The head's place in each frame of the next tick. */
async function film(player) {
  const frames = [];
  for (let ms = 0; ms + 16 < TICK; ms += 16) {
    await player.wait(16);
    frames.push(await drawnHead(player));
  }
  return frames;
}

const isRising = (values) => values.every((value, index) => index === 0 || value > values[index - 1]);

async function makeFirstStep(player, description = LAWN) {
  await player.play(description);
  await player.press("right");
}

test("the head glides a little further in every frame, while the game stays on its step", async ({ player }) => {
  await makeFirstStep(player);
  const across = (await film(player)).map(({ x }) => x);
  expect(isRising([3.99, ...across, 5.01]), `${across}`).toBe(true);
  await player.sees({ tick: 1, head: "5,7" });
});

test("it glides round a corner", async ({ player }) => {
  await makeFirstStep(player);
  await player.press("down");
  await player.tick();
  const frames = await film(player);
  expect(new Set(frames.map(({ x }) => x))).toEqual(new Set([5]));
  expect(isRising([6.99, ...frames.map(({ y }) => y), 8.01])).toBe(true);
});

test("it glides out at a wrapping edge and in at the other, never across the board", async ({ player }) => {
  await makeFirstStep(player, { ...LAWN, edges: "wrap", start: "16,7" });
  const across = (await film(player)).map(({ x }) => x);
  const unwrapped = across.map((x) => (x < 8 ? x + 17 : x));
  expect(isRising([15.99, ...unwrapped, 17.01]), `${across}`).toBe(true);
  expect(across.at(-1)).toBeCloseTo(0, 0);
});

test("the eyes answer a key in the next frame, long before the turn", async ({ player }) => {
  await player.play({ ...LAWN, tick: 2000 });
  const pupils = () => player.board.locator(".snake .pupils").boundingBox();
  await player.press("right");
  const before = await pupils();
  await player.press("up");
  await player.wait(16);
  expect((await pupils()).y).toBeLessThan(before.y - 1);
  await player.sees({ tick: 1, heading: "right" });
});

const REQUESTS_FOR_LESS_MOTION = {
  "the system": (player) => player.page.emulateMedia({ reducedMotion: "reduce" }),
  "the settings": (player) => player.set("Reduce motion"),
};
for (const [source, request] of Object.entries(REQUESTS_FOR_LESS_MOTION)) {
  test(`with motion reduced by ${source}, the snake moves cell by cell and nothing is animated`, async ({ page, player }) => {
    await player.play({ ...BUFFET, tick: TICK });
    await request(player);
    await expect(page.locator("html")).toHaveAttribute("data-motion", "reduced");
    await player.press("right");
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    expect(new Set((await film(player)).map(({ x }) => x))).toEqual(new Set([5]));
  });
}

test("eating, a crash, a new best and a win each have a moment of their own", async ({ page, player }) => {
  await player.play({ ...BUFFET, goal: 3 });
  const animated = await page.evaluateHandle(() => {
    const elements = [];
    addEventListener("animationstart", ({ target }) => elements.push(target));
    return elements;
  });
  const moments = [
    [["right"], ".ripple"],
    [["up", "up"], ".is-dazed"],
    [["r", "right", "right"], ".is-best .best"],
    [["right"], ".confetti"],
  ];
  for (const [keys, selector] of moments) {
    const hasPlayed = () => animated.evaluate((elements, selector) => elements.some((one) => one.matches(selector)), selector);
    expect(await hasPlayed(), selector).toBe(false);
    await player.press(...keys);
    await expect.poll(hasPlayed, selector).toBe(true);
  }
  await player.sees({ status: "won" });
});

test("after a meal only the new food pops up", async ({ page, player }) => {
  await player.play({ tick: "step", start: "4,1", foods: 2, feed: "5,1 9,3 9,9" });
  const foods = player.board.locator(".ground .pops-up");
  await foods.evaluateAll((foods) => foods.forEach((food) => food.getAnimations().forEach((pop) => pop.finish())));
  const popped = await page.evaluateHandle(() => {
    const places = [];
    addEventListener("animationstart", ({ target }) => target.matches(".pops-up") && places.push(target.parentNode.getAttribute("transform")));
    return places;
  });
  await player.press("right");
  await expect.poll(() => popped.evaluate((places) => places)).toEqual(["translate(950 950)"]);
});

test.describe("grace", () => {
  test.beforeEach(async ({ player }) => {
    await makeFirstStep(player, { ...LAWN, start: "15,7" });
    await player.tick();
  });

  test("a snake about to crash braces for one tick, which is not a step", async ({ player }) => {
    await player.sees({ status: "running", tick: 1, head: "16,7" });
    await expect(player.board.locator(".is-bracing")).toBeVisible();
    await player.tick();
    await player.sees({ status: "over", tick: 2 });
  });

  test("a turn during the wait saves it", async ({ player }) => {
    await player.press("up");
    await player.tick();
    await player.sees({ alive: true, tick: 2, head: "16,6" });
    await expect(player.board.locator(".is-bracing")).toHaveCount(0);
  });
});
