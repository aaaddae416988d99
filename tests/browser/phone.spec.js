import { PHONE, expect, playLink, test } from "./support/player.js";
import { crash, eatAndCrash, sharedLink } from "./support/runs.js";

const WINDOWS = [[320, 568], [390, 664], [390, 844], [844, 390], [820, 1180], [1440, 900]];

test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

/** Follows a link within the page. */
const follow = (player, link) => player.page.evaluate((link) => (location.hash = link), link);

test("a first visit has a tall board that fills the phone", async ({ player }) => {
  await player.open();
  await player.sees({ size: "13x19" });
  const { width, height } = await player.board.boundingBox();
  expect(height / 844).toBeGreaterThanOrEqual(0.6);
  expect(width / 390).toBeGreaterThanOrEqual(0.9);
});

test("under a browser's bars the board still has nearly all of the width", async ({ page, player }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await player.open();
  await player.sees({ size: "13x19" });
  expect((await player.board.boundingBox()).width / 390).toBeGreaterThanOrEqual(0.88);
});

test("a link opens the same board on a phone and a desktop", async ({ player, friend }) => {
  await player.open();
  const { seed } = await player.state();
  await player.press("up");
  await crash(player);
  await friend.open(await sharedLink(player));
  await friend.sees({ size: "13x19", seed });

  await friend.play({ seed: 5 });
  await player.play({ seed: 5 });
  await player.sees({ ...(await friend.state()), size: "17x15" });
});

test("a player whose best is on the wide board keeps it", async ({ player }) => {
  await player.open("#play");
  const best = await eatAndCrash(player, 1);
  await player.open();
  await player.sees({ size: "17x15", best });

  await player.play({ mode: "roam" });
  await player.menu("Play");
  await player.dialog.getByRole("button", { name: /^Classic / }).tap();
  await player.sees({ size: "17x15", best });
});

for (const [width, height] of WINDOWS) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height }, isMobile: width < 1000, hasTouch: width < 1000 });

    const [columns, rows] = width < 600 ? [13, 19] : [17, 15];
    const board = `${columns}x${rows}`;

    test("the result never covers the crash, on any row", async ({ player }) => {
      await player.open();
      const covered = [];
      for (let row = 0; row < rows; row++) {
        const [start, head] = [columns - 2, columns - 1].map((column) => `${column},${row}`);
        await follow(player, playLink({ board, tick: "step", start, feed: head }));
        await player.sees({ status: "ready", head: start });
        await player.press("right", "right");
        await player.sees({ status: "over", head });
        const [frame, card] = [await player.board.boundingBox(), await player.result.boundingBox()];
        const cell = frame.height / rows;
        const top = frame.y + row * cell;
        const isBeside = card.x >= frame.x + frame.width || card.x + card.width <= frame.x;
        if (!isBeside && card.y < top + cell && card.y + card.height > top) covered.push(row);
        await expect(player.result).toBeInViewport({ ratio: 0.99 });
      }
      expect(covered).toEqual([]);
    });
  });
}
