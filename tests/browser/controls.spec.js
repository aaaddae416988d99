// The controls table: what each key does in each status.
import { BUFFET, LAWN, TICK, expect, test } from "./support/player.js";

test.describe("ready", () => {
  test("nothing moves until a key is pressed", async ({ player }) => {
    await player.play(LAWN);
    await player.tick(5);
    await player.sees({ status: "ready", tick: 0, head: "4,7" });
  });

  for (const [key, head] of Object.entries({ up: "4,6", right: "5,7", s: "4,8", Space: "5,7", Enter: "5,7" })) {
    test(`${key} starts, and at once steps to ${head}`, async ({ player }) => {
      await player.play(LAWN);
      await player.press(key);
      await player.sees({ status: "running", tick: 1, head });
      await player.wait(TICK - 1);
      await player.sees({ tick: 1 });
      await player.wait(1);
      await player.sees({ tick: 2 });
    });
  }

});

test.describe("in a run", () => {
  test.beforeEach(async ({ player }) => {
    await player.play(LAWN);
    await player.press("right");
  });

  for (const key of ["Space", "p", "Escape"]) {
    test(`${key} pauses, empties the queue, and resumes after one whole tick`, async ({ player }) => {
      await player.wait(TICK - 10);
      await player.press("up", key);
      await player.tick(5);
      await player.sees({ status: "paused", tick: 1 });

      await player.press(key);
      await player.wait(TICK - 1);
      await player.sees({ status: "running", tick: 1 });
      await player.wait(1);
      await player.sees({ tick: 2, heading: "right" });
    });
  }

  test("a control that was tabbed to keeps Space and Enter", async ({ player }) => {
    await player.button("Mute").focus();
    await player.press("Space");
    await expect(player.button("Unmute")).toBeFocused();
    await player.press("Enter");
    await expect(player.button("Mute")).toBeFocused();
    await player.sees({ status: "running" });
  });

  test("a control that was clicked leaves Space to the game", async ({ player }) => {
    await player.click("Mute");
    await player.press("Space");
    await player.sees({ status: "paused" });
    await expect(player.button("Unmute")).toBeVisible();
  });

  test("Space resumes after a visit to a dialog by mouse", async ({ player }) => {
    await player.menu("Settings");
    await player.press("Escape");
    await player.sees({ status: "paused" });
    await player.press("Space");
    await player.sees({ status: "running" });
  });
});

test.describe("over", () => {
  test.beforeEach(async ({ player }) => {
    await player.play(BUFFET);
    await player.scoreAndCrash(1);
  });

  test("Space gives a new game, but not in the first half second", async ({ player }) => {
    await player.wait(490);
    await player.press("Space");
    await player.sees({ status: "over" });
    await player.wait(20);
    await player.press("Space");
    await player.sees({ status: "ready", score: 0 });
  });

  for (const key of ["r", "Enter"]) {
    test(`${key} gives a new game at once`, async ({ player }) => {
      await player.press(key);
      await player.sees({ status: "ready", score: 0, best: 1 });
    });
  }
});
