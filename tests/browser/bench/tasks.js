// The heaviest things that a player can ask for, and the longest that they hold the page up.
import { setTimeout as sleep } from "node:timers/promises";
import { board, expectStatus, open, playLink, steer } from "../support/game.js";
import { longestTask, noteLongTasks } from "./long-tasks.js";
import { verdict, withPage } from "./measure.js";

const TWISTS = ["bricks", "bonus", "poison", "flip", "flee", "dark", "locks", "boxes", "arrows", "patrols", "shy", "courses"];
/** In a brawl nobody dies, so the player can be left to run into things. */
const HEAVIEST = {
  board: "100x100", foods: "all", tick: 20, rivals: 3, strength: "hard", brawl: "on", portals: 4, seed: 1,
  ...Object.fromEntries(TWISTS.map((twist) => [twist, "on"])),
};
const GAMES = {
  "every twist": HEAVIEST,
  "every twist, one food": { ...HEAVIEST, foods: 1 },
  "no twist": { board: "100x100", foods: "all", tick: 20, rivals: 3, strength: "hard", brawl: "on", seed: 1 },
};
const PLAY_MS = 15_000;
const LONG_RUN_STEPS = 200_000;
const SEEKS = 12;
const PATIENT = { timeout: 180_000 };

const steps = async (page) => Number(await board(page).getAttribute("data-tick"));
const button = (page, name) => page.getByRole("button", { name, exact: true });

const withWatchedPage = ({ browser, site }, measure) =>
  withPage(browser, site, { serviceWorkers: "block" }, async (page) => {
    await page.addInitScript(noteLongTasks);
    await open(page);
    return measure(page);
  });

/** With `flip` each of the player's meals is followed by a tick without a step, so those are counted too. */
function countTicks(board, waitsAfterMeals) {
  const snake = board.querySelector(".snake-0");
  let [score, waits] = [Number(snake.dataset.score), 0];
  new MutationObserver(() => {
    waits += Number(waitsAfterMeals && Number(snake.dataset.score) === score + 1);
    score = Number(snake.dataset.score);
  }).observe(snake, { attributeFilter: ["data-score"] });
  return () => [performance.now(), Number(board.dataset.tick) + waits];
}

export async function heaviest(bench) {
  const lines = [];
  for (const [name, rules] of Object.entries(GAMES)) {
    await withWatchedPage(bench, async (page) => {
      await open(page, playLink(rules));
      await steer(page, "R");
      await sleep(500);
      const counter = await board(page).evaluateHandle(countTicks, "flip" in rules);
      const look = () => counter.evaluate((count) => count());
      const [start, first] = await look();
      const longest = await longestTask(page, 50, () => sleep(PLAY_MS));
      const [end, last] = await look();
      await expectStatus(page, "running");
      const pace = ((last - first) * 1000) / (end - start);
      lines.push(`${name}: ${pace.toFixed(1)} ticks a second: ${verdict(pace >= 49, "49 of 50")}; ${longest}`);
    });
  }
  return lines;
}

/** The pilot plays at full speed, and then the snake is left to crash. */
async function playLongRun(page) {
  await open(page, playLink({ board: "60x60", pilot: "on", seed: 1 }));
  await page.keyboard.press("Enter");
  await expectStatus(page, "running");
  for (let press = 0; press < 6; press++) await button(page, "Faster").click();
  await page.waitForFunction((least) => document.querySelector("#board").dataset.tick >= least, LONG_RUN_STEPS, PATIENT);
  await button(page, "Autopilot").click();
  await page.keyboard.press("p");
}

/** No step costs more than one among thousands of fleeing foods. */
async function playCostlyRun(page) {
  await open(page, playLink({ board: "100x100", foods: 5000, flee: "on", edges: "wrap", tick: "step", goal: "2000s", body: "pass", seed: 1 }));
  await page.evaluate(async () => {
    while (document.querySelector("#board").dataset.status !== "won") {
      for (let press = 0; press < 50; press++) dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowRight" }));
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
}

export async function runs(bench) {
  const lines = [];
  for (const [name, play] of Object.entries({ long: playLongRun, costly: playCostlyRun })) {
    await withWatchedPage(bench, async (page) => {
      const note = async (what, act) => lines.push(`${name}, ${what}: ${await longestTask(page, 100, act)}`);
      await play(page);
      const link = await page.locator("#run-link").getAttribute("href", PATIENT);
      const total = await steps(page);
      lines.push(`${name}: ${total} steps, a link of ${link.length} characters`);
      await button(page, "More").click();
      if (await button(page, "Rewind").isVisible()) await note("rewinding", () => button(page, "Rewind").click());

      await page.goto("about:blank");
      await open(page, playLink({}));
      await note("opening its link", async () => {
        await page.evaluate((link) => (location.href = link), link);
        await page.getByRole("slider").waitFor(PATIENT);
      });
      await page.keyboard.press("p");
      await note("seeking", async () => {
        for (let seek = 1; seek <= SEEKS; seek++) {
          const step = String(Math.floor((total * ((seek * 5) % (SEEKS + 1))) / (SEEKS + 1)));
          await page.getByRole("slider").fill(step);
          await page.locator(`#board[data-tick="${step}"]`).waitFor();
        }
      });
    });
  }
  return lines;
}
