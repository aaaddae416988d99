import { readFileSync } from "node:fs";
import { LATER } from "./support/download.js";
import { untilStoredOffline } from "./support/game.js";
import { expect, test, textFile } from "./support/player.js";
import { solve } from "./support/runs.js";

const LINES = readFileSync(new URL("../../assets/puzzles.txt", import.meta.url), "utf8").split("\n");
/** The number of the puzzle on the tests' stopped clock. */
const TODAY = 100;
const parOf = (number) => Number(LINES[number - 1].match(/par=(\d+)/)[1]);

test("it is one press from the menu, and its result is pasted without its answer", async ({ page, player, friend }) => {
  await player.open();
  await player.menu("Today’s puzzle");
  await player.sees({ puzzle: `${TODAY}`, status: "ready" });
  await expect(page).toHaveURL(/#puzzle$/);
  await solve(player);
  await player.share();
  const par = parOf(TODAY);
  const [title, moves, help, link] = (await player.dialog.getByRole("textbox").inputValue()).split("\n");
  expect([title, moves, help]).toEqual(["🐍 Snake puzzle 100 · Middling", `⭐⭐⭐ ${par} moves, par ${par}`, `💡 ${par} hints · 🔥 Streak 1`]);
  expect(link).toMatch(/#puzzle\?date=2027-03-10&aid=\d+&run=[\w-]+$/);
  await friend.open(link);
  await friend.sees({ puzzle: `${TODAY}`, status: "ready", tick: 0 });
});

test("a past day is played from the calendar, and its result goes with an export", async ({ player, friend }) => {
  await player.open();
  await player.menu("Daily", "Puzzles");
  await expect(player.button("2027-03-11")).toBeDisabled();
  await player.click("2027-03-08");
  await player.sees({ puzzle: `${TODAY - 2}` });
  await solve(player);
  await player.menu("Records");
  const exported = await player.download("Export");

  await friend.open();
  await friend.menu("Records");
  await friend.upload("Import", textFile(exported));
  await friend.menu("Daily", "Puzzles");
  await expect(friend.button("2027-03-08 · 3 of 3 stars")).toBeVisible();
});

test("no puzzle and no new level is in a first game's download", async ({ page, player, site }) => {
  await player.open();
  const paths = site.log.filter(({ status }) => status === 200).map(({ path }) => path);
  for (const text of [LINES[0], "One last climb"]) {
    const holders = [];
    for (const path of paths) if ((await (await page.request.get(site.origin + path)).body()).includes(text)) holders.push(path);
    expect(holders).toEqual([expect.stringMatching(LATER)]);
  }
});

test.describe(() => {
  test.use({ serviceWorkers: "allow", stopsClock: false });

  test("it works offline, with hints", async ({ page, player }) => {
    await player.open();
    await untilStoredOffline(page);
    await page.context().setOffline(true);
    await player.open("#puzzle?date=2026-12-01");
    await player.click("Hint");
    await expect(page.locator(".remark")).toContainText(`${parOf(1)} moves to go`);
  });
});
