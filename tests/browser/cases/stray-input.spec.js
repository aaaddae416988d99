// Each key, touch and pad goes where the player meant it to.
import { fingersOn } from "../support/fingers.js";
import { plugIn } from "../support/gamepads.js";
import { AZERTY, COLEMAK, pressKey, useLayout } from "../support/keyboards.js";
import { BUFFET, LAWN, PHONE, expect, test } from "../support/player.js";

const binding = (player, name) => player.dialog.getByRole("button", { name: new RegExp(`^${name}`) });

test("the first key moves the snake at once", async ({ player }) => {
  await player.play(LAWN);
  await player.press("up");
  await player.sees({ status: "running", tick: 1, head: "4,6" });
});

test("a key's capture ends when the focus leaves it", async ({ player }) => {
  await player.open();
  await player.menu("Settings");
  const before = await binding(player, "Pause").textContent();
  const volume = player.dialog.getByRole("slider", { name: "Volume" });
  await binding(player, "Pause").click();
  await volume.click();
  await player.press("right");
  await expect(binding(player, "Pause")).toHaveText(before);
  await expect(volume).toHaveValue("60");
});

test("on AZERTY, Pause on the key marked A leaves Left its key", async ({ player }) => {
  const press = await useLayout(player, AZERTY);
  await player.play(BUFFET);
  await player.menu("Settings");
  await binding(player, "Pause").click();
  await press("a");
  await expect(binding(player, "Pause")).toHaveText("Pause: A");
  await player.click("Close");
  for (const sign of "sqa") await press(sign);
  await player.sees({ status: "paused", tick: 2, heading: "left" });
});

test("on Colemak, where R steers, no hint says that it restarts", async ({ page, player }) => {
  const press = await useLayout(player, COLEMAK);
  await player.play(BUFFET);
  await expect(page.locator("kbd").last()).toHaveText("W A R S");
  for (const sign of "rp") await press(sign);
  await player.sees({ status: "paused", heading: "down" });
  await expect(page.locator("kbd")).toHaveText(["Space"]);
});

test("an arrow that has no code steers", async ({ player }) => {
  await player.play(BUFFET);
  await pressKey(player, { key: "ArrowDown", code: "" });
  await player.sees({ tick: 1, heading: "down" });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const name of ["Pause", "Mute", "Menu"]) {
    test(`a swipe that starts on ${name} steers, and doesn't press it`, async ({ page, player }) => {
      await player.play(LAWN);
      await player.board.tap();
      const { x, y, width, height } = await player.button(name).boundingBox();
      await (await fingersOn(page)).swipe({ x: x + width / 2, y: y + height - 4 }, 0, 8 - height);
      expect(await player.headings(1)).toEqual(["up"]);
      await player.sees({ status: "running" });
      await expect(player.button("Mute")).toBeVisible();
    });
  }

  test("a swipe that starts on New game resumes", async ({ page, player }) => {
    await player.play(BUFFET);
    await player.press("right", "p");
    const { x, y, width } = await player.button("New game").boundingBox();
    await (await fingersOn(page)).swipe({ x: x + 10, y: y + 10 }, width - 20, 0);
    await player.sees({ status: "running", score: 2 });
  });

  test("turning it pauses", async ({ page, player }) => {
    await player.play(LAWN);
    await player.board.tap();
    await player.sees({ status: "running" });
    await page.setViewportSize({ width: 844, height: 390 });
    await player.sees({ status: "paused" });
  });
});

test("leaving full screen pauses", async ({ page, player }) => {
  await player.play(LAWN);
  await player.menu("Full screen");
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  await player.press("up");
  await player.sees({ status: "running" });
  // This is all that the page sees of Esc.
  await page.evaluate(() => document.exitFullscreen());
  await player.sees({ status: "paused" });
});

test("a pad is ignored while another window has the focus", async ({ page, player }) => {
  await player.play(BUFFET);
  const pad = await plugIn(player);
  await pad.press("right");
  await page.evaluate(() => {
    document.hasFocus = () => false;
    dispatchEvent(new Event("blur"));
  });
  await pad.press("A", "down");
  await player.sees({ status: "paused", tick: 1 });
  await page.evaluate(() => delete document.hasFocus);
  await pad.press("down");
  await player.sees({ status: "running", tick: 2 });
});

test("a pad that isn't standard steers by its stick, and any button starts and pauses", async ({ player }) => {
  await player.play(BUFFET);
  const pad = await plugIn(player, 0, "");
  await pad.press("up", "Select");
  await player.sees({ status: "running", tick: 0 });
  await expect(player.dialog).toBeHidden();
  await pad.tilt(0, 1);
  await pad.press("B");
  await player.sees({ status: "paused", tick: 1, heading: "down" });
});

test("cancelling a file chooser leaves Settings open", async ({ player }) => {
  await player.open();
  await player.menu("Settings");
  await player.dialog.locator("[type=file]").first().evaluate((input) => input.dispatchEvent(new Event("cancel", { bubbles: true })));
  await expect(player.dialog).toHaveAccessibleName("Settings");
});
