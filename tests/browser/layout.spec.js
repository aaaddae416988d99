import { findBlemishes } from "./support/blemishes.js";
import { LAWN, PHONE, expect, playLink, test } from "./support/player.js";
import { follow, tour } from "./support/screens.js";

const WINDOWS = [[320, 568], [390, 664], [390, 844], [844, 390], [820, 1180], [1920, 1080], [3840, 2160]];

for (const [width, height] of WINDOWS) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: width < 1000 });
    test.slow();

    test("no screen overflows, only cards cover the board, and nothing covers the head", async ({ page, player }) => {
      await tour(player, async (screen) => expect.soft(await page.evaluate(findBlemishes), screen).toEqual([]));
    });
  });
}

test("in any window the cells are square and fill the frame, so the edge that is drawn is the edge that kills", async ({ page, player }) => {
  await player.play({ ...LAWN, tick: "step", start: "16,14" });
  for (const [width, height] of [...WINDOWS.slice(0, -1), [320, 1200], [1600, 320], [700, 700]]) {
    await page.setViewportSize({ width, height });
    const frame = await player.board.boundingBox();
    const head = await player.board.locator(".snake .head").evaluate((head) => {
      const { e, f } = head.parentNode.getScreenCTM();
      return { x: e, y: f };
    });
    const cell = frame.width / 17;
    expect(frame.height / 15).toBeCloseTo(cell, 1);
    expect(frame.x + frame.width - head.x).toBeCloseTo(cell / 2, 0);
    expect(frame.y + frame.height - head.y).toBeCloseTo(cell / 2, 0);
  }
  await player.press("right");
  await player.sees({ status: "over" });
});

test("the board keeps its place and size through ready, the run, a pause, the result and a notice", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const board of ["17x15", "13x19"]) {
    await player.play({ ...LAWN, board, start: "4,1", tick: "step" });
    for (const [width, height] of WINDOWS) {
      await page.setViewportSize({ width, height });
      const frames = [];
      for (const key of ["r", "up", "p", "up"]) {
        await player.press(key);
        frames.push(await player.board.boundingBox());
      }
      await player.sees({ status: "over" });
      await player.drop("not a level");
      await expect(player.alert).toBeVisible();
      frames.push(await player.board.boundingBox());
      await player.click("Dismiss");
      const sizes = new Set(frames.map((frame) => JSON.stringify(frame)));
      expect.soft([...sizes], `${board} at ${width}x${height}`).toHaveLength(1);
    }
  }
});

test("on the smallest phone, the result leaves a crash in any row in sight", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open();
  for (let row = 0; row < 19; row++) {
    await follow(player, playLink({ ...LAWN, board: "13x19", start: `12,${row}`, tick: "step" }));
    await player.press("right");
    await player.sees({ status: "over", head: `12,${row}` });
    expect.soft(await page.evaluate(findBlemishes), `row ${row}`).toEqual([]);
  }
});

for (const [height, share] of [[844, 0.6], [664, 0.75]]) {
  test.describe(`on a first visit at 390x${height}`, () => {
    test.use({ ...PHONE, viewport: { width: 390, height } });

    test(`the board has ${share * 100}% of the height, and nearly all of the width`, async ({ player }) => {
      await player.open();
      const frame = await player.board.boundingBox();
      expect(frame.height / height).toBeGreaterThanOrEqual(share);
      expect(frame.width / 390).toBeGreaterThanOrEqual(0.9);
    });
  });
}

test("board: fit follows the window until the game begins; after that only the scale changes", async ({ page, player }) => {
  await player.play({ mode: "roam", tick: "step" });
  await page.setViewportSize({ width: 900, height: 660 });
  await player.sees({ size: "15x11" });
  await player.press("right", "down");
  const [before, { width }] = [await player.state(), await player.board.boundingBox()];

  await page.setViewportSize({ width: 390, height: 844 });
  await expect.poll(async () => (await player.board.boundingBox()).width).toBeLessThan(width);
  expect(await player.state()).toEqual(before);
  await player.reload();
  await player.sees({ ...before, status: "paused" });
});

for (const hertz of [60, 144, 240]) {
  test(`a ${hertz} Hz screen gets the same steps per second`, async ({ page, player }) => {
    await player.play({ ...LAWN, tick: 100 });
    await page.evaluate((hertz) => {
      window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 1000 / hertz);
    }, hertz);
    await player.press("right");
    // The first key makes a step of its own, at once.
    await player.sees({ tick: 1 });
    await player.wait(500);
    await player.sees({ size: "17x15", tick: 1 + 5 });
  });
}

test("full screen is one press in, and one out", async ({ page, player }) => {
  await player.open();
  for (const isFull of [true, false]) {
    await player.menu("Full screen");
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(isFull);
  }
});

test("everything stays inside a phone's safe area, upright and sideways", async ({ context, page, player }) => {
  const devtools = await context.newCDPSession(page);
  await player.play({ tick: "step", start: "4,0" });
  await player.press("up");
  for (const [width, height, insets] of [
    [390, 844, { top: 47, right: 0, bottom: 34, left: 0 }],
    [844, 390, { top: 0, right: 47, bottom: 21, left: 47 }],
  ]) {
    await page.setViewportSize({ width, height });
    await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    const boxes = await page.locator("button, a, h2, #board, #score, #best").evaluateAll((parts) =>
      parts.filter((part) => part.checkVisibility()).map((part) => part.getBoundingClientRect().toJSON()),
    );
    const isOutside = ({ top, right, bottom, left }) =>
      top < insets.top || left < insets.left || right > width - insets.right || bottom > height - insets.bottom;
    expect(boxes.length).toBeGreaterThan(10);
    expect(boxes.filter(isOutside)).toEqual([]);
  }
});
