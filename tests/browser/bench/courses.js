// Games with a long snake from their first step.
import { playLink } from "../support/game.js";

const WAYS = {
  "0,-1": { symbol: "^", key: "ArrowUp" },
  "1,0": { symbol: ">", key: "ArrowRight" },
  "0,1": { symbol: "v", key: "ArrowDown" },
  "-1,0": { symbol: "<", key: "ArrowLeft" },
};

const way = ([x, y], [nextX, nextY]) => WAYS[[nextX - x, nextY - y]];
const range = (count) => [...Array(count).keys()];

/** `cells` run from the tail to the head. */
function map(width, height, cells) {
  const rows = range(height).map(() => Array(width).fill("."));
  cells.forEach(([x, y], index) => (rows[y][x] = cells[index + 1] ? way([x, y], cells[index + 1]).symbol : "A"));
  return rows.map((row) => row.join(""));
}

/** A 100×100 board with a body that zigzags through two-row bands, and a free row ahead of the head. */
export function zigzag(length, tick) {
  const behindHead = [[1, 50], [0, 50]];
  for (const band of range(25)) {
    for (const column of range(99)) {
      const rows = column % 2 === 0 ? [49, 48] : [48, 49];
      behindHead.push(...rows.map((row) => [band % 2 === 0 ? column : 98 - column, row - 2 * band]));
    }
  }
  return playLink({ tick, feed: "99,99", map: map(100, 100, behindHead.slice(0, length).reverse()) });
}

/** `classic` with 238 of its 255 cells filled, and the key for each cell of a lap that passes no food. */
export function nearlyFull() {
  const lap = range(16).flatMap((x) => range(14).map((row) => [x, x % 2 === 0 ? 1 + row : 14 - row]));
  lap.push(...range(16).map((x) => [15 - x, 0]));
  const keys = Object.fromEntries(lap.map((cell, index) => [cell, way(cell, lap[(index + 1) % lap.length]).key]));
  return { link: playLink({ feed: "16,7", map: map(17, 15, lap.slice(0, 238)) }), keys };
}

/** Steers from inside the page, where no key can come late. */
export function followLap(page, keys) {
  return page.evaluate((keys) => {
    const snake = document.querySelector("#board .snake");
    const press = () => dispatchEvent(new KeyboardEvent("keydown", { code: keys[snake.dataset.head] }));
    new MutationObserver(press).observe(snake, { attributeFilter: ["data-head"] });
    press();
  }, keys);
}
