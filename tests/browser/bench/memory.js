// What the page holds on to after long play.
import { board, open, playLink } from "../support/game.js";
import { metrics, withPage } from "./measure.js";

/** Round a square, so that every step is a recorded turn and none finds the food. */
const LAP = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];

export function memory({ browser, site }) {
  return withPage(browser, site, {}, async (page, devtools) => {
    await devtools.send("Performance.enable");
    await page.addInitScript(() => {
      addEventListener("snake:started", ({ detail }) => (window.wasmMemory = detail.wasm.memory));
    });
    await open(page, playLink({ tick: "step", feed: "0,0" }));
    const lines = [];

    async function record(moment) {
      await devtools.send("HeapProfiler.collectGarbage");
      const { Nodes, JSEventListeners, JSHeapUsedSize } = await metrics(devtools);
      const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
      const [heap, linear] = [JSHeapUsedSize, wasm].map((bytes) => Math.round(bytes / 1024));
      lines.push(`${Nodes} nodes, ${JSEventListeners} listeners, ${heap} KiB JavaScript, ${linear} KiB wasm ${moment}`);
    }

    await press(page, ["KeyR", ...LAP], 20);
    await record("after warming up");
    await press(page, LAP, 25_000);
    if ((await board(page).getAttribute("data-tick")) !== "100004") throw new Error("Steps were lost");
    await record("after 100,000 steps");
    await press(page, ["KeyR", ...LAP], 200);
    await record("after 200 restarts");
    await press(page, ["KeyR", ...LAP], 200);
    await record("after 200 more");
    for (const moment of ["after opening Settings 20 times", "after 120 more"]) {
      await openSettings(page, Number(moment.match(/\d+/)));
      await record(moment);
    }
    return lines;
  });
}

/** The page is updated for every key, in a microtask, but given time to draw only now and then. */
function press(page, codes, times) {
  return page.evaluate(
    async ([codes, times]) => {
      for (const [count, code] of Array(times).fill(codes).flat().entries()) {
        dispatchEvent(new KeyboardEvent("keydown", { code, key: code === "KeyR" ? "r" : code }));
        await new Promise((resolve) => (count % 500 === 0 ? setTimeout : queueMicrotask)(resolve));
      }
    },
    [codes, times],
  );
}

function openSettings(page, times) {
  return page.evaluate(async (times) => {
    // Browsers refuse more than 200 changes to the history in 10 s.
    const pause = () => new Promise((resolve) => setTimeout(resolve, 70));
    for (let count = 0; count < times; count++) {
      for (const button of [".toolbar [aria-haspopup]", "[data-opens=Settings]", ".dialog-head > :last-child"]) {
        document.querySelector(button).click();
        await pause();
      }
    }
  }, times);
}
