import { fingersOn } from "./support/fingers.js";
import { levelNamed, win } from "./support/journey.js";
import { edit, field, textOf } from "./support/levels.js";
import { expect, PHONE, test } from "./support/player.js";

/** Right is a fall of two, and two more are the drop. */
const LEDGE = { gravity: "on", tick: "step", bump: "on", goal: "exit", map: [">A...@", "#.....", "#.....", "###..."] };

/** The row that the middle of something is drawn in, at a time in the animations that are under way. */
const rowAt = (player, selector, ms) =>
  player.board.evaluate((board, [selector, ms]) => {
    board.getAnimations({ subtree: true }).forEach((animation) => {
      animation.pause();
      animation.currentTime = ms;
    });
    const [thing, frame] = [board.querySelector(selector), board].map((element) => element.getBoundingClientRect());
    const rows = Number(board.dataset.size.split("x")[1]);
    return Math.floor(((thing.top + thing.height / 2 - frame.top) / frame.height) * rows);
  }, [selector, ms]);

/** Keeps each animation for the test to look at, however slow the machine is. */
const holdAnimations = (page) =>
  page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("#board, #board * { animation-play-state: paused !important }");
    document.adoptedStyleSheets.push(sheet);
  });

test("the game lands at once, and the snake is drawn falling after it", async ({ page, player }) => {
  await player.play(LEDGE);
  await holdAnimations(page);
  await player.press("right");
  await player.sees({ head: "2,2", tick: 1 });
  await expect(page.locator("#announcer")).toContainText("Fell 2.");
  const rows = [];
  for (const ms of [50, 240, 1000]) rows.push(await rowAt(player, ".snake .skin", ms));
  expect(rows).toEqual([0, 1, 2]);
});

test("a box is drawn falling too", async ({ page, player }) => {
  await player.play({ ...LEDGE, map: [">A$..@", "###...", "#.....", "######"] });
  await holdAnimations(page);
  await player.press("right");
  await player.sees({ boxes: "3,2" });
  expect([await rowAt(player, ".mover use", 50), await rowAt(player, ".mover use", 1000)]).toEqual([0, 2]);
});

test("a move into the drop is shown falling and springing back, each time, and is never made", async ({ page, player }) => {
  await player.play(LEDGE);
  await holdAnimations(page);
  await player.press("right", "right");
  for (let tries = 0; tries < 2; tries++) {
    await player.press("right");
    await expect(page.locator(".tumble")).toBeVisible();
    await player.sees({ head: "3,2", tick: 2, status: "running", snakes: [{}] });
    const rows = [];
    for (const ms of [0, 455, 835]) rows.push(await rowAt(player, ".stand-in .skin", ms));
    expect(rows).toEqual([2, 5, 2]);
    await rowAt(player, ".snake", 1000);
    await expect(page.locator(".tumble")).toBeHidden();
  }
  await expect(page.locator("#announcer")).toHaveText("That way ends in the drop.");
});

test("with reduced motion the snake is simply there, and the drop is told in words", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.play(LEDGE);
  await player.press("right");
  await player.sees({ tick: 1 });
  expect(await rowAt(player, ".snake .skin", 0)).toBe(2);
  await player.play({ ...LEDGE, map: [">A...@", "#.#...", "#.....", "#....."] });
  await player.press("down");
  await expect(page.locator(".remark")).toHaveText("That way ends in the drop.");
  await expect(page.locator(".tumble")).toBeHidden();
});

test("a screen reader can go through the board row by row", async ({ page, player }) => {
  await player.play(LEDGE);
  const rows = page.getByRole("region", { name: "The board, row by row" }).getByRole("listitem");
  await player.press("right");
  await expect(rows).toHaveText(["Empty ×5, Exit", "Wall, Empty ×5", "Wall, Snake, Head, Empty ×3", "Wall ×3, Empty ×3"]);
});

test("a level's idea is its first hint, and only a win without hints is ticked on the map", async ({ page, player }) => {
  const [helped, alone] = ["stepping-stone", "run-up"].map(levelNamed);
  await player.open(helped.link);
  await player.click("Hint");
  await expect(page.locator(".remark")).toContainText("Turn round on the fruit");
  await expect(player.board.locator(".hint")).toHaveCount(0);
  await player.reload();
  await player.click("Hint");
  await expect(page.locator(".remark")).toContainText(`${helped.moves.length} moves to go`);
  await win(player, helped);
  await expect(player.result).toContainText("Solved with 2 hints.");
  await player.click("Next level");
  await win(player, alone);
  await player.click("Map");
  const link = ({ id }) => player.dialog.locator(`a[data-level="${id}"]`);
  await expect(link(helped)).toHaveAttribute("data-stars", "3");
  await expect(player.dialog.locator("a:has(.unaided)")).toHaveAttribute("data-level", alone.id);
  await expect(link(alone)).toHaveAccessibleName(/Without hints$/);
});

test("the editor turns gravity on, says what is not at rest, and Check tells the depth", async ({ page, player }) => {
  await edit(player, "goal: exit", [">A...@", "......", "......", "###..."]);
  await player.click("Rules");
  await (await field(player, "Gravity", "switch")).check();
  await expect(player.dialog.locator(".problem")).toContainText("The snake would fall at the start.");
  await player.click("Close");
  await expect(page.getByRole("application").locator(".abyss")).toBeVisible();
  expect(await textOf(player)).toMatch(/tick: step.*bump: on\ngravity: on/s);

  await player.open(levelNamed("padlock").link);
  await player.click("Remix", "Check");
  await expect(player.dialog).toContainText("can be solved in 12 moves");
  await expect(player.dialog).toContainText("It is deep.");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the finale is won by swipes, and leads to the ending", async ({ page, player }) => {
    const finale = levelNamed("crater");
    await player.open(finale.link);
    const [fingers, offsets] = [await fingersOn(page), { up: [0, -60], right: [60, 0], down: [0, 60], left: [-60, 0] }];
    await win(player, finale, (way) => fingers.swipe({ x: 180, y: 260 }, ...offsets[way]));
    await player.click("Journey’s end");
    await expect(player.dialog).toContainText("home in time for an apple");
    await player.click("Map", "Journey’s end");
    await expect(player.dialog).toContainText("home in time for an apple");
  });
});
