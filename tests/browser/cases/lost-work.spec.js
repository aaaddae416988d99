// Nothing that a player made is replaced until its new home is written, and no single slip destroys it.
import { readFileSync, writeFileSync } from "node:fs";
import { documentOf } from "../support/documents.js";
import { plugIn } from "../support/gamepads.js";
import { SMALL, clickCell, edit, field, mapOf } from "../support/levels.js";
import { BUFFET, NOON, PHONE, expect, test, textFile, times } from "../support/player.js";
import { setDate } from "../support/runs.js";
import { fillStorage, store } from "../support/storage.js";

test.describe("with storage full", () => {
  test("a 30x30 level outlives New level and a reload", async ({ player }) => {
    const rows = times(30, ".".repeat(30)).with(0, "#".repeat(30)).with(5, ">A".padEnd(30, "."));
    await edit(player, "name: Big", rows);
    await fillStorage(player);
    await player.click("My levels", "New level");
    await player.reload();
    await player.click("My levels", "Big");
    expect(await mapOf(player)).toEqual(rows);
  });

  test("each failed save says so, even after the first notice was dismissed", async ({ page, player }) => {
    await player.open("#edit");
    await fillStorage(player);
    await clickCell(player, 0, 0, { columns: 17 });
    await player.click("Dismiss", "My levels");
    for (let saves = 0; saves < 2; saves++) {
      await player.click("Save this level");
      await expect(player.dialog.getByRole("alert")).toContainText("this is not saved");
      await player.click("Dismiss");
    }
    await expect(player.dialog.getByRole("listitem")).toContainText("Not saved");
    await player.click("Close");
    await expect(page.locator("header")).toContainText("Not saved");
  });
});

test("a level saves as it is drawn", async ({ page, player }) => {
  await player.open("#edit");
  await expect(page.locator("header")).toContainText("Saves as you draw");
  await clickCell(player, 0, 0, { columns: 17 });
  await expect(page.locator("header")).toContainText("Saved");
  await player.open();
  await player.menu("Make", "Level");
  expect((await mapOf(player))[0]).toBe("#".padEnd(17, "."));
});

test("two tabs that end eight runs each at the same moments have sixteen", async ({ player, newTab }) => {
  const tabs = [player, await newTab()];
  for (const tab of tabs) await tab.play(BUFFET);
  for (let run = 0; run < 8; run++) {
    for (const key of ["right", "up", "up", "r"]) await Promise.all(tabs.map((tab) => tab.press(key)));
  }
  await player.reload();
  await player.menu("Records");
  await expect(player.dialog).toContainText(/16 Games\s*16 Food eaten/);
  await expect(player.dialog.getByRole("img", { name: times(16, 1).join(", "), exact: true })).toBeVisible();
});

test("an export of 600 kinds of game and ten years of days is imported", async ({ player, friend }) => {
  test.slow();
  const run = (id) => ["run", id, NOON.getTime() - id, id % 50, 9000, 66, false];
  const table = (kind) => [["kind", `tick: ${200 + kind}\n`, "classic", "", false], ...times(10, 0).map((_, place) => run(1 + 10 * kind + place))];
  const days = times(3650, 0).map((_, day) => ["day", 17_000 + day, 5, true]);
  const rows = [["totals", 1, 6000, 9, 9, 9], ...days, ...times(600, 0).flatMap((_, kind) => table(kind))];
  await store(player, { "snake:records": documentOf("records", rows) });
  await player.open();
  await player.menu("Records");
  await friend.open();
  await friend.menu("Records");
  await friend.upload("Import", textFile(await player.download("Export")));
  await expect(friend.notice("New runs: 6000. New days: 3650.")).toBeVisible();
});

test("a file that is too large to import is refused with the limit", async ({ player }, testInfo) => {
  const file = testInfo.outputPath("large.txt");
  writeFileSync(file, "snake export 1\n".padEnd(33 << 20, "x"));
  await player.open();
  await player.menu("Records");
  await player.upload("Import", file);
  await expect(player.alert).toHaveText("Nothing was imported. That file is over 32 MiB.");
});

test.describe("Delete", () => {
  test.beforeEach(async ({ player }) => {
    await edit(player, "name: Alpha");
    await player.click("My levels", "Save this level");
  });

  test("can be undone after a double click", async ({ player }) => {
    await player.button("Delete").dblclick();
    await expect(player.button("Alpha")).toHaveCount(0);
    await player.click("Undo", "Alpha");
    expect(await mapOf(player)).toEqual(SMALL);
  });

  test("asks once, and the level can still be restored after a reload", async ({ player }) => {
    await player.click("Delete");
    await expect(player.button("Alpha")).toBeVisible();
    await player.click("Delete it?", "Close");
    await player.reload();
    await player.click("My levels");
    await player.dialog.getByText("Deleted in the last 30 days").click();
    await player.click("Restore", "Alpha");
    expect(await mapOf(player)).toEqual(SMALL);
  });
});

