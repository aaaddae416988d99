// Drives the game as a player does, and reads it through the page's interface.
import { expect } from "@playwright/test";

const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

export const board = (page) => page.locator("#board");
export const snake = (page, index = 0) => page.locator("#board .snake").nth(index);

/** Opens the game at a fragment, such as `#play?tick=step`, and waits until it is up. */
export async function open(page, fragment = "") {
  await page.goto(`./${fragment}`);
  await page.locator("#board[data-status]").waitFor();
  await untilLoaded(page);
}

/** Waits for the game, the editor or a room, and for the dialogs, which come later. */
export async function untilLoaded(page) {
  await page.getByRole("application").or(page.locator(".lobby")).waitFor();
  await page.locator("dialog").waitFor({ state: "attached" });
}

/** The `#play` fragment of a description, such as `{ tick: "step", map: ["....", ">A.*", …] }`. */
export function playLink(description) {
  const text = (value) => (Array.isArray(value) ? value.join("/") : value);
  const pairs = Object.entries(description).map(([key, value]) => `${key}=${encodeURIComponent(text(value))}`);
  return `#play?${pairs.join("&")}`;
}

/** Presses an arrow key for each of the letters `U`, `D`, `L` and `R`. */
export async function steer(page, moves) {
  for (const move of moves) await page.keyboard.press(ARROWS[move]);
}

export const expectStatus = (page, status) => expect(board(page)).toHaveAttribute("data-status", status);

/** Waits until the service worker has stored the whole site. */
export async function untilStoredOffline(page) {
  const state = () => page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.active?.state);
  await expect.poll(state).toBe("activated");
}

/** The sum of every layout shift since the page was opened. */
export const layoutShift = (page) =>
  page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
  });
