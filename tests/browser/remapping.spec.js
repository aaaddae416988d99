import { LAWN, expect, test } from "./support/player.js";

test.beforeEach(({ player }) => player.play({ ...LAWN, tick: "step" }));

test("a remapped key steers in place of the old one, is shown in the hints and is remembered", async ({ page, player }) => {
  await player.menu("Settings", "Player one · Up: W");
  await player.press("i");
  await expect(player.button("Player one · Up: I")).toBeVisible();
  await player.click("Close");
  await player.reload();
  await expect(page.getByText("I A S D")).toBeVisible();
  await player.press("w");
  await player.sees({ tick: 0 });
  await player.press("i");
  await player.sees({ head: "4,6" });
});

test("the letter shortcuts can be remapped, and reset", async ({ player }) => {
  await player.menu("Settings", "New game: R");
  await player.press("n");
  await player.click("Close");
  await player.press("right", "r");
  await player.sees({ tick: 1 });
  await player.press("n");
  await player.sees({ tick: 0 });
  await player.menu("Settings", "Reset the keys");
  await expect(player.button("New game: R")).toBeVisible();
});

test("Escape calls off a remapping and leaves the dialog open", async ({ player }) => {
  await player.menu("Settings", "Pause: P");
  await player.press("Escape");
  await expect(player.button("Pause: P")).toBeVisible();
});

test("with two-button steering, left and right are the snake's own", async ({ player }) => {
  await player.set("Two-button steering");
  for (const [key, heading] of [["left", "up"], ["left", "left"], ["left", "down"], ["right", "left"]]) {
    await player.press(key);
    await player.sees({ heading, alive: true });
  }
});
