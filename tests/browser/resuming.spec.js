// The unfinished run.
import { BUFFET, LAWN, TICK, expect, test } from "./support/player.js";

/** Leaves a run going, between two of its periodic saves. */
async function playAWhile(player) {
  await player.play({ ...BUFFET, tick: TICK });
  await player.press("right");
  await player.tick();
  await player.press("down");
  await player.tick(3);
  const state = await player.state();
  expect(state).toMatchObject({ status: "running", tick: 5, score: 2 });
  return { ...state, status: "paused" };
}

test("a reload comes back paused on the same step, and plays on", async ({ player }) => {
  const left = await playAWhile(player);
  await player.reload();
  await player.sees(left);
  await player.press("Space");
  await player.tick();
  await player.sees({ tick: 6, head: "6,5" });
});

test("a closed tab comes back paused on the same step, with no link", async ({ page, player, newTab }) => {
  const left = await playAWhile(player);
  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
  const next = await newTab();
  await next.open();
  await next.sees(left);
});

test("a killed browser loses two seconds at most", async ({ page, player, friend }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.play({ ...LAWN, edges: "wrap", tick: 100 });
  await player.press("right");
  await player.wait(4800);

  // A killed page gets no last word, so all that survives is what is in storage at this moment.
  await friend.page.addInitScript((stored) => Object.assign(localStorage, stored), await player.storage());
  await friend.open();
  await friend.sees({ status: "paused", seed: "1" });
  expect((await friend.state()).tick).toBeGreaterThanOrEqual(49 - 20);
});

test("Continue brings back a run that was left for another game", async ({ page, player }) => {
  const left = await playAWhile(player);
  await page.goto("./#play?mode=dots");
  await player.sees({ status: "ready", size: "50x50" });
  await player.click("Continue");
  await player.sees(left);
  await player.reload();
  await player.sees(left);
});
