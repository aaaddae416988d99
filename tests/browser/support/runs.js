// Plays games whose food can't be laid out beforehand, such as the daily.
import { expect } from "./player.js";

const WAYS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const cellOf = (text) => text.split(/[,x]/).map(Number);

/** Its challenge has three foods and no walls. So has that of every thirteenth day from it. */
export const OPEN_DAY = "2026-12-26";

export const setDate = (player, date) => player.page.clock.setSystemTime(new Date(`${date}T12:00:00Z`));

/** Steers for the nearest food on a board without walls, until the score is reached. */
export async function eat(player, score) {
  const trail = [];
  for (let now = await player.state(); now.score < score; now = await player.state()) {
    expect(now.status).not.toBe("over");
    const [[x, y], [width, height], [dx, dy]] = [cellOf(now.head), cellOf(now.size), WAYS[now.heading]];
    trail.unshift(now.head);
    const body = [`${x - dx},${y - dy}`, ...trail.slice(0, now.length)];
    const isFree = ([x, y]) => x >= 0 && y >= 0 && x < width && y < height && !body.includes(`${x},${y}`);
    const distance = ([x, y]) => Math.min(...now.food.split(" ").map(cellOf).map((food) => Math.abs(food[0] - x) + Math.abs(food[1] - y)));
    const moves = Object.entries(WAYS).map(([way, [dx, dy]]) => ({ way, to: [x + dx, y + dy] }));
    const [{ way }] = moves.filter(({ to }) => isFree(to)).sort((one, other) => distance(one.to) - distance(other.to));
    await player.press(way);
    if ((await player.state()).tick === now.tick) await player.tick();
  }
}

/** Lets the snake run on into whatever lies ahead, and gives the score. */
export async function crash(player) {
  await player.wait(4000);
  await expect(player.result).toBeVisible();
  return (await player.state()).score;
}

export async function eatAndCrash(player, score) {
  await eat(player, score);
  return crash(player);
}

/** The text that Share offers, with its link. */
export async function sharedText(player, options) {
  await player.share(options);
  const text = await player.dialog.getByRole("textbox", { name: "Link" }).inputValue();
  await player.click("Close");
  return text;
}

export const sharedLink = async (player, options) => (await sharedText(player, options)).split("\n").at(-1);

/** The button that names the game on the page. */
export const title = (player) => player.page.locator("header [aria-haspopup=dialog]").first();

/** Starts a game by its card. */
export async function pick(player, name) {
  await player.menu("Play");
  await player.unfold();
  await player.dialog.getByRole("button", { name: new RegExp(`^${name} `) }).click();
  await expect(player.dialog).toBeHidden();
}

/** How long a round for several players counts down, in milliseconds. */
export const COUNTDOWN = 1800;

export async function startRound(player) {
  await player.press("Space");
  await player.wait(COUNTDOWN);
  await player.sees({ status: "running", tick: 0 });
}

/** Follows the hints to the exit. */
export async function solve(player) {
  while ((await player.state()).status !== "won") {
    await player.press("h");
    await player.press(await player.board.locator(".hint").getAttribute("data-way"));
  }
}
