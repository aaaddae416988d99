// A small input can't freeze the page, and what limits it is stated.
import { crc32, deflateSync } from "node:zlib";
import { documentOf, exportOf, withSteps } from "../support/documents.js";
import { NOON, expect, test, textFile, times } from "../support/player.js";
import { store } from "../support/storage.js";

test.describe("long work", () => {
  test.use({ stopsClock: false });

  /** A run that can't end, among 5,000 foods that flee. */
  async function longRun(player, steps) {
    await player.play({ board: "100x100", foods: 5000, flee: "on", edges: "wrap", body: "pass", tick: "step", seed: 1 });
    await player.press("right", "p");
    const [code] = JSON.stringify(await player.storage()).match(/(?<=\\t)1[\w-]{30,}/);
    await player.page.evaluate(() => localStorage.clear());
    return `#watch?run=${withSteps(code, steps)}`;
  }

  for (const [way, cancel] of Object.entries({ Cancel: (player) => player.click("Cancel"), Escape: (player) => player.press("Escape") })) {
    test(`a costly run shows its progress, and stops at ${way}`, async ({ page, player }) => {
      await player.open(await longRun(player, 200_000));
      const progress = page.getByRole("progressbar", { name: "Checking the run" });
      await expect(progress).toBeVisible();
      await cancel(player);
      await expect(progress).toBeHidden();
      await expect(page).not.toHaveURL(/#watch/);
    });
  }

  test("a run that would take too long to check is refused with the limit", async ({ player }) => {
    await player.open(await longRun(player, 9_000_000));
    await expect(player.alert).toContainText("to check, which is the limit");
  });

  test("an import of 20,000 tiny items shows its progress", async ({ page, player }) => {
    test.slow();
    const level = (id) => [`level:${id + 1}`, documentOf("level", [["level", "", NOON.getTime(), true]])];
    const file = textFile(exportOf(Object.fromEntries(times(20_000, 0).map((_, id) => level(id)))));
    await player.open();
    await player.menu("Records");
    await page.evaluate(() => {
      window.shown = new Set();
      const look = () => {
        for (const { value } of document.querySelectorAll("progress")) window.shown.add(value);
        requestAnimationFrame(look);
      };
      look();
    });
    await player.upload("Import", file);
    await player.notice("merged").waitFor({ timeout: 0 });
    expect(await page.evaluate(() => window.shown.size)).toBeGreaterThan(1);
  });
});

function blackPng(side) {
  const number = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (type, ...parts) => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return Buffer.concat([number(body.length - 4), body, number(crc32(body))]);
  };
  const header = chunk("IHDR", number(side), number(side), Buffer.from([1, 0, 0, 0, 0]));
  const pixels = chunk("IDAT", deflateSync(Buffer.alloc(side * (1 + side / 8))));
  return Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), header, pixels, chunk("IEND")]);
}

test("a small file with 16000x16000 pixels is refused with the limit", async ({ player }) => {
  await player.open();
  await player.menu("Settings");
  await player.upload("Picture for the head", { name: "huge.png", mimeType: "image/png", buffer: blackPng(16_000) });
  await expect(player.alert).toContainText("120 megapixels");
  await expect(player.board.locator("image")).toHaveCount(0);
});

test("My levels draws eight of a hundred, and tells them apart by date and by a mark on a broken one", async ({ player }) => {
  const text = (id) => `name: Room\n\n>A${id === 99 ? 1 : "."}.\n....\n....\n....\n`;
  const level = (id) => [`snake:level:${id + 1}`, documentOf("level", [["level", text(id), NOON.getTime() - (100 - id) * 60_000, false]])];
  await store(player, Object.fromEntries(Array.from({ length: 100 }, (_, id) => level(id))));
  await player.open();
  await player.menu("Make");
  const rows = player.dialog.getByRole("listitem");
  await expect(rows).toHaveCount(8);
  expect(new Set(await rows.allTextContents()).size).toBe(8);
  await expect(rows.filter({ hasText: "Can’t be played yet" })).toHaveCount(1);
  await player.click("Show more");
  await expect(rows).toHaveCount(16);
});
