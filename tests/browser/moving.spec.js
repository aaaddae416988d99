// Progress that goes to another device, and into an installed app.
import { documentOf, exportOf } from "./support/documents.js";
import { LEVELS } from "./support/journey.js";
import { BUFFET, expect, PHONE, test, textFile } from "./support/player.js";
import { scan } from "./support/qr.js";
import { setDate } from "./support/runs.js";

const [DAY_MS, TODAY] = [86_400_000, "2027-12-31"];
const DAYS = Array.from({ length: 365 }, (_, ago) => Date.parse(TODAY) / DAY_MS - ago).reverse();
const scattered = (day, range) => ((day * day * 48_271) % 2_147_483_647) % range;

/** Both dailies on every day of a year, and stars on every level. */
const A_YEAR = exportOf({
  records: documentOf("records", DAYS.flatMap((day) => [
    ["day", day, 20 + scattered(day, 40), true, true],
    ["puzzle", day, day * DAY_MS, scattered(day, 3), 30 + scattered(day, 23), "", 30 + scattered(day, 23), true],
  ])),
  journey: documentOf("journey", LEVELS.map(({ id }, place) => ["level", id, 1 + (place % 3)])),
  options: documentOf("options", [["name", "Mia"], ["outfit", "crown"], ["theme", "night"]]),
});

async function rowsOfExport(player) {
  await player.menu("Records");
  const rows = (await player.download("Export")).split(/\\n|\n/).filter((row) => /^(day|puzzle|level|name|outfit|theme)\\t/.test(row));
  // The date of a puzzle's win is not a part of what moves.
  return rows.map((row) => row.replace(/^(puzzle\\t\d+)\\t\d+/, "$1").replace(/^(day(\\t\w+){4}).*/, "$1"));
}

test.describe(() => {
  test.use({ ...PHONE, deviceScaleFactor: 3 });

  test("a year's progress moves by its QR code to a clean profile, whole, and twice is the same as once", async ({ player, friend }) => {
    await Promise.all([player, friend].map((it) => setDate(it, TODAY)));
    await player.open();
    await player.menu("Records");
    await player.upload("Import", textFile(A_YEAR));
    await expect(player.notice("merged")).toBeVisible();
    await player.menu("Settings", "Move to another device");
    const link = await scan(player);
    await expect(player.page.locator("#move-link")).toHaveAttribute("href", link);

    await friend.open(link);
    await expect(friend.notice("180 stars, 730 dailies, your settings.")).toContainText("Your progress is here");
    expect(friend.page.url()).not.toContain("#");
    const once = await friend.storage();
    await friend.open(link);
    await expect(friend.notice("already has all")).toBeVisible();
    expect(await friend.storage()).toEqual(once);

    await friend.menu();
    await expect(friend.dialog).toContainText("Streak 365");
    const rows = await rowsOfExport(player);
    expect(rows).toHaveLength(730 + LEVELS.length + 3);
    expect(await rowsOfExport(friend)).toEqual(rows);
  });
});

test("a cut link changes nothing, and a whole one can be pasted", async ({ player, friend, site }) => {
  await player.play(BUFFET);
  await player.scoreAndCrash(3);
  await player.menu("Settings", "Move to another device");
  const link = await player.page.locator("#move-link").getAttribute("href");

  await friend.open(link.slice(0, -9));
  await expect(friend.alert).toContainText("cut short or altered");
  expect(await friend.storage()).toEqual({});
  await friend.open(site.url);
  await friend.menu("Settings", "Move to another device");
  await friend.dialog.getByRole("textbox").fill(link);
  await expect(friend.notice("1 best")).toBeVisible();
});

for (const [engine, times] of [["Chrome", 1], ["Firefox", 0]]) {
  test.describe(() => {
    test.use({ userAgent: `Mozilla/5.0 ${engine}/140` });

    test(`once there is a score, ${engine} is asked ${times} times to keep the storage`, async ({ page, player }) => {
      await page.addInitScript(() => {
        window.asked = 0;
        navigator.storage.persist = async () => Boolean(++window.asked);
      });
      await player.play(BUFFET);
      expect(await page.evaluate(() => window.asked)).toBe(0);
      for (const score of [1, 2]) {
        await player.press("r");
        await player.scoreAndCrash(score);
      }
      expect(await page.evaluate(() => window.asked)).toBe(times);
    });
  });
}

test("the browser's offer to install is held back until Install is pressed", async ({ page, player }) => {
  await player.open();
  const isHeldBack = await page.evaluate(() => {
    const offer = Object.assign(new Event("beforeinstallprompt", { cancelable: true }), { prompt: async () => (window.asked = true) });
    return !dispatchEvent(offer);
  });
  expect(isHeldBack).toBe(true);
  await player.menu("Settings", "Install");
  expect(await page.evaluate(() => window.asked)).toBe(true);
});

test.describe(() => {
  test.use(PHONE);

  test("on iOS the address holds the progress while Install is open, and no manifest overrules it", async ({ page, player, friend }) => {
    await page.addInitScript(() => (navigator.standalone = false));
    await player.play(BUFFET);
    await player.scoreAndCrash(3);
    await player.menu("Settings", "Install");
    await expect(page.locator("link[rel=manifest]")).toHaveCount(0);
    await friend.open(page.url());
    await expect(friend.notice("1 best")).toBeVisible();

    await player.click("Close");
    await expect(page).toHaveURL(/#play/);
    await expect(page.locator("link[rel=manifest]")).toHaveCount(1);
  });
});
