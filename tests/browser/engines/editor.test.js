// Firefox and WebKit each draw a level, keep it and try it.
import { inEachBrowser } from "./browsers.js";
import { says, shows } from "./page.js";

const COLUMNS = 17;

async function drawAndTry(browser, url) {
  await browser.goto(`${url}#edit`);
  await says(browser, /Saves as you draw/);
  const frame = await browser.evaluate(() => document.querySelector("#canvas").getBoundingClientRect().toJSON());
  const cell = frame.width / COLUMNS;
  const centre = (x, y) => ({ x: frame.x + (x + 0.5) * cell, y: frame.y + (y + 0.5) * cell });
  await browser.drag(centre(7, 4), centre(7, 10));
  await says(browser, /Saved/);

  await browser.reload();
  await browser.click("Try it");
  await shows(browser, { status: "ready", head: "4,7" });
  await browser.press("R");
  await shows(browser, { status: "over", head: "6,7" });
  await says(browser, /You ran into a wall/);
  await browser.click("Back to the editor");
  await says(browser, /Saved/);
}

inEachBrowser({ "draws a wall by pointer, and runs into it after a reload": drawAndTry });
