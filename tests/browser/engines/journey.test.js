// Firefox and WebKit each load a puzzle, and run the solver in its worker.
import { levelNamed } from "../support/journey.js";
import { inEachBrowser } from "./browsers.js";
import { says, shows } from "./page.js";

async function hintAndWin(browser, url) {
  const { link, moves } = levelNamed("porch");
  await browser.goto(url + link);
  await browser.click("Hint");
  await says(browser, /must come last/);
  await browser.click("Hint");
  await says(browser, new RegExp(`${moves.length} moves to go`));
  await browser.press(...moves.map((way) => way[0].toUpperCase()));
  await shows(browser, { status: "won", tick: moves.length });
}

inEachBrowser({ "gets a hint for a puzzle, and wins it": hintAndWin });
