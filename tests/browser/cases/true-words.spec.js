// What is said and shown comes from the same rules and state as the game.
import { FROZEN_EXPORT } from "../support/frozen.js";
import { AZERTY, useLayout } from "../support/keyboards.js";
import { edit } from "../support/levels.js";
import { BUFFET, LAWN, expect, test, textFile } from "../support/player.js";
import { fillStorage } from "../support/storage.js";

const announcer = (page) => page.locator("#announcer, p[aria-live].unseen").first();

test.describe("a screen reader", () => {
  test("gets an answer to each key, even one that does nothing", async ({ page, player }) => {
    await player.play(BUFFET);
    await player.press("left");
    await expect(announcer(page)).toHaveText("The snake can’t turn back.");
    const answer = await announcer(page).locator("span").elementHandle();
    await player.press("left");
    await expect.poll(() => answer.evaluate((answer) => answer.isConnected)).toBe(false);
    await expect(announcer(page)).toHaveText("The snake can’t turn back.");
  });
});

test.describe("the focus", () => {
  test("returns to the board after Rewind", async ({ player }) => {
    await player.play(BUFFET);
    await player.scoreAndCrash(3);
    await player.showMore();
    await player.button("Rewind").press("Enter");
    await expect(player.board).toBeFocused();
  });

  test("returns to the board when a notice is dismissed", async ({ player }) => {
    await player.open("#play?tick=1");
    await player.button("Dismiss").press("Enter");
    await expect(player.board).toBeFocused();
    await player.sees({ status: "ready" });
  });

  test("stays on the list when the language changes", async ({ player }) => {
    await player.open();
    await player.menu("Settings");
    await player.dialog.getByRole("combobox", { name: "Language" }).focus();
    await player.dialog.getByRole("combobox", { name: "Language" }).selectOption({ label: "한국어" });
    await expect(player.dialog.getByRole("combobox", { name: "언어" })).toBeFocused();
  });
});

test.describe("keys go by their signs", () => {
  test("on the number pad and beside the letters", async ({ page, player }) => {
    await player.play(LAWN);
    await player.menu("Settings");
    for (const [way, key, sign] of [["Up", "Numpad8", "Num 8"], ["Left", "BracketLeft", "["]]) {
      const button = player.dialog.getByRole("button", { name: `Player two · ${way}` });
      await button.click();
      await player.press(key);
      await expect(button).toHaveText(`Player two · ${way}: ${sign}`);
    }
    await player.click("Close");
    await expect(page.locator("kbd").first()).toHaveText("Num 8 [ ↓ →");
    await expect(player.board).toHaveAccessibleName(/Num 8 \[ ↓ →/);
  });

  test("on AZERTY", async ({ page, player }) => {
    const press = await useLayout(player, AZERTY);
    await player.play(LAWN);
    await expect(page.locator("kbd").last()).toHaveText("Z Q S D");
    await press("z");
    await player.sees({ heading: "up" });
  });
});

test.describe("an import", () => {
  test("says that it has replaced the settings", async ({ player }) => {
    await player.open();
    await player.set("Theme", "Rush");
    await player.menu("Records");
    const file = textFile(await player.download("Export"));
    await player.click("Close", "Mute");
    await player.menu("Records");
    await player.upload("Import", file);
    await expect(player.notice("Its settings replaced yours.")).toBeVisible();
  });

  test("with no room claims no success", async ({ player }) => {
    await player.open();
    await fillStorage(player);
    await player.menu("Records");
    await player.upload("Import", textFile(FROZEN_EXPORT));
    await expect(player.alert).toContainText("lasts only until this page is closed");
    await expect(player.notice("merged")).toHaveCount(0);
  });
});

test("a right-to-left mark in a name doesn't reverse the words after it", async ({ player }) => {
  await player.play({ ...BUFFET, edges: "wrap", body: "pass", name: "\u202eabc" });
  await player.press("right", "p");
  await player.menu("Records");
  await expect(player.dialog.getByRole("option")).toHaveText(/^(\u2068[^]*abc\u2069|abc) · /);

  await edit(player, "name: \u202eabc");
  await player.click("My levels", "Delete", "Delete it?");
  const [is, deleted] = await player.notice("is deleted").evaluate((notice) => {
    const text = document.createTreeWalker(notice, NodeFilter.SHOW_TEXT).nextNode();
    return ["is", "deleted"].map((word) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(word));
      range.setEnd(text, range.startOffset + word.length);
      return range.getBoundingClientRect().x;
    });
  });
  expect(is).toBeLessThan(deleted);
});
