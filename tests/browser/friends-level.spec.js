// A level goes to a friend with its maker's result, and can be kept or remixed.
import { FROZEN_LEVELS } from "./support/frozen.js";
import { edit, mapOf } from "./support/levels.js";
import { expect, test } from "./support/player.js";
import { sharedText, title } from "./support/runs.js";

const ROOM = [">A.@", "....", "....", "...."];

test("a friend sees the goal and the maker's result, beats it, keeps the level and remixes it", async ({ player, friend }) => {
  await edit(player, "name: Room\ntick: step\ngoal: exit", ROOM);
  await player.share();
  await expect(player.dialog).toContainText("Try the level first");
  await player.click("Close", "Try it");
  await player.press("down", "right", "right", "up");
  await player.click("Back to the editor");
  await player.reload();
  const [message, link] = (await sharedText(player)).split("\n");
  expect(message).toBe("I made a Snake level, “Room”. My result: 4 moves. Beat it:");

  await friend.open(link);
  await expect(title(friend)).toHaveText("Room");
  await expect(friend.page.getByText(/^To beat: 4 moves\. .*reach the exit/)).toBeVisible();
  await friend.click("Keep", "Keep");
  await expect(friend.notice("kept in My levels")).toBeVisible();
  await friend.press("right", "right");
  await expect(friend.result).toContainText("You beat the ghost");

  await friend.click("Remix");
  await friend.reload();
  expect(await mapOf(friend)).toEqual(ROOM);
  await friend.click("My levels");
  await expect(friend.dialog.locator(".level b")).toHaveText([/^Room/, /^Room/]);
  await expect(friend.button("Room (remix)")).toBeVisible();
});

test("Keep says so when storage refuses the level", async ({ page, player }) => {
  await player.play({ goal: "exit", map: ROOM });
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.click("Keep");
  await expect(player.alert.filter({ hasText: "only until this page is closed" })).toBeVisible();
});

test("every frozen link opens its level, ready to play", async ({ player }) => {
  for (const { link, size } of FROZEN_LEVELS) {
    await player.open(link);
    await player.sees({ status: "ready", size });
    await expect(player.button("Remix")).toBeVisible();
  }
});
