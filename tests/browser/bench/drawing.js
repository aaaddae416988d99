// Main-thread time while playing. It is CPU time, which a busy machine changes little.
import { setTimeout as sleep } from "node:timers/promises";
import { board, expectStatus, open, playLink } from "../support/game.js";
import { zigzag } from "./courses.js";
import { hasScenery, medians, metrics, ratio, withPage } from "./measure.js";

/** The peer's own pace. */
const TICK_MS = 75;
const WARM_UP_TICKS = 8;
const TICKS = 40;
const ROUNDS = 7;
export const STRAIGHT_ON = playLink({ tick: TICK_MS, edges: "wrap", feed: "0,0" });

export async function length({ browser, site }) {
  // Per frame, or a snake that made the browser drop frames would seem the cheaper for it.
  const gliding = (length) => async () => (await playOurs(browser, site, zigzag(length, TICK_MS), {})).perFrame;
  const [short, long] = await medians(ROUNDS, [gliding(10), gliding(2500)]);
  return [`${short.toFixed(2)} ms a frame at length 10, ${long.toFixed(2)} ms at 2,500`, ratio(long, short, 1.25)];
}

export async function tick({ browser, site, peer }) {
  const measures = [async () => (await playOurs(browser, site, STRAIGHT_ON, { reducedMotion: "reduce" })).perTick];
  if (peer) measures.push(async () => (await playPeer(browser, peer)).perTick);
  const [ours, theirs] = await medians(ROUNDS, measures);
  const line = `${ours.toFixed(2)} ms a tick with reduced motion`;
  return peer ? [line, `${theirs.toFixed(2)} ms for the peer`, ratio(ours, theirs, 1.2)] : [line];
}

export function playOurs(browser, site, link, options) {
  return withPage(browser, site, options, async (page, devtools) => {
    await open(page, link);
    const time = await mainThreadMs(page, devtools, async () => Number(await board(page).getAttribute("data-tick")));
    await expectStatus(page, "running");
    return { ...time, hasScenery: await hasScenery(page) };
  });
}

function playPeer(browser, peer) {
  // Wide enough that its snake never reaches the wall.
  return withPage(browser, peer, { viewport: { width: 1600, height: 720 } }, async (page, devtools) => {
    await page.goto("./");
    await page.getByRole("button", { name: "Play Game" }).click();
    const column = (blocks) => Math.max(...blocks.map((block) => parseInt(block.style.left))) / 20;
    return mainThreadMs(page, devtools, () => page.locator(".snake-snakebody-alive").evaluateAll(column));
  });
}

async function mainThreadMs(page, devtools, ticksMade) {
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.keyboard.press("ArrowRight");
  await sleep(WARM_UP_TICKS * TICK_MS);

  const firstTick = await ticksMade();
  const before = await metrics(devtools);
  await sleep(TICKS * TICK_MS);
  const after = await metrics(devtools);
  const ticks = (await ticksMade()) - firstTick;

  if (!(ticks > 0)) throw new Error("The snake did not move");
  const ms = (after.TaskDuration - before.TaskDuration) * 1000;
  // Each frame of a glide is laid out once.
  return { perTick: ms / ticks, perFrame: ms / (after.LayoutCount - before.LayoutCount) };
}
