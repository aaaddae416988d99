// The fullest screens, in windows of every width and height between the named ones.
import { findBlemishes } from "./support/blemishes.js";
import { FROZEN_RUNS } from "./support/frozen.js";
import { levelNamed } from "./support/journey.js";
import { playLink, test, expect, times } from "./support/player.js";

const WIDTHS = [320, 360, 412, 480, 568, 640, 667, 800, 853, 960, 1280];
const HEIGHTS = [320, 360, 375, 480, 533, 568, 600, 650, 740, 900];
/** No phone is smaller than 320 by 568, either way up. */
const WINDOWS = WIDTHS.flatMap((width) => HEIGHTS.map((height) => ({ width, height }))).filter(({ width, height }) => Math.max(width, height) >= 568);

const tallMatch = (players) => playLink({ board: "17x24", players, brawl: "on", goal: 15, rounds: 3 });

const SCREENS = {
  "a result with splits": async (player) => {
    await player.play({ goal: 10, start: "4,1", feed: "5,1 6,1 7,1 8,1 9,1 0,14" });
    await player.press("right");
    await player.tick(4);
    await player.press("up");
    await player.tick(3);
    await expect(player.result.locator(".actions > *").filter({ visible: true })).toHaveCount(3);
  },
  "a score of three digits, beside its medal": async (player) => {
    await player.open();
    const figures = player.page.locator("#score, #best, .targets [aria-hidden]:not(svg)");
    await expect(figures).toHaveText(["0", "0", "at 3"]);
    await figures.evaluateAll((all) => all.forEach((it) => (it.textContent = it.textContent.replace(/\d/, "100"))));
  },
  "a puzzle that is won": async (player) => {
    await player.open(levelNamed("garden-door").link);
    await player.press(...levelNamed("garden-door").moves);
    await player.sees({ status: "won" });
  },
  "a puzzle with a long name, and the pad": async (player) => {
    await player.open(levelNamed("short-handed").link);
    await player.set("On-screen pad");
  },
  "a level with rivals": (player) => player.open(levelNamed("picnic").link),
  "a level with a rival and a clock": (player) => player.open(levelNamed("neighbour").link),
  "a match for two on a tall board": (player) => player.open(tallMatch(2)),
  "a match for three": (player) => player.open(playLink({ players: 3, brawl: "on", goal: 15, rounds: 3 })),
  "a level with every piece": (player) =>
    player.play({ tick: "step", goal: "exit", map: [">A.......", "1.!.....1", "KL$OGE%H@", ...times(4, ".........")] }),
  "a replay": async (player) => {
    await player.open(FROZEN_RUNS.classic.link);
    await player.press("End");
  },
  "the menu": (player) => player.open("#menu"),
  "the editor": (player) => player.open("#edit"),
};

test.use({ contextOptions: { reducedMotion: "reduce" }, hasTouch: true });

/** Each blemish, with the windows that have it. */
async function sweep(page) {
  const found = {};
  for (const size of WINDOWS) {
    await page.setViewportSize(size);
    // In a square window, neither side has room for both a large board and a pad or the editor's tools.
    const isSquare = Math.abs(Math.log(size.width / size.height)) < 0.2;
    const blemishes = (await page.evaluate(findBlemishes)).filter((blemish) => !(isSquare && blemish === "the board is small"));
    for (const blemish of blemishes) (found[blemish] ??= []).push(`${size.width}x${size.height}`);
  }
  return Object.entries(found).map(([blemish, sizes]) => `${blemish}: ${sizes.join(" ")}`);
}

for (const [screen, goThere] of Object.entries(SCREENS)) {
  test(`${screen} is whole in every window`, async ({ page, player }) => {
    await goThere(player);
    expect(await sweep(page)).toEqual([]);
  });
}

test.describe("with a keyboard", () => {
  test.use({ hasTouch: false });

  for (const players of [2, 3, 4]) {
    test(`the keys of ${players} players under a tall board are whole in every window`, async ({ page, player }) => {
      await player.open(tallMatch(players));
      await expect(page.locator(".hints kbd")).toHaveCount(players + 1);
      expect(await sweep(page)).toEqual([]);
    });
  }
});

test("the crown of a win in the top row stays on the board", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.setViewportSize({ width: 390, height: 664 });
  await player.play({ tick: "step", goal: "exit", map: [">A@.", ...times(3, "....")] });
  await player.press("right");
  const tops = await page.locator(".ending .crown").evaluate((crown) => {
    const [animation] = crown.getAnimations();
    animation.pause();
    return [0.15, 0.5, 0.99].map((share) => {
      animation.currentTime = share * animation.effect.getComputedTiming().endTime;
      return crown.getBoundingClientRect().top;
    });
  });
  expect(Math.min(...tops)).toBeGreaterThanOrEqual((await player.board.boundingBox()).y);
});
