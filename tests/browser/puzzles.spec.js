import { SOLVER } from "./support/download.js";
import { untilStoredOffline } from "./support/game.js";
import { LEVELS, levelNamed, win } from "./support/journey.js";
import { expect, test } from "./support/player.js";

/** The nearer apple lies in a dead end, before the exit. */
const MAP = ">A..*@/..####/..####/*.####";
const PORCH = { goal: "exit", tick: "step", bump: "on", par: 12, map: MAP };
const remark = (player) => player.page.locator(".remark");

test("a deadly move is refused aloud, and Backspace, Ctrl+Z and the button undo", async ({ page, player }) => {
  await player.play(PORCH);
  await player.press("right", "up");
  await expect(page.locator("#announcer")).toHaveText("That way is blocked.");
  await player.press("right", "right");
  await expect(remark(player)).toContainText("No move is left");
  await player.sees({ tick: 3, score: 1 });
  await player.press("Backspace", "Control+z");
  await player.sees({ tick: 1, score: 0 });
  await player.click("Undo");
  await player.sees({ tick: 0, status: "ready" });
});

test("a hint says how far to undo, then leads to three stars", async ({ page, player }) => {
  await player.play(PORCH);
  await player.press("right", "right");
  await player.click("Hint");
  await expect(remark(player)).toContainText("Undo 2 moves");
  await player.click("Undo 2");
  for (let move = 0; move < 12; move++) {
    await player.sees({ tick: move });
    await player.press("h");
    await player.press(await page.locator("#board .hint").getAttribute("data-way"));
  }
  await expect(player.result.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
});

test("a long search leaves the page alive, and Cancel ends its worker", async ({ page, player }) => {
  await player.play({ tick: "step", bump: "on", board: "30x30" });
  const [worker] = await Promise.all([page.waitForEvent("worker"), player.click("Hint")]);
  await expect(remark(player)).toHaveText("Thinking…");
  await Promise.all([worker.waitForEvent("close"), player.click("Cancel")]);
  await expect(remark(player)).toHaveText("");
});

test("if the solver can't be fetched, Hint says so and the next press tries again", async ({ page, player }) => {
  await page.context().route(SOLVER, (route) => route.abort());
  await player.play(PORCH);
  await player.click("Hint");
  await expect(remark(player)).toContainText("could not be started");
  await page.context().unroute(SOLVER);
  await player.click("Hint");
  await expect(remark(player)).toContainText("12 moves to go");
});

test("Check finds a level's par, shows the moves, and makes it a puzzle with stars", async ({ page, player }) => {
  await player.play({ goal: "exit", map: MAP });
  await player.click("Remix", "Check");
  await expect(player.dialog).toContainText("can be solved in 12 moves");
  await player.click("Show the moves");
  await player.press("End");
  await player.sees({ status: "won", tick: 12 });
  await page.goBack();
  await player.press("Escape");
  await player.click("Check", "Make it a puzzle");
  await expect(player.notice("3 stars for 12 moves.")).toBeVisible();
  await player.click("Try it");
  await expect(player.button("Hint")).toBeVisible();
});

test.describe(() => {
  test.use({ serviceWorkers: "allow", stopsClock: false });

  test("levels and hints work offline", async ({ page, player }) => {
    await player.open();
    await untilStoredOffline(page);
    await page.context().setOffline(true);
    await player.open(LEVELS[1].link);
    await player.click("Hint");
    await expect(remark(player)).toContainText(`${LEVELS[1].moves.length} moves to go`);
  });
});

test("a hint's arrow points the way that its words say, all four ways", async ({ page, player }) => {
  const ways = { Right: [1, 0], Down: [0, 1], Left: [-1, 0], Up: [0, -1] };
  await player.play({ tick: "step", bump: "on", goal: "exit", map: [">A.#", "##.#", "@#.#", "...#"] });
  for (const way of ["Right", "Down", "Down", "Down", "Left", "Left", "Up"]) {
    await player.press("h");
    await expect(page.locator(".remark")).toContainText(`Next: ${way}.`);
    const pointsTo = await player.board.locator(".hint").evaluate((arrow) => {
      const { a, b } = arrow.getCTM();
      return [a, b].map((along) => Math.round(along / Math.hypot(a, b)) + 0);
    });
    expect(pointsTo).toEqual(ways[way]);
    await player.press(way.toLowerCase());
  }
  await player.sees({ status: "won" });
});

test("a puzzle is as it was left on the way back by the map, and Undo takes back a restart", async ({ player }) => {
  const { link, moves } = levelNamed("garden-door");
  await player.open(levelNamed("first-bites").link);
  await win(player, levelNamed("first-bites"));
  await player.click("Next level");
  await player.press(...moves.slice(0, 5));
  await player.openModes();
  await player.dialog.locator(`a[href$="${link}"]`).click();
  await player.sees({ tick: 5 });

  await player.click("Restart");
  await player.sees({ tick: 0 });
  await player.click("Undo", "Undo", "Redo");
  await player.sees({ tick: 5 });
});
