// Chromium hosts a room on a real Mosquitto, and Firefox joins it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { startRelay } from "../support/relay.js";
import { serve } from "../support/server.js";
import { firefox } from "./browsers.js";
import { says, shows } from "./page.js";
import { eventually } from "./webdriver.js";

test("Chromium and Firefox play a match to the same end", async (t) => {
  const site = await serve();
  const relay = await startRelay(site);
  const undo = [relay.stop, site.stop];
  t.after(async () => {
    for (const step of undo) await Promise.allSettled([step()]);
  });
  const guest = await firefox((step) => undo.unshift(step));
  const browser = await chromium.launch(launchOptions());
  undo.unshift(() => browser.close());
  const host = await browser.newPage();

  await host.goto(`${site.url}#room`);
  await guest.goto(await host.locator("#room-link").getAttribute("href"));
  await says(guest, /You’re in/);
  await host.getByText("Set up").click();
  await host.getByRole("button", { name: "Last alive" }).click();
  await host.getByRole("group", { name: "Rounds to win" }).getByRole("button", { name: "1" }).click();
  await host.locator("#room-start").click();

  await eventually(async () => assert.equal(await guest.evaluate(() => document.querySelector("#board").dataset.seat), "1"));
  await guest.press("D");
  await host.locator("#board .snake[data-heading=down]").waitFor({ state: "attached" });
  await shows(guest, { status: "won" });
  await says(guest, /takes? the match/);
  const link = await guest.evaluate(() => document.querySelector("#run-link").getAttribute("href"));
  assert.equal(await host.locator("#run-link").getAttribute("href"), link);
});
