// Measures the page against its budgets. docs/performance.md explains each figure.
import { existsSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { serve } from "../support/server.js";
import { length, tick } from "./drawing.js";
import { answer, frames, idle } from "./frames.js";
import { hints } from "./hints.js";
import { decade, levels, year } from "./hoards.js";
import { again, download, lighthouse, painted, playable, shift } from "./loading.js";
import { memory } from "./memory.js";
import { scenery } from "./scenery.js";
import { heaviest, runs } from "./tasks.js";

const FIGURES = {
  download, painted, playable, again, shift, lighthouse,
  tick, frames, scenery, length, heaviest, runs, year, decade, levels, answer, idle, memory, hints,
};

const { values, positionals } = parseArgs({ options: { peer: { type: "string" } }, allowPositionals: true });
const names = positionals.length > 0 ? positionals : Object.keys(FIGURES);
const unknown = names.find((name) => !(name in FIGURES));
if (unknown) fail(`There is no figure “${unknown}”. Choose from: ${Object.keys(FIGURES).join(", ")}`);

const peer = values.peer && (await serve(pageFolder(values.peer)));
const site = await serve();
// The peer's page names a tracker, which must be neither asked nor waited for.
const browser = await chromium.launch({ ...launchOptions(), args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"] });
console.log(`Chromium ${browser.version()}, ${os.availableParallelism()} cores of ${os.cpus()[0].model}`);

for (const name of names) {
  const lines = await FIGURES[name]({ browser, site, peer });
  console.log(`\n${name} (load average ${os.loadavg()[0].toFixed(1)})\n  ${lines.join("\n  ")}`);
}

await Promise.all([browser.close(), site.stop(), peer?.stop()]);

/** The peer's repository keeps its page in `src`. */
function pageFolder(folder) {
  const found = [folder, path.join(folder, "src")].find((place) => existsSync(path.join(place, "index.html")));
  return found ?? fail(`${folder} holds no index.html`);
}

function fail(message) {
  console.error(message);
  process.exit(2);
}
