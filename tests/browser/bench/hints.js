// How long a hint takes, and how much memory.
import { readFileSync } from "node:fs";
import { open, untilLoaded } from "../support/game.js";
import { LEVELS } from "../support/journey.js";
import { median, verdict, withPage } from "./measure.js";

const ARROWS = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };
const DAILIES = readFileSync(new URL("../../../assets/puzzles.txt", import.meta.url), "utf8").trim().split("\n").length;
const [FIRST_DAY, DAY_MS] = [Date.UTC(2026, 11, 1), 86_400_000];
/** No board gives the solver more to keep than one that it must give up on. */
const HOPELESS = "#play?tick=step&bump=on&board=16x16";

/** From the press to the answer, in milliseconds. */
const timeHint = (page) =>
  page.getByRole("button", { name: "Hint" }).evaluate((button) => new Promise((resolve) => {
    const [start, remark] = [performance.now(), document.querySelector(".remark")];
    const look = () => /^(Thinking…)?$/.test(remark.textContent) || resolve(performance.now() - start);
    new MutationObserver(look).observe(remark, { childList: true, characterData: true, subtree: true });
    button.click();
  }));

/** Keeps the question that the page asks, to put it to the solver again where its memory can be read. */
function keepQuestion() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (question) {
    window.question = question;
    postMessage.call(this, question);
  };
}

/** A heap never shrinks, so this is the most that any question in this page has needed. */
const megabytes = (page) =>
  page.evaluate(async () => {
    const worker = new URL(document.querySelector("meta[name=solver]").content, location.href);
    const solver = await import(new URL("solver.js", worker));
    const { memory } = await solver.default();
    solver.advise(window.question);
    return memory.buffer.byteLength / 1e6;
  });

export const hints = ({ browser, site }) =>
  withPage(browser, site, {}, async (page) => {
    await page.addInitScript(keepQuestion);
    await open(page);
    const [times, sizes] = [[], []];
    const measure = async () => {
      times.push(await timeHint(page));
      sizes.push(await megabytes(page));
    };
    for (const { id, link, moves } of LEVELS.filter(({ tick }) => !tick)) {
      await page.goto(`./${link}`);
      await page.locator(`#board[data-level="${id}"]`).waitFor();
      // A level's first hint may be words, which take no search.
      await timeHint(page);
      if (await page.locator("#board .hint").count()) await page.reload().then(() => untilLoaded(page));
      // At the start, and after half the solution's moves are made with left and right exchanged.
      for (const ways of [[], moves.slice(0, moves.length / 2).map((way) => ({ left: "right", right: "left" })[way] ?? way)]) {
        for (const way of ways) await page.keyboard.press(ARROWS[way]);
        // If each of them was refused, the first answer is still on show.
        if (!(await page.locator("#board .hint").count())) await measure();
      }
    }
    await page.goto("about:blank");
    // A search from the start is the largest, as every other position follows from it.
    await page.clock.setFixedTime(FIRST_DAY + DAILIES * DAY_MS);
    for (let number = 1; number <= DAILIES; number++) {
      await page.goto(`./#puzzle?date=${new Date(FIRST_DAY + (number - 1) * DAY_MS).toISOString().slice(0, 10)}`);
      await page.locator(`#board[data-puzzle="${number}"]`).waitFor();
      await measure();
    }
    await page.goto(`./${HOPELESS}`);
    const [givingUp, limit] = [await timeHint(page), await megabytes(page)];
    const [slowest, largest] = [Math.max(...times), Math.max(...sizes)];
    return [
      `${times.length} hints: median ${median(times).toFixed(0)} ms, slowest ${slowest.toFixed(0)} ms: ${verdict(slowest <= 1000, "1 s")}`,
      `At most ${largest.toFixed(0)} MB: ${verdict(largest <= 200, "200 MB")}`,
      `Giving up takes ${(givingUp / 1000).toFixed(1)} s and ${limit.toFixed(0)} MB`,
    ];
  });
