// Frames: that they come on time, answer a key, and stop with the game.
import { setTimeout as sleep } from "node:timers/promises";
import { expectStatus, open, playLink, steer } from "../support/game.js";
import { followLap, nearlyFull } from "./courses.js";
import { hasScenery, median, percent, verdict, withPage } from "./measure.js";

const FRAME_MS = 1000 / 60;
const SLOWDOWN = 4;
const WATCH_MS = 15_000;
const ROUNDS = 5;
const PRESSES = 20;

const shareOver = (limit, values) => values.filter((value) => value > limit).length / values.length;

export async function frames({ browser, site }) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push(await slowedGame(browser, site));
  const [late, lateAtRest] = [rounds.map((round) => round.late), rounds.map((round) => round.lateAtRest)];
  return [
    `${percent(median(late))} late with the CPU slowed ${SLOWDOWN} times: ${verdict(median(late) <= 0.01, "1%")}`,
    `by round: ${late.map(percent).join(", ")}`,
    `${percent(median(lateAtRest))} late before the game starts, which is the machine's own share`,
  ];
}

export function slowedGame(browser, site, options = {}) {
  return withPage(browser, site, options, async (page, devtools) => {
    const { link, keys } = nearlyFull();
    await open(page, link);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const lateAtRest = await lateShare(page);
    await followLap(page, keys);
    const late = await lateShare(page);
    await expectStatus(page, "running");
    return { late, lateAtRest, hasScenery: await hasScenery(page) };
  });
}

/** A frame is late if it comes nearer to the next one's time than to its own. */
async function lateShare(page) {
  const times = await page.evaluate(async (ms) => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times.at(-1) < times[0] + ms) times.push(await new Promise(requestAnimationFrame));
    return times;
  }, WATCH_MS);
  return shareOver(FRAME_MS * 1.5, times.slice(1).map((time, index) => time - times[index]));
}

export function answer({ browser, site }) {
  return withPage(browser, site, {}, async (page) => {
    await open(page, playLink({ tick: 2000 }));
    let answered = 0;
    for (let press = 0; press < PRESSES; press++) {
      await page.keyboard.press("r");
      await steer(page, "R");
      const probe = await page.evaluateHandle(probeNextKey);
      await steer(page, "U");
      answered += Number(await probe.evaluate(({ isAnswered }) => isAnswered));
    }
    return [`the eyes answer ${answered} of ${PRESSES} keys in the next frame: ${verdict(answered === PRESSES, "all")}`];
  });
}

function probeNextKey() {
  const face = () => document.querySelector("#board .snake .head").getAttribute("class");
  const before = face();
  const key = new Promise((resolve) => addEventListener("keydown", resolve, { capture: true, once: true }));
  return { isAnswered: key.then(() => new Promise(requestAnimationFrame)).then(() => face() !== before) };
}

export function idle({ browser, site }) {
  return withPage(browser, site, {}, async (page) => {
    await page.addInitScript(countCallbacks);
    await open(page, playLink({ feed: "0,0" }));
    await steer(page, "R");
    await sleep(300);
    await page.keyboard.press("p");
    await expectStatus(page, "paused");
    const paused = await activity(page);
    await steer(page, "R");
    await expectStatus(page, "over");
    const over = await activity(page);
    if ((await page.evaluate(() => window.callbacks)) === 0) throw new Error("The game's clock was not counted");
    return [`timers, frames and animations in 3 s: ${paused} paused, ${over} finished: ${verdict(paused + over === 0, "none")}`];
  });
}

function countCallbacks() {
  window.callbacks = 0;
  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
    const schedule = window[name];
    window[name] = (callback, ...rest) => schedule((...values) => (window.callbacks++, callback(...values)), ...rest);
  }
}

/** What still runs once the moment's own animations have had two seconds to end. */
async function activity(page) {
  const callbacks = () => page.evaluate(() => window.callbacks);
  await sleep(2000);
  const before = await callbacks();
  const animations = await page.evaluate(() => document.getAnimations().filter((it) => it.playState === "running").length);
  await sleep(3000);
  return (await callbacks()) - before + animations;
}
