import { fingersOn } from "./support/fingers.js";
import { LATER } from "./support/download.js";
import { LEVELS, win } from "./support/journey.js";
import { BUFFET, expect, PHONE, test, textFile, times } from "./support/player.js";

const [FIRST, SECOND] = LEVELS;
const MEADOW = LEVELS.slice(0, 10);
const tile = (player, { id }) => player.dialog.locator(`a[data-level="${id}"]`);
const stars = (player) => player.dialog.locator("a[data-level]").evaluateAll((links) => links.map((link) => Number(link.dataset.stars)));

async function playFirstWorld(player, steer) {
  await player.open();
  await player.menu("Set out");
  for (const level of MEADOW) {
    await win(player, level, steer);
    await expect(player.result.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
    await player.click("Next level");
  }
  await player.sees({ level: LEVELS[10].id });
  await player.open("#journey");
  await expect.poll(() => stars(player)).toEqual([...times(10, 3), ...times(80, 0)]);
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("the first world is played through by swipes", async ({ page, player }) => {
    test.slow();
    const fingers = await fingersOn(page);
    const offsets = { up: [0, -60], right: [60, 0], down: [0, 60], left: [-60, 0] };
    await playFirstWorld(player, (way) => fingers.swipe({ x: 180, y: 260 }, ...offsets[way]));
  });

  test("every level has cells of 24 px or more, and its line is not cut", async ({ page, player }) => {
    await player.open();
    for (const { id, link } of LEVELS) {
      await page.goto(`./${link}`);
      await player.sees({ level: id });
      const columns = Number.parseInt((await player.state()).size, 10);
      expect((await player.board.boundingBox()).width / columns, id).toBeGreaterThanOrEqual(24);
      const hidden = await page.locator(".introduction").evaluate((line) => line.scrollHeight - line.clientHeight);
      expect(hidden, id).toBeLessThanOrEqual(1);
    }
  });
});

test("the map has a link for each level, and says why one is not open", async ({ player }) => {
  await player.open("#journey");
  await expect(player.dialog.locator("a[data-level]")).toHaveCount(90);
  await tile(player, SECOND).click();
  await expect(player.alert).toContainText("Win one of the two levels before it first.");
  await tile(player, FIRST).click();
  await win(player, FIRST);
  await player.press("Space");
  await player.sees({ level: SECOND.id, status: "ready" });
});

test("a link opens a level that is not open yet, and the last one leads to the ending", async ({ player }) => {
  await player.open(LEVELS.at(-1).link);
  await win(player, LEVELS.at(-1));
  await player.click("Journey’s end");
  await expect(player.dialog).toContainText("Journey’s end");
  await expect(player.dialog).toContainText("3/270");
});

test("stars earn something to wear in every game", async ({ player }) => {
  await player.open(FIRST.link);
  await win(player, FIRST);
  await player.click("Next level");
  await win(player, SECOND);
  await player.click("Your snake", "Flower", "Close");
  await player.play(BUFFET);
  await expect(player.board.locator(".snake .outfit")).toHaveAttribute("href", "#wear-flower");
});

test("stars reach another tab at once, and another browser by export", async ({ player, newTab, friend }) => {
  const other = await newTab();
  await other.open("#journey");
  await player.open(SECOND.link);
  await win(player, SECOND);
  await expect(tile(other, SECOND)).toHaveAttribute("data-stars", "3");

  await player.menu("Records");
  const file = textFile(await player.download("Export"));
  await friend.open();
  await friend.menu("Records");
  await friend.upload("Import", file);
  await expect(friend.notice("New stars: 3.")).toBeVisible();
  await friend.menu("Journey");
  await expect(tile(friend, SECOND)).toHaveAttribute("data-stars", "3");
});

test("with storage full, a win is noticed and the journey goes on", async ({ page, player }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.open(FIRST.link);
  await win(player, FIRST);
  await expect(player.notice(/storage/i)).toBeVisible();
  await player.click("Next level", "Map");
  await expect(tile(player, FIRST)).toHaveAttribute("data-stars", "3");
});

test("a run level is raced against its best, and a friend who races it wins their own stars", async ({ player, friend }) => {
  await player.open(FIRST.link);
  await win(player, FIRST);
  const link = await player.runLink();
  await player.click("Race best");
  await expect(player.board.locator(".ghost")).toHaveCount(1);
  await player.sees({ level: FIRST.id });

  await friend.open(link);
  await friend.click("Race this run");
  await win(friend, FIRST);
  await friend.click("Map");
  await expect(tile(friend, FIRST)).toHaveAttribute("data-stars", "3");
});

test("if the levels can't be fetched, a link to one says so, keeps its address and opens on a retry", async ({ page, player }) => {
  await page.route(LATER, (route) => route.abort());
  await page.goto(`./${FIRST.link}`);
  await expect(player.alert).toContainText("could not be loaded");
  expect(page.url()).toContain(FIRST.link);
  await page.unroute(LATER);
  await player.click("Try again");
  await player.sees({ status: "ready", level: FIRST.id });
});
