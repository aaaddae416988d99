// Firefox and WebKit each play by keys, reload, and replay every frozen run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FROZEN_RUNS } from "../support/frozen.js";
import { playLink } from "../support/game.js";
import { serve } from "../support/server.js";
import { firefox, webkit } from "./browsers.js";
import { eventually } from "./webdriver.js";

function readPage() {
  const { status, tick, food } = document.querySelector("#board").dataset;
  const { head, length } = document.querySelector("#board .snake").dataset;
  const [score, best] = ["#score", "#best"].map((id) => Number(document.querySelector(id).textContent));
  return { status, tick: Number(tick), food, head, length: Number(length), score, best };
}

function shows(browser, expected) {
  return eventually(async () => {
    const page = await browser.evaluate(readPage);
    assert.deepEqual(page, { ...page, ...expected });
  });
}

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

for (const start of [firefox, webkit]) {
  const skip = start === webkit && process.platform !== "linux" && "WebKitGTK's driver is for Linux alone";

  test(start.name, { skip }, async (t) => {
    const site = await serve();
    const undo = [site.stop];
    t.after(async () => {
      for (const step of undo) await Promise.allSettled([step()]);
    });
    const browser = await start((step) => undo.unshift(step));

    await t.test("plays by keys, and resumes after a reload", () => playAndReload(browser, site.url));
    await t.test("plays by the clock, and keeps the best score", () => playByTheClock(browser, site.url));
    await t.test("draws the ground and the snakes on the same cells", () => layersCoverTheBoard(browser, site.url));
    await t.test("replays every frozen run to its frozen end", () => replayFrozenRuns(browser, site.url));
  });
}
