// Firefox and WebKit each play by keys, reload, play the daily, and replay every frozen run.
import assert from "node:assert/strict";
import { FROZEN_RUNS } from "../support/frozen.js";
import { playLink } from "../support/game.js";
import { inEachBrowser } from "./browsers.js";
import { readPage, says, shows } from "./page.js";
import { eventually } from "./webdriver.js";

async function playAndReload(browser, url) {
  await browser.goto(url + playLink({ tick: "step", start: "4,7", feed: "6,7 6,5 0,0", goal: 2 }));
  await shows(browser, { status: "ready" });
  await browser.press("R", "R", "U");
  await shows(browser, { status: "running", tick: 3, score: 1, head: "6,6" });

  await browser.reload();
  await shows(browser, { status: "paused", tick: 3, score: 1, head: "6,6" });
  await browser.press("U");
  await shows(browser, { status: "won", score: 2 });
}

async function playByTheClock(browser, url) {
  await browser.goto(url + playLink({ tick: 50, start: "4,7", feed: "4,5 0,0" }));
  await shows(browser, { status: "ready", best: 0 });
  await browser.press("U");
  await shows(browser, { status: "over", head: "4,0", score: 1 });

  await browser.reload();
  await shows(browser, { status: "ready", best: 1 });
}

async function layersCoverTheBoard(browser, url) {
  const boxes = () =>
    [...document.querySelectorAll("#board, #board > svg")].map((element) => element.getBoundingClientRect().toJSON());
  for (const board of ["30x10", "10x30"]) {
    await browser.goto(url + playLink({ board }));
    await eventually(async () => {
      const [frame, ground, snakes] = await browser.evaluate(boxes);
      assert.equal(Math.round((30 * frame.width) / frame.height), board === "30x10" ? 90 : 10);
      assert.deepEqual([ground, snakes], [frame, frame]);
    });
  }
}

async function replayFrozenRuns(browser, url) {
  for (const { link, end } of Object.values(FROZEN_RUNS)) {
    await browser.goto(url + link);
    // End does nothing until the link has been opened.
    await eventually(async () => {
      await browser.press("End");
      const page = await browser.evaluate(readPage);
      assert.deepEqual(page, { ...page, ...end });
    });
  }
}

async function playTheDaily(browser, url) {
  const today = () => browser.evaluate(() => new Date().toLocaleDateString("sv"));
  await browser.goto(`${url}#daily`);
  await eventually(async () => {
    const text = await browser.evaluate(() => document.body.innerText);
    assert.match(text, new RegExp(`Daily ${(Date.parse(await today()) - Date.UTC(2026, 10, 30)) / 86_400_000}: `));
  });
  await browser.press("Space");
  await eventually(async () => assert.ok((await browser.evaluate(readPage)).tick > 0));
  await browser.click("Menu");
  await browser.reload();
  // These browsers' date can't be set, and from this day on the streak needs a medal.
  await says(browser, (await today()) < "2027-02-01" ? /Done, with \d+ · Streak 1/ : /Daily\nBronze at \d+/);

  // On this day, straight on ends in a crash.
  await browser.goto(`${url}#daily?date=2025-12-26`);
  await shows(browser, { status: "ready", seed: "161927713" });
  await browser.press("Space");
  await shows(browser, { status: "over" });
}

inEachBrowser({
  "plays by keys, and resumes after a reload": playAndReload,
  "plays by the clock, and keeps the best score": playByTheClock,
  "draws the ground and the snakes on the same cells": layersCoverTheBoard,
  "replays every frozen run to its frozen end": replayFrozenRuns,
  "plays today's daily for a streak, and a past day's": playTheDaily,
});
