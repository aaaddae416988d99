// Lets the monkey loose on a page, and watches what comes of it.
import assert from "node:assert/strict";
import { expect } from "@playwright/test";
import { open, playLink } from "../support/game.js";
import { Monkey } from "./monkey.js";

const ACTIONS_BETWEEN_CHECKS = 1000;
const ACTIONS_SHOWN_ON_FAILURE = 80;

/** Fails as soon as `faults` has an entry, or if the page gets stuck. The page needs a touch screen. */
export async function rampage(page, faults, { actions, seed }) {
  // With a listener, no file chooser opens.
  page.on("filechooser", () => {});
  await open(page);

  const monkey = new Monkey(page, await page.context().newCDPSession(page), seed);
  const done = [];
  try {
    while (done.length < actions) {
      done.push(await monkey.act());
      if (done.length % ACTIONS_BETWEEN_CHECKS === 0 || done.length === actions) {
        await monkey.settle();
        await monkey.leaveTinyWindow();
        await findWayBackToPlay(page, done.length);
        console.log(`${done.length} of ${actions}`);
      }
      assert.deepEqual(faults, []);
    }
  } catch (error) {
    console.log(`After ${done.length} actions:`, done.slice(-ACTIONS_SHOWN_ON_FAILURE), faults);
    throw error;
  }
}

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
