// Not a Playwright spec, because that runner's record of each call soon costs more than the game does.
// A long run: MONKEY_ACTIONS=100000 MONKEY_SEED=2 node tests/browser/monkey/monkey.test.js
import { test } from "node:test";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { watchForFaults } from "../support/faults.js";
import { serve } from "../support/server.js";
import { rampage } from "./rampage.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 3000);
const SEED = Number(process.env.MONKEY_SEED ?? 1);

/** Only there to end a hang. */
const timeout = 120_000 + ACTIONS * 200;

test(`${ACTIONS} random actions cause no panic and no stuck screen`, { timeout }, async (t) => {
  const site = await serve();
  t.after(site.stop);
  const browser = await chromium.launch(launchOptions());
  t.after(() => browser.close());
  const context = await browser.newContext({ baseURL: site.url, hasTouch: true });
  const faults = await watchForFaults(context, site.origin);
  await rampage(await context.newPage(), faults, { actions: ACTIONS, seed: SEED });
});
