import { LAWN, expect, test } from "./support/player.js";

/** Keeps count of the timers and frames that the page is waiting for. */
function countWakeUps() {
  const pending = new Set();
  for (const [set, clear] of [
    ["setInterval", "clearInterval"],
    ["setTimeout", "clearTimeout"],
    ["requestAnimationFrame", "cancelAnimationFrame"],
  ]) {
    const [schedule, cancel] = [window[set], window[clear]];
    window[set] = (callback, ms) => {
      const id = schedule((...values) => {
        if (set !== "setInterval") pending.delete(id);
        callback(...values);
      }, ms);
      pending.add(id);
      return id;
    };
    window[clear] = (id) => {
      pending.delete(id);
      cancel(id);
    };
  }
  return pending;
}

// A headless page is always shown and focused, so these tell it what a browser would.
const DISTRACTIONS = {
  "the tab is hidden": () => {
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  },
  "the window loses the focus": () => dispatchEvent(new FocusEvent("blur")),
};
for (const [distraction, distract] of Object.entries(DISTRACTIONS)) {
  test(`the game pauses when ${distraction}, and makes up no steps`, async ({ page, player }) => {
    await player.play(LAWN);
    await player.press("right");
    await player.tick();
    await page.evaluate(distract);
    await player.wait(60_000);
    await player.sees({ status: "paused", tick: 2 });
    await player.press("Space");
    await player.tick();
    await player.sees({ status: "running", tick: 3 });
  });
}

test("moving the focus within the page doesn't pause", async ({ player }) => {
  await player.play(LAWN);
  await player.press("right", "Tab", "Tab");
  await player.sees({ status: "running" });
});

test("a page that was stalled makes one step, not all that it missed", async ({ page, player }) => {
  await player.play(LAWN);
  await player.press("right");
  await page.clock.fastForward(5000);
  await player.sees({ status: "running", tick: 2 });
});

test("paused or finished, the page asks for no timer and no frame", async ({ page, player }) => {
  await player.play({ ...LAWN, start: "12,7" });
  const pending = await page.evaluateHandle(countWakeUps);
  const wakeUps = () => pending.evaluate((pending) => pending.size);
  const endlessAnimations = () =>
    page.evaluate(() => document.getAnimations().filter(({ effect }) => effect.getTiming().iterations === Infinity).length);

  await player.press("right");
  await player.tick(1.5);
  expect(await wakeUps()).toBeGreaterThan(0);

  await player.press("p");
  await player.wait(20);
  expect([await wakeUps(), await endlessAnimations()]).toEqual([0, 0]);

  await player.press("p");
  await player.tick(6);
  await player.sees({ status: "over" });
  expect([await wakeUps(), await endlessAnimations()]).toEqual([0, 0]);
});
