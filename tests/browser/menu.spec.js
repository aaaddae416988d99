import { plugIn } from "./support/gamepads.js";
import { edit } from "./support/levels.js";
import { BUFFET, LAWN, PHONE, expect, test } from "./support/player.js";
import { crash, pick, title } from "./support/runs.js";

const DOORS = { Daily: "Daily", Play: "Play", "Your snake": "Your snake", Together: "Together", Make: "My levels" };

const door = (player, name) => player.dialog.getByRole("button").filter({ has: player.page.getByText(name, { exact: true }) });
const expectDialog = (player, name) => expect(player.page.getByRole("dialog", { name, exact: true })).toBeVisible();

test("#menu opens over a game that is ready to play", async ({ page, player }) => {
  await player.open("#menu");
  await expectDialog(player, "Menu");
  await player.click("Close");
  await expect(page).not.toHaveURL(/#/);
  await player.press("up");
  await player.sees({ status: "running" });
});

test("each door and link leads to its page, and Back to the menu", async ({ page, player }) => {
  await player.open();
  await player.click("Menu");
  await expect(page).toHaveURL(/#menu$/);
  for (const [name, leadsTo] of Object.entries(DOORS)) {
    await door(player, name).click();
    await expectDialog(player, leadsTo);
    await player.click("Back");
  }
  for (const name of ["Records", "Settings", "Help", "About"]) {
    await player.click(name);
    await expectDialog(player, name);
    await player.click("Back");
  }
  await expectDialog(player, "Menu");
});

test("the doors show the last game and its best, the day's state and the last level", async ({ player }) => {
  // On a day of the rota, one step was enough.
  await player.page.clock.setSystemTime(new Date("2027-01-10T12:00:00Z"));
  await edit(player, "name: Alpha");
  await player.play({ ...BUFFET, name: "Buffet" });
  await player.scoreAndCrash(2);
  await player.menu();
  await expect(door(player, "Play")).toContainText("Buffet · Best 2");
  await expect(door(player, "Make")).toContainText("Last: Alpha");
  await expect(door(player, "Daily")).toContainText("A new one is waiting");
  await player.menu("Daily", "Today’s run");
  await player.press("Space");
  await player.menu();
  await expect(door(player, "Daily")).toContainText("Done, with 0 · Streak 1");
});

test.describe("two presses from the board", () => {
  test.beforeEach(({ player }) => player.open());

  for (const [shortCut, game] of [["Today’s puzzle", "Puzzle 100"], ["Set out", "1-1 First bites"]]) {
    test(`${shortCut} is ready, and has the keys`, async ({ player }) => {
      await player.click("Menu", shortCut);
      await expect(title(player)).toHaveText(game);
      await expect(player.board).toBeFocused();
      await player.sees({ status: "ready" });
    });
  }

  test("is a card, by way of the game's name", async ({ player }) => {
    await title(player).click();
    await door(player, "Hunt").click();
    await expect(title(player)).toHaveText("Hunt");
  });
});

test("the menu pauses the game, and Escape closes every dialog without resuming it", async ({ page, player }) => {
  await player.play(LAWN);
  const address = page.url();
  await player.press("up");
  await player.menu("Play", "Custom");
  await player.press("Escape");
  await expect(player.dialog).toBeHidden();
  await expect(page).toHaveURL(address);
  await player.sees({ status: "paused", tick: 1 });
});

test.describe("the browser's history", () => {
  test("goes back and forward one dialog at a time, over the same run", async ({ page, player }) => {
    await player.play(BUFFET);
    await player.press("right");
    await player.menu("Play", "Custom");
    for (const name of ["Play", "Menu"]) {
      await page.goBack();
      await expectDialog(player, name);
    }
    await page.goBack();
    await expect(player.dialog).toBeHidden();
    await player.sees({ status: "paused", score: 1 });
    for (const name of ["Menu", "Play", "Custom"]) {
      await page.goForward();
      await expectDialog(player, name);
    }
  });

  test("goes back from a chosen game to the one before, not to the menu", async ({ page, player }) => {
    await player.open();
    await pick(player, "Rush");
    await expect(page).toHaveURL(/rush/);
    await page.goBack();
    await expect(title(player)).toHaveText("Classic");
    await expect(player.dialog).toBeHidden();
  });

  test("has no step for a change of speed or size", async ({ page, player }) => {
    await player.open();
    await pick(player, "Wormholes");
    await player.menu("Play", "Slow", "Fast");
    await player.unfold();
    await player.click("Small", "Close");
    await expect(page).toHaveURL(/tick=90/);
    await player.sees({ size: "11x10" });
    await page.goBack();
    await expect(title(player)).toHaveText("Classic");
    await page.goForward();
    await player.sees({ size: "11x10" });
  });

  test("keeps a dialog, the way back from it and the run behind it through a reload", async ({ page, player }) => {
    await player.play(BUFFET);
    await player.press("right");
    await player.menu("Settings");
    await player.reload();
    await expectDialog(player, "Settings");
    await page.goBack();
    await expectDialog(player, "Menu");
    await player.click("Close");
    await expect(page).toHaveURL(/#play/);
    await player.sees({ status: "paused", score: 1 });
  });

  test("keeps a change of size through a reload in the dialog, and Back out of it", async ({ page, player }) => {
    await player.open();
    await player.menu("Play");
    await player.unfold();
    await player.click("Small");
    await player.reload();
    await expectDialog(player, "Play");
    await page.goBack();
    await player.click("Close");
    await player.sees({ size: "11x10" });
  });

  test("leaves no empty step after a reload in Share", async ({ page, player }) => {
    await player.open();
    await pick(player, "Brickyard");
    await player.press("up");
    await crash(player);
    await player.share();
    await expectDialog(player, "Share");
    await player.reload();
    await expect(player.dialog).toBeHidden();
    await expect.poll(() => page.evaluate(() => window.navigation.canGoForward)).toBe(true);
    await page.goBack();
    await expect(title(player)).toHaveText("Classic");
  });

  test("doesn't go forward into a Share with nothing in it", async ({ page, player }) => {
    await player.play(BUFFET);
    await player.scoreAndCrash(1);
    await player.share();
    await player.click("Close");
    await expect.poll(() => page.evaluate(() => window.navigation.canGoForward)).toBe(true);
    await player.reload();
    await page.goForward();
    await expect(player.dialog.filter({ hasNot: page.getByRole("textbox") })).toBeHidden();
  });
});

test.describe("Help tells of the device in hand", () => {
  const controls = (player) => player.dialog.getByRole("term");

  test("a keyboard", async ({ player }) => {
    await player.open();
    await player.menu("Help");
    await expect(controls(player)).toHaveText(["↑ ← ↓ → / W A S D", "Space", "P / Esc", "R", "⌫", "Y", "H"]);
  });

  test("a gamepad, whose B goes back one level", async ({ player }) => {
    await player.open();
    const pad = await plugIn(player);
    await pad.press("Select");
    await pad.moveTo(player.button("Help"));
    await pad.press("A");
    await expect(controls(player)).toHaveText(["D-pad", "A", "Select", "LB RB", "B"]);
    await pad.press("B");
    await expectDialog(player, "Menu");
  });

  test.describe(() => {
    test.use(PHONE);

    test("a touch screen, with swipes or two buttons", async ({ player }) => {
      await player.open();
      await player.menu("Help");
      await expect(controls(player)).toHaveText(["Swipe", "Tap"]);
      await player.click("Back", "Settings");
      await player.dialog.getByRole("switch", { name: "Two-button steering" }).tap();
      await player.click("Back", "Help");
      await expect(controls(player)).toHaveText(["Tap"]);
    });
  });
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("every door shows without scrolling", async ({ player }) => {
    await player.open("#menu");
    for (const name of Object.keys(DOORS)) await expect(door(player, name)).toBeInViewport({ ratio: 1 });
  });
});
