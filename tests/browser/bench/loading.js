// A first visit: its bytes, its time, and Lighthouse's opinion of it.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { launchOptions } from "../support/chromium.js";
import { DOWNLOAD_BUDGET, firstVisit } from "../support/download.js";
import { median, medians, ratio, verdict, withPage } from "./measure.js";

const NETWORK = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 9e6 / 8 };
const ROUNDS = 9;

// Fetched on demand: it is far bigger than all that the tests need.
const LIGHTHOUSE = "lighthouse@12.8.2";
const LIGHTHOUSE_RUNS = 5;

export async function download({ browser, site }) {
  const { firstGame, later, answers } = await withPage(browser, site, {}, (page) => firstVisit(page, site));
  return [...answers, `${firstGame} bytes: ${verdict(firstGame <= DOWNLOAD_BUDGET, DOWNLOAD_BUDGET)}`, `${later} bytes later`];
}

export async function playable({ browser, site, peer }) {
  const measures = [() => msUntilDrawn(browser, site, "#board[data-status=ready]")];
  if (peer) measures.push(() => msUntilDrawn(browser, peer, ".snake-welcome-dialog button"));
  const [ours, theirs] = await medians(ROUNDS, measures);
  const line = `${ours.toFixed(0)} ms, cold, at 9 Mbit/s and 60 ms`;
  return peer ? [line, `${theirs.toFixed(0)} ms for the peer`, ratio(ours, theirs, 1.5)] : [line];
}

/** From the start of navigation to the first frame that holds `selector`. */
function msUntilDrawn(browser, site, selector) {
  return withPage(browser, site, {}, async (page, devtools) => {
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", NETWORK);
    await page.addInitScript((selector) => {
      window.drawn = (async () => {
        while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        return performance.now();
      })();
    }, selector);
    await page.goto("./");
    return page.evaluate(() => window.drawn);
  });
}

export async function lighthouse({ site }) {
  const reports = [];
  for (let run = 0; run < LIGHTHOUSE_RUNS; run++) reports.push(await lighthouseReport(site));
  return Object.entries(reports[0].categories).map(([id, { title }]) => {
    const scores = reports.map(({ categories }) => Math.round(categories[id].score * 100));
    return `${title} ${median(scores)}, of ${scores.join(", ")}: ${verdict(median(scores) >= 95, 95)}`;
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
