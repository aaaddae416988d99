import { plugIn } from "./support/gamepads.js";
import { BUFFET, LAWN, expect, test } from "./support/player.js";

test("the D-pad steers, Start pauses and A resumes", async ({ page, player }) => {
  await player.play({ ...LAWN, tick: "step" });
  const pad = await plugIn(player);
  await pad.press("up", "left", "down", "right");
  await player.sees({ tick: 4, head: "4,7" });
  await expect(page.getByText("D-pad")).toBeVisible();
  await pad.press("Start");
  await player.sees({ status: "paused" });
  await pad.press("A");
  await player.sees({ status: "running" });
});

test("the stick turns once for each push, and not for drift", async ({ player }) => {
  await player.play({ ...LAWN, tick: "step" });
  const pad = await plugIn(player);
  await pad.tilt(0.2, -0.3);
  await player.sees({ tick: 0 });
  for (const y of [-0.9, -0.5, -0.9]) await pad.tilt(0.1, y);
  await player.sees({ tick: 1, heading: "up" });
  await pad.tilt(-0.9, 0);
  await player.sees({ tick: 2, heading: "left" });
});

test("a pad plugged in mid-run steers, and pulling it out pauses", async ({ player }) => {
  await player.play(LAWN);
  await player.press("right");
  const pad = await plugIn(player, 2);
  await pad.press("up");
  await player.tick();
  await player.sees({ status: "running", heading: "up" });
  await pad.unplug();
  await player.sees({ status: "paused" });
  await player.press("left");
  expect(await player.headings(1)).toEqual(["left"]);
});

test("two pads steer two players", async ({ player }) => {
  await player.play({ ...LAWN, players: 2 });
  const [first, second] = [await plugIn(player, 0), await plugIn(player, 1)];
  await first.press("Start");
  await player.wait(1800);
  await first.press("up");
  await second.press("down");
  await player.tick();
  await player.sees({ snakes: [{ heading: "up" }, { heading: "down" }] });
});

test("a pad chooses a mode", async ({ player }) => {
  await player.open();
  const pad = await plugIn(player);
  await pad.press("Select");
  await pad.moveTo(player.dialog.getByRole("button", { name: /^Play Classic/ }));
  await pad.press("A");
  await pad.moveTo(player.dialog.locator("summary", { hasText: "Old favourites" }));
  await pad.press("A");
  await pad.moveTo(player.dialog.getByRole("button", { name: /^Dots/ }));
  await pad.press("A");
  await expect(player.dialog).toBeHidden();
  await pad.press("A");
  await player.sees({ size: "50x50", status: "running" });
});

test("a pad reaches the settings, changes one, and gets back to the game", async ({ page, player }) => {
  await player.open();
  const pad = await plugIn(player);
  await pad.moveTo(player.button("Menu"), "RB");
  await pad.press("A");
  await pad.moveTo(player.button("Settings"));
  await pad.press("A");
  await pad.moveTo(player.dialog.getByRole("combobox", { name: "Theme" }));
  await pad.press("right", "right", "right");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "night");
  await pad.press("B", "B");
  await expect(player.dialog).toBeHidden();
  await pad.press("up");
  await player.sees({ status: "running" });
});

test("after a crash, turns that were still being pressed don't change what A does", async ({ player }) => {
  await player.play(BUFFET);
  const pad = await plugIn(player);
  await pad.press("up", "up", "left");
  await player.sees({ status: "over" });
  await player.wait(500);
  await pad.press("A");
  await expect(player.dialog).toBeHidden();
  await player.sees({ status: "ready" });
});
