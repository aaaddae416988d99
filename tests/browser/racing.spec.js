import { BUFFET, expect, test } from "./support/player.js";

const standing = (player, text) => expect(player.page.getByRole("main")).toContainText(text);

test.beforeEach(async ({ player }) => {
  await player.play(BUFFET);
  await player.scoreAndCrash(2);
});

test("a friend races the run from its link, beats it, and sends a link back", async ({ player, friend }) => {
  await friend.open(await player.runLink());
  await friend.click("Race this run");
  await friend.sees({ status: "ready", seed: (await player.state()).seed, snakes: [{}] });
  await expect(friend.board.locator(".ghost")).toBeVisible();

  // The ghost is on the very same cells, and touches nothing.
  await friend.press("right", "right", "right");
  await friend.sees({ alive: true, score: 3 });
  await standing(friend, "1 ahead");
  await friend.press("up", "up");
  await expect(friend.result).toContainText("You beat the ghost");

  await friend.share({ button: "Send it back", name: "Tom" });
  const message = await friend.dialog.getByRole("textbox", { name: "Link" }).inputValue();
  await player.open(message.split("\n").at(-1));
  await player.sees({ status: "ready" });
  await standing(player, "Tom: 3 in");
});

test("players race their own best, and see themselves fall behind", async ({ player }) => {
  await player.click("Race best");
  await player.press("up");
  await standing(player, "1 behind");
  await player.press("up");
  await expect(player.result).toContainText("The ghost wins");
  await player.press("r");
  await expect(player.board.locator(".ghost")).toHaveAttribute("data-head", "4,1");
});

test("a race survives a reload, with the ghost where it was", async ({ player }) => {
  await player.click("Race best");
  await player.press("down", "down");
  await player.reload();
  await player.sees({ status: "paused", tick: 2 });
  await expect(player.board.locator(".ghost")).toHaveAttribute("data-head", "6,1");
  await standing(player, "2 behind");
});
