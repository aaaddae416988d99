// Chasing a time: goals, the clock, splits and the same seed again.
import { expect, test } from "./support/player.js";
import { crash, title } from "./support/runs.js";

/** Five foods in a row, a tenth of a second apart, and room for a detour before them. */
const DASH = { goal: 5, tick: 100, seed: 1, map: ["..........", ">A..*****.", "..........", ".........."] };

const clock = (player) => player.page.locator(".clock");
const splits = (player) => player.result.getByRole("list", { name: "Splits" }).getByRole("listitem");

test("a goal is one press on the card, and the game is still Classic", async ({ page, player }) => {
  await player.open();
  await player.menu("Play");
  await player.unfold();
  await player.click("50", "Close");
  await expect(title(player)).toHaveText("Classic");
  await expect(page.locator(".progress")).toHaveText("0/50");
});

test("the clock runs in tenths, and each split is set against the best run", async ({ player }) => {
  await player.play(DASH);
  await player.press("down", "right", "up", "right");
  await player.wait(300);
  await expect(clock(player)).toHaveText("0:00.4");
  await player.wait(1000);
  await expect(splits(player)).toHaveText(["1 0:00.5", "2 0:00.6", "3 0:00.7", "4 0:00.8", "5 0:00.9"]);

  await player.press("r", "right");
  await player.wait(200);
  await expect(clock(player)).toHaveText("0:00.3 −0.2");
  await player.wait(1000);
  await expect(splits(player).last()).toHaveText("5 0:00.7 −0.2");
  await expect(player.result).toContainText("0:00.70 Time0:00.90 Old best");
});

test("Same seed keeps the board for the next tries, and New seed lets go of it", async ({ player }) => {
  const lose = async () => {
    await player.press("up");
    await crash(player);
  };
  await player.open();
  const { seed, food } = await player.state();
  await lose();
  await player.click("Same seed");
  await player.sees({ status: "ready", seed, food });
  await lose();
  await player.click("Play again");
  await player.sees({ status: "ready", seed, food });
  await lose();
  await player.click("New seed");
  await player.sees({ status: "ready", seed: expect.not.stringMatching(`^${seed}$`) });
});
