// Flicks, pinches, double taps and held buttons, as a touch screen sends them.
import { fingersOn } from "./support/fingers.js";
import { edit, mapOf } from "./support/levels.js";
import { LAWN, PHONE, expect, test, times } from "./support/player.js";

test.use(PHONE);

const CORRIDOR = { tick: "step", bump: "on", goal: "exit", map: [">A.........@", ...times(3, "............")] };

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("a tap on Pause just after a flick pauses", async ({ page, player }) => {
  await player.play(LAWN);
  const [fingers, pause] = [await fingersOn(page), await centreOf(player.button("Start"))];
  await fingers.flick({ x: 195, y: 420 }, 0, -130);
  await player.sees({ status: "running", heading: "up" });
  await fingers.tap(pause);
  await player.sees({ status: "paused" });
});

test("a tap on Pause just after a thumb has slipped off the pad pauses", async ({ page, player }) => {
  await player.play(LAWN);
  await player.set("On-screen pad");
  const [fingers, pause] = [await fingersOn(page), await centreOf(player.button("Start"))];
  await fingers.flick(await centreOf(player.button("Up")), 0, -130);
  await player.sees({ status: "running", heading: "up" });
  await fingers.tap(pause);
  await player.sees({ status: "paused" });
});

test("a tap on Undo just after a quick stroke in the editor takes it back", async ({ page, player }) => {
  await player.open("#edit");
  const [fingers, undo] = [await fingersOn(page), await centreOf(player.button("Undo"))];
  await fingers.flick(await centreOf(page.getByRole("application")), 0, -130);
  await expect(player.button("Undo")).toBeEnabled();
  await fingers.tap(undo);
  await expect(player.button("Redo")).toBeEnabled();
});

test("a double tap on Menu opens the menu, and does nothing in it", async ({ page, player }) => {
  await player.open();
  const [fingers, menu] = [await fingersOn(page), await centreOf(player.button("Menu"))];
  await fingers.tap(menu);
  await expect(player.dialog).toBeVisible();
  await player.wait(150);
  await fingers.tap(menu);
  await player.wait(500);
  await expect(player.dialog.getByRole("heading", { name: "Menu" })).toBeVisible();
  expect(await page.evaluate(() => document.fullscreenElement)).toBe(null);
});

test("in a puzzle a held arrow and a held Undo repeat, until they are let go", async ({ page, player }) => {
  await player.play(CORRIDOR);
  await player.set("On-screen pad");
  const fingers = await fingersOn(page);
  for (const [button, heldMs, tick] of [["Right", 900, 6], ["Undo", 700, 3]]) {
    await fingers.land(await centreOf(player.button(button)));
    await player.wait(heldMs);
    await fingers.lift();
    await player.wait(1000);
    await player.sees({ tick });
  }
});

test("two-button steering solves a puzzle by taps alone", async ({ page, player }) => {
  await player.play({ ...CORRIDOR, map: [">A..", "....", "..@.", "...."] });
  await player.set("Two-button steering");
  const fingers = await fingersOn(page);
  for (const x of [195, 350, 195]) await fingers.tap({ x, y: 300 });
  await player.sees({ status: "won", tick: 3 });
});

for (const [width, height] of [[390, 844], [390, 664], [320, 568], [844, 390], [820, 1180]]) {
  test(`at ${width}x${height} the pad holds still through a start and a pause`, async ({ page, player }) => {
    await page.setViewportSize({ width, height });
    await player.play({ ...LAWN, board: width < 600 ? "13x19" : "17x15" });
    await player.set("On-screen pad");
    const place = await player.button("Up").boundingBox();
    for (const button of ["Up", "Pause"]) {
      await player.button(button).tap();
      expect(await player.button("Up").boundingBox(), button).toEqual(place);
    }
  });
}

test("a pinch in the editor paints nothing, and zooms so that one cell of 30x30 can be hit", async ({ page, player }) => {
  const level = [">A".padEnd(30, "."), ...times(29, ".".repeat(30))];
  await edit(player, "tick: step", level);
  const [fingers, canvas] = [await fingersOn(page), page.getByRole("application")];
  const { x, y } = await centreOf(canvas);
  await fingers.land({ x: x - 5, y }, 0);
  await fingers.slide(-15, 0, 0);
  await fingers.land({ x: x + 20, y }, 1);
  await fingers.slide(-80, 0, 0);
  await fingers.slide(80, 0, 1);
  await fingers.lift();
  await expect(player.button("Undo")).toBeDisabled();

  const zoomed = await canvas.boundingBox();
  const cell = zoomed.width / 30;
  expect(cell).toBeGreaterThan(36);
  await fingers.tap({ x: zoomed.x + 15.5 * cell, y: zoomed.y + 14.5 * cell });
  await expect(player.button("Undo")).toBeEnabled();
  expect(await mapOf(player)).toEqual(level.with(14, "#".padStart(16, ".").padEnd(30, ".")));
});
