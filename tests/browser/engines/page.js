// Reads the game through the page's interface.
import assert from "node:assert/strict";
import { eventually } from "./webdriver.js";

export function readPage() {
  const { status, tick, food, seed } = document.querySelector("#board").dataset;
  const { head, length } = document.querySelector("#board .snake").dataset;
  const [score, best] = ["#score", "#best"].map((id) => Number(document.querySelector(id).textContent));
  return { status, tick: Number(tick), food, seed, head, length: Number(length), score, best };
}

export function shows(browser, expected) {
  return eventually(async () => {
    const page = await browser.evaluate(readPage);
    assert.deepEqual(page, { ...page, ...expected });
  });
}

/** Waits until the page has this text somewhere. */
export const says = (browser, pattern) => eventually(async () => assert.match(await browser.evaluate(() => document.body.innerText), pattern));
