import { expect, test, times } from "./support/player.js";

const PRESETS = {
  classic: { size: "17x15", tick: 135, length: 3, head: "4,7" },
  dots: { size: "50x50", tick: 200, length: 2, head: "1,0" },
  super: { size: "15x25", tick: 500, length: 3, head: "2,0" },
  rush: { size: "20x30", tick: 300, length: 3, head: "2,10" },
  roam: { size: "21x12", tick: 100, length: 2, head: "1,0" },
  arcade: { size: "30x30", tick: 100, length: 3, head: "2,0" },
};

test.use({ viewport: { width: 1280, height: 720 } });

/** A round trip through every cell of a 4x4 board, from the head at 2,0. */
const CIRCUIT = "right down left left down right right down left left left up up up right right".split(" ");

for (const [mode, { tick, ...start }] of Object.entries(PRESETS)) {
  test(`${mode} starts as described, and steps every ${tick} ms`, async ({ player }) => {
    await player.play({ mode, feed: "9,9" });
    await player.sees({ status: "ready", ...start });
    await player.press("Space");
    await player.wait(2 * tick - 1);
    await player.sees({ tick: 2 });
    await player.wait(1);
    await player.sees({ tick: 3 });
  });

  test(`${mode} is played to a loss, whose cause is in the page`, async ({ player }) => {
    // In roam only a wall can hurt.
    await player.play(mode === "roam" ? { mode, map: ">A.#/..../...*/...." } : { mode, start: "4,1", feed: "9,9" });
    await player.press(mode === "roam" ? "right" : "up");
    await player.wait(3 * tick);
    await player.sees({ status: "over", alive: false });
    await expect(player.result).toContainText(mode === "roam" ? "You ran into a wall." : "You ran into the edge.");
    await expect(player.result).toContainText("0 Score");
  });

  test(`${mode} is played to a win`, async ({ player }) => {
    await player.play({ mode, board: "4x4", start: "2,0", tick: "step", seed: 1 });
    for (const lap of times(16, CIRCUIT)) {
      if (await player.result.isVisible()) break;
      await player.press(...lap);
    }
    await player.sees({ status: "won", alive: true });
    await expect(player.result).toContainText("You won");
    await expect(player.result).toContainText("The board is full.");
  });
}

test("rush takes 10 ms off the tick with each food", async ({ player }) => {
  await player.play({ mode: "rush", feed: "3,10 4,10 0,0" });
  await player.press("right");
  await player.wait(290);
  await player.wait(279);
  await player.sees({ tick: 2, score: 2 });
  await player.wait(1);
  await player.sees({ tick: 3 });
});

for (const [tail, alive] of [["free", true], ["solid", false]]) {
  test(`entering the cell that a ${tail} tail is leaving ${alive ? "is safe" : "kills"}`, async ({ player }) => {
    await player.play({ tick: "step", tail, map: "v<../>A../..../...*" });
    await player.press("up");
    await player.sees({ tick: 1, alive });
  });
}