test.describe("what was typed", () => {
  test("in Custom outlives a click outside", async ({ page, player }) => {
    await player.open();
    await player.menu("Play", "Custom");
    await (await field(player, "Goal")).fill("42");
    await page.mouse.click(2, 2);
    await expect(player.dialog).toBeHidden();
    await player.menu("Play", "Custom");
    await expect(await field(player, "Goal")).toHaveValue("42");
  });

  test("in Level as text outlives a click outside", async ({ page, player }) => {
    await player.open("#edit");
    await player.click("My levels", "Level as text");
    await player.dialog.getByRole("textbox").fill("Half a level\n####");
    await page.mouse.click(2, 2);
    await player.click("My levels", "Level as text");
    await expect(player.dialog.getByRole("textbox")).toHaveValue("Half a level\n####");
  });
});

test("a line of prose that is pasted in the editor is no level", async ({ context, page, player }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await edit(player);
  await page.evaluate(() => navigator.clipboard.writeText("see you at 5"));
  await player.press("ControlOrMeta+v");
  await expect(player.alert).toContainText("neither a level nor a link");
  expect(await mapOf(player)).toEqual(SMALL);
});

test.describe("just after a crash", () => {
  async function expectDeafForHalfASecond(player, playAgain) {
    await player.wait(450);
    await playAgain();
    await player.sees({ status: "over" });
    await player.wait(50);
    await playAgain();
    await player.sees({ status: "ready" });
  }

  test.beforeEach(({ player }) => player.play(BUFFET));

  test("a pad's A is deaf for half a second", async ({ player }) => {
    const pad = await plugIn(player);
    await player.scoreAndCrash(1);
    await expectDeafForHalfASecond(player, () => pad.press("A"));
  });

  test.describe("on a phone with two-button steering", () => {
    test.use(PHONE);

    test("a touch anywhere on the result is deaf for half a second", async ({ page, player }) => {
      await player.set("Two-button steering");
      await player.press("up", "left", "up");
      await player.sees({ status: "over" });
      for (const control of await player.result.locator("button, a").filter({ visible: true }).all()) await control.tap();
      await expect(player.dialog).toBeHidden();
      await expect(page).toHaveURL(/#play/);
      await expectDeafForHalfASecond(player, () => player.button("Play again").tap());
    });
  });
});

test.describe("what the first release stored", () => {
  const STORED = JSON.parse(readFileSync(new URL("../../frozen/storage-v1.json", import.meta.url), "utf8"));

  test.use({ timezoneId: "UTC" });

  test.beforeEach(async ({ player }) => {
    await setDate(player, "2026-12-26");
    await store(player, STORED);
    await player.open();
  });

  test("opens on the unfinished run, with its settings and keys", async ({ page, player }) => {
    await player.sees({ status: "paused", score: 3, best: 4, head: "7,1" });
    await expect(page.locator("html")).toHaveAttribute("data-theme", "lcd");
    await expect(player.button("Unmute")).toBeVisible();
    await player.press("l", "o");
    await player.sees({ status: "paused", score: 4 });
    await expect(page.locator(".notice")).toHaveCount(0);
  });

  test("has its levels and its draft", async ({ player }) => {
    await player.open("#edit");
    expect(await mapOf(player)).toEqual(SMALL.with(3, "..##.."));
    for (const [name, row] of [["Alpha", "#....."], ["Beta", ".....#"]]) {
      await player.click("My levels", name);
      expect(await mapOf(player)).toEqual(SMALL.with(0, row));
    }
    await player.click("My levels");
    await expect(player.dialog.getByRole("listitem")).toHaveCount(3);
  });

  test("has its streak, and each day's best with its replay", async ({ player }) => {
    await player.menu("Daily");
    await expect(player.dialog).toContainText("2 Day streak");
    await expect(player.button("2026-12-25 · 0")).toBeVisible();
    await expect(player.button("2026-12-26 · 2")).toBeVisible();
    await player.menu("Records");
    await player.dialog.getByRole("combobox").selectOption({ label: "Daily · 2026-12-26" });
    await player.click("Watch");
    await player.press("End");
    await player.sees({ status: "over", score: 2 });
  });

  test("is moved to today's keys", async ({ player }) => {
    const keys = Object.keys(await player.storage());
    expect(keys).toContain("snake:options");
    for (const old of ["device", "settings", "levels", "draft"]) expect(keys).not.toContain(`snake:${old}`);
  });
});
