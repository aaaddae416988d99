// A level has an id, a name that can change and a picture. The editor shows which one is open.
import { SMALL, clickCell, edit, field, mapOf, textOf } from "../support/levels.js";
import { expect, test, times } from "../support/player.js";
import { sharedLink } from "../support/runs.js";

async function expectLevels(player, names) {
  await player.click("My levels");
  const rows = player.dialog.getByRole("listitem");
  await expect(rows).toHaveCount(names.length);
  for (const name of names) await expect(rows.getByRole("button", { name, exact: true })).toBeVisible();
  await player.click("Close");
}

const save = (player) => player.click("My levels", "Save this level", "Close");

test.beforeEach(async ({ player }) => {
  await edit(player, "name: Alpha");
  await save(player);
});

test("a copy is a level of its own", async ({ player }) => {
  await player.click("My levels", "Make a copy");
  await clickCell(player, 0, 0);
  await expectLevels(player, ["Alpha", "Alpha (copy)"]);
  await player.click("My levels", "Alpha");
  expect(await mapOf(player)).toEqual(SMALL);
});

test("a 100x100 striped level has a short link, and a file that is named after it", async ({ page, player, friend }) => {
  const rows = times(100, "#.".repeat(50)).with(0, ">A".padEnd(100, "."));
  await edit(player, "name: Tiger stripes", rows);
  const link = await sharedLink(player);
  expect(link.length).toBeLessThan(2000);
  await friend.open(link);
  await friend.sees({ size: "100x100", head: "1,0" });
  const [download] = await Promise.all([page.waitForEvent("download"), player.click("Share", "Save as a file")]);
  expect(download.suggestedFilename()).toBe("tiger-stripes-level.txt");
});

test.describe("a field of Rules", () => {
  async function type(player, text) {
    await player.click("Rules");
    const tick = await field(player, "(Time a step|Tick)");
    await tick.selectText();
    await tick.pressSequentially(text);
  }

  test("commits no part of a value that is refused", async ({ player }) => {
    await type(player, "3000");
    await expect(player.dialog.getByRole("status")).toContainText("can’t be");
    await player.click("Close");
    expect(await textOf(player)).not.toContain("tick");
  });

  for (const [way, close] of Object.entries({ Close: (player) => player.click("Close"), Escape: (player) => player.press("Escape") })) {
    test(`commits on ${way}, as one step of undo`, async ({ player }) => {
      await type(player, "1500");
      await close(player);
      expect(await textOf(player)).toContain("tick: 1500");
      await player.click("Undo");
      expect(await textOf(player)).not.toContain("tick");
    });
  }

  test("says so where the map overrules it", async ({ player }) => {
    await player.click("Rules");
    for (const label of ["Length", "Exact size"]) {
      await expect(await field(player, label)).toBeDisabled();
      await expect(await field(player, label)).toHaveAccessibleName(/The drawing decides this/);
    }
  });
});

test("a right click rubs out a wall, and opens no menu", async ({ page, player }) => {
  await page.evaluate(() => addEventListener("contextmenu", (event) => (window.hasMenu = !event.defaultPrevented)));
  await clickCell(player, 3, 3);
  expect(await mapOf(player)).toEqual(SMALL.with(3, "...#.."));
  await clickCell(player, 3, 3, { button: "right" });
  expect(await page.evaluate(() => window.hasMenu)).toBe(false);
  expect(await mapOf(player)).toEqual(SMALL);
});
