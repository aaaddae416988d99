// Export, import and erasing.
import { FROZEN_EXPORT } from "./support/frozen.js";
import { BUFFET, expect, test, textFile } from "./support/player.js";

async function importFile(player, contents) {
  await player.upload("Import", textFile(contents));
  await expect(player.notice("merged")).toBeVisible();
}

test("an export carries everything to another browser, where twice is the same as once", async ({ player, friend }) => {
  await player.play(BUFFET);
  await player.set("Theme", "LCD");
  await player.scoreAndCrash(4);
  await player.press("r", "right", "right");
  await player.menu("Records");
  const exported = await player.download("Export");

  await friend.play(BUFFET);
  await friend.scoreAndCrash(1);
  await friend.menu("Records");
  await importFile(friend, exported);
  await expect(friend.dialog.getByRole("listitem")).toHaveText([/^4 /, /^2 /, /^1 /]);
  await expect(friend.dialog).toContainText("3 Games");
  await expect(friend.page.locator("html")).toHaveAttribute("data-theme", "lcd");

  const once = await friend.storage();
  await friend.open();
  await friend.sees({ status: "paused", score: 2, best: 4 });
  await friend.menu("Records");
  await importFile(friend, exported);
  expect(await friend.storage()).toEqual(once);
});

test("the frozen export of version 1 still brings back all that it holds", async ({ page, player }) => {
  await player.open();
  await player.menu("Records");
  await importFile(player, FROZEN_EXPORT);
  await expect(player.dialog).toContainText("3 Games");

  await player.open();
  await player.sees({ status: "paused", tick: 4, score: 4 });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "lcd");
  await expect(player.button("Unmute")).toBeVisible();
  await expect(player.board.locator(".snake image")).toBeVisible();
  await player.open("#edit");
  await player.click("My levels");
  await expect(player.button("Tight corner 窄")).toBeVisible();
});

test("a wrong, damaged or newer file changes nothing, and says why", async ({ player }) => {
  await player.play(BUFFET);
  await player.scoreAndCrash(2);
  await player.menu("Records");
  const before = await player.storage();
  for (const [contents, cause] of [
    ['{"best": 9000}', "not an export"],
    [FROZEN_EXPORT.slice(0, 1500), "damaged"],
    ["", "not an export"],
    [FROZEN_EXPORT.replace("lcd", "day"), "damaged"],
    [FROZEN_EXPORT.replace("export 1", "export 2"), "newer version"],
  ]) {
    await player.upload("Import", textFile(contents));
    await expect(player.alert).toContainText(cause);
    expect(await player.storage()).toEqual(before);
  }
});

test("erasing asks first, then removes all of ours and nothing else", async ({ page, player }) => {
  await player.play(BUFFET);
  await page.evaluate(() => localStorage.setItem("neighbour", "theirs"));
  await player.press("right", "right");
  await player.menu("Records");
  const before = await player.storage();
  await player.click("Erase…");
  await expect(player.alert).toContainText("can’t be undone");
  await player.click("Keep it");
  expect(await player.storage()).toEqual(before);

  await player.click("Erase…", "Erase everything");
  await expect(player.dialog).toContainText("0 Games");
  await player.reload();
  await player.sees({ status: "ready", best: 0 });
  expect(await player.storage()).toEqual({ neighbour: "theirs" });
});
