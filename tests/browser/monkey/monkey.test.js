// Not a Playwright spec, because that runner's record of each call soon costs more than the game does.
// A long run: MONKEY_ACTIONS=100000 MONKEY_SEED=2 node tests/browser/monkey/monkey.test.js
import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium, expect } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { watchForFaults } from "../support/faults.js";
import { open, playLink } from "../support/game.js";
import { serve } from "../support/server.js";
import { Monkey } from "./monkey.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 3000);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const ACTIONS_BETWEEN_CHECKS = 1000;
const ACTIONS_SHOWN_ON_FAILURE = 80;

/** Only there to end a hang. */
const timeout = 120_000 + ACTIONS * 200;

test(`${ACTIONS} random actions cause no panic and no stuck screen`, { timeout }, async (t) => {
  const site = await serve();
  t.after(site.stop);
  const browser = await chromium.launch(launchOptions());
  t.after(() => browser.close());
  const context = await browser.newContext({ baseURL: site.url, hasTouch: true });
  const faults = await watchForFaults(context, site.origin);
  const page = await context.newPage();
  // With a listener, no file chooser opens.
  page.on("filechooser", () => {});
  await open(page);

  const monkey = new Monkey(page, await context.newCDPSession(page), SEED);
  const done = [];
  try {
    while (done.length < ACTIONS) {
      done.push(await monkey.act());
      if (done.length % ACTIONS_BETWEEN_CHECKS === 0 || done.length === ACTIONS) {
        await monkey.settle();
        await monkey.leaveTinyWindow();
        await findWayBackToPlay(page, done.length);
        console.log(`${done.length} of ${ACTIONS}`);
      }
      assert.deepEqual(faults, []);
    }
  } catch (error) {
    console.log(`After ${done.length} actions:`, done.slice(-ACTIONS_SHOWN_ON_FAILURE), faults);
    throw error;
  }
});

/** By now the language may be any, and the keys remapped, so this leans on neither. */
async function findWayBackToPlay(page, seed) {
  // One Escape may go to an open list, or to a key that is being remapped.
  await expect(async () => {
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0, { timeout: 1000 });
  }).toPass({ timeout: 30_000 });
  await page.getByRole("application").waitFor();

  await page.evaluate((link) => (location.hash = link), playLink({ tick: 20, seed }));
  await page.locator(`#board[data-seed="${seed}"]`).waitFor();
  await page.locator(".toolbar button").first().click();
  await page.locator("#board[data-status=over]").waitFor();
}
