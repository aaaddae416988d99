// A long run: MONKEY_ACTIONS=100000 MONKEY_SEED=2 npx playwright test monkey
import { board, open, playLink } from "./support/game.js";
import { Monkey } from "./support/monkey.js";
import { expect, test } from "./support/test.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 3000);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const ACTIONS_BETWEEN_CHECKS = 1000;
const ACTIONS_BETWEEN_REPORTS = 5000;
const ACTIONS_SHOWN_ON_FAILURE = 30;

test.use({ hasTouch: true });

test(`${ACTIONS} random actions cause no panic and no stuck screen`, async ({ context, page, faults }) => {
  test.setTimeout(120_000 + ACTIONS * 300);
  // With a listener, no file chooser opens.
  page.on("filechooser", () => {});
  await open(page);
  const monkey = new Monkey(page, await context.newCDPSession(page), SEED);

  const done = [];
  try {
    while (done.length < ACTIONS && faults.length === 0) {
      done.push(await monkey.act());
      if (done.length % ACTIONS_BETWEEN_CHECKS > 0) continue;
      await monkey.settle();
      await expectWayBackToPlay(page, done.length);
      if (done.length % ACTIONS_BETWEEN_REPORTS === 0) console.log(`${done.length} actions`);
    }
  } finally {
    if (done.length < ACTIONS) console.log(`Stopped after ${done.length}:`, done.slice(-ACTIONS_SHOWN_ON_FAILURE));
  }
});

/** By now the language may be any, and the keys remapped, so this leans on neither. */
async function expectWayBackToPlay(page, seed) {
  // One Escape may go to an open list, or to a key that is being remapped.
  await expect(async () => {
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0, { timeout: 500 });
  }).toPass({ timeout: 15_000 });
  await expect(page.getByRole("application")).toBeVisible();

  await page.evaluate((link) => (location.hash = link), playLink({ tick: 20, seed }));
  await expect(board(page)).toHaveAttribute("data-seed", `${seed}`);
  await page.locator(".toolbar button").first().click();
  await expect(board(page)).toHaveAttribute("data-status", "over");
}
