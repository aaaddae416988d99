// A visit: its bytes, its time, and Lighthouse's opinion of it.
import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { launchOptions } from "../support/chromium.js";
import { DOWNLOAD_BUDGET, firstVisit } from "../support/download.js";
import { layoutShift, open, untilStoredOffline } from "../support/game.js";
import { PHONE } from "../support/player.js";
import { median, medians, ratio, verdict, withPage } from "./measure.js";

const NETWORK = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 9e6 / 8 };
const ROUNDS = 9;
/** Before a second visit, so that the first has finished its work. */
const AWAY_MS = 1500;

// Fetched on demand: it is far bigger than all that the tests need.
const LIGHTHOUSE = "lighthouse@12.8.2";
const LIGHTHOUSE_RUNS = 5;

export async function download({ browser, site }) {
  const { firstGame, later, answers } = await withPage(browser, site, {}, (page) => firstVisit(page, site));
  return [...answers, `${firstGame} bytes: ${verdict(firstGame <= DOWNLOAD_BUDGET, DOWNLOAD_BUDGET)}`, `${later} bytes later`];
}

const READY = "#board[data-status=ready]";
/** The peer draws its board and its Play button in one go. */
const PEER_READY = ".snake-welcome-dialog button";

export const painted = (bench) => compare(bench, `#first-board .snake-0, ${READY}`, firstVisitMs, 1);
export const playable = (bench) => compare(bench, READY, firstVisitMs, 3);
export const again = (bench) => compare(bench, READY, secondVisitMs, 1);

async function compare({ browser, site, peer }, selector, visit, budget) {
  const timed = (site, selector) => () =>
    withPage(browser, site, {}, async (page, devtools) => {
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", NETWORK);
      await page.addInitScript(noteWhenDrawn, selector);
      return visit(page, site === peer);
    });
  const [ours, theirs] = await medians(ROUNDS, [timed(site, selector), ...(peer ? [timed(peer, PEER_READY)] : [])]);
  const line = `${ours.toFixed(0)} ms at 9 Mbit/s and 60 ms`;
  return peer ? [line, `${theirs.toFixed(0)} ms for the peer`, ratio(ours, theirs, budget)] : [line];
}

/** From the start of navigation to the end of the first frame that shows `selector`. */
function noteWhenDrawn(selector) {
  const isShown = () => [...document.querySelectorAll(selector)].some((element) => element.checkVisibility());
  window.drawn = new Promise((resolve) => {
    const afterFrame = new MessageChannel();
    afterFrame.port1.onmessage = () => resolve(performance.now());
    const look = () => (isShown() ? afterFrame.port2.postMessage("") : requestAnimationFrame(look));
    requestAnimationFrame(look);
  });
}

async function firstVisitMs(page) {
  await page.goto("./");
  return page.evaluate(() => window.drawn);
}

async function secondVisitMs(page, isPeer) {
  await firstVisitMs(page);
  if (!isPeer) await untilStoredOffline(page);
  await sleep(AWAY_MS);
  await page.goto("about:blank");
  return firstVisitMs(page);
}

export async function shift({ browser, site }) {
  const lines = [];
  for (const [name, device] of Object.entries({ desktop: {}, phone: PHONE })) {
    await withPage(browser, site, device, async (page, devtools) => {
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", NETWORK);
      await open(page);
      await sleep(1000);
      const total = await layoutShift(page);
      lines.push(`${total} on a ${name}: ${verdict(total === 0, 0)}`);
    });
  }
  return lines;
}

export async function lighthouse({ site }) {
  const reports = [];
  for (let run = 0; run < LIGHTHOUSE_RUNS; run++) reports.push(await lighthouseReport(site));
  return Object.entries(reports[0].categories).map(([id, { title }]) => {
    const scores = reports.map(({ categories }) => Math.round(categories[id].score * 100));
    const budget = id === "performance" ? 95 : 100;
    return `${title} ${median(scores)}, of ${scores.join(", ")}: ${verdict(median(scores) >= budget, budget)}`;
  });
}

async function lighthouseReport(site) {
  const flags = process.getuid?.() === 0 ? "--headless --no-sandbox" : "--headless";
  const options = ["--quiet", "--output=json", "--no-enable-error-reporting", `--chrome-flags=${flags}`];
  const { stdout } = await promisify(execFile)("npx", ["--yes", LIGHTHOUSE, site.url, ...options], {
    env: { ...process.env, CHROME_PATH: launchOptions().executablePath },
    maxBuffer: Infinity,
  });
  return JSON.parse(stdout);
}
