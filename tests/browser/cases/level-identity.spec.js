// A level has an id, a name that can change and a picture. The editor shows which one is open.
import { SMALL, clickCell, edit, field, mapOf, rename, textOf } from "../support/levels.js";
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

test("a level that is renamed is listed once", async ({ page, player }) => {
  await rename(player, "Omega");
  await save(player);
  await expectLevels(player, ["Omega"]);
  await expect(page.getByRole("heading", { name: "Omega" })).toBeVisible();
});

test("a copy is a level of its own", async ({ player }) => {
  await player.click("My levels", "Make a copy");
  await clickCell(player, 0, 0);
  await expectLevels(player, ["Alpha", "Alpha (copy)"]);
  await player.click("My levels", "Alpha");
  expect(await mapOf(player)).toEqual(SMALL);
});

test("a level that is edited and left for another is listed once", async ({ player }) => {
  await edit(player, "name: Gamma", SMALL.with(3, "#....."));
  await save(player);
  await clickCell(player, 5, 3);
  await player.click("My levels", "Alpha");
  await expectLevels(player, ["Alpha", "Gamma"]);
  await player.click("My levels", "Gamma");
  expect(await mapOf(player)).toEqual(SMALL.with(3, "#....#"));
});

test("a level that is deleted while it is open stays deleted", async ({ player }) => {
  await player.click("My levels");
  await player.button("Delete").dblclick();
  await player.click("New level");
  await player.reload();
  await expectLevels(player, []);
});

test("what is drawn after deleting the open level is still open after a reload", async ({ player }) => {
  await player.click("My levels", "Delete", "Delete it?", "Close");
  await clickCell(player, 0, 0, { columns: 17 });
  await player.reload();
  expect((await mapOf(player))[0]).toBe("#".padEnd(17, "."));
});

test("a name that looks like a link is only a name", async ({ player }) => {
  await rename(player, "Wanna #play?");
  await save(player);
  const text = await textOf(player);
  await player.click("My levels", "New level", "My levels", "Wanna #play?");
  expect(await textOf(player)).toBe(text);
  await player.click("My levels", "New level");
  await player.drop(text);
  await expect.poll(() => textOf(player)).toBe(text);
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
