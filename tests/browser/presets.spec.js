import { test } from "./support/player.js";

const PRESETS = {
  classic: { size: "17x15", tick: 135, length: 3, head: "4,7" },
  dots: { size: "50x50", tick: 200, length: 2, head: "1,0" },
  super: { size: "15x25", tick: 500, length: 3, head: "2,0" },
  rush: { size: "20x30", tick: 300, length: 3, head: "2,10" },
  roam: { size: "21x12", tick: 100, length: 2, head: "1,0" },
  arcade: { size: "30x30", tick: 100, length: 3, head: "2,0" },
};

test.use({ viewport: { width: 1280, height: 720 } });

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
