// Firefox and WebKit each play a round of a match, and watch it again.
import { playLink } from "../support/game.js";
import { inEachBrowser } from "./browsers.js";
import { says, shows } from "./page.js";

async function playAndWatch(browser, url) {
  await browser.goto(url + playLink({ players: 2, rounds: 1, tick: 100, map: ["......", ">A...*", "......", "....B<"] }));
  await shows(browser, { status: "ready" });
  await browser.press("Space", "D");
  await says(browser, /Player one takes the match/);

  await browser.evaluate(() => document.querySelector("#run-link").click());
  await says(browser, /Race this run/);
  await says(browser, /Player two ran into the edge/);
  await browser.press("L");
  await shows(browser, { status: "paused", tick: 0 });
}

inEachBrowser({ "plays a match, and watches its replay": playAndWatch });
