// The daily, a level, a match and a practice run stay what they are through Watch, Race, Share, Back, a reload and Records.
import { documentOf } from "../support/documents.js";
import { edit, field } from "../support/levels.js";
import { BUFFET, LAWN, expect, test, times } from "../support/player.js";
import { OPEN_DAY, crash, eat, eatAndCrash, pick, setDate, sharedLink, sharedText, title } from "../support/runs.js";
import { store } from "../support/storage.js";

test.use({ timezoneId: "UTC", contextOptions: { reducedMotion: "reduce" } });

const shownTable = (player) => player.dialog.getByRole("combobox").locator("option:checked");

test.describe("the daily", () => {
  test.beforeEach(async ({ player }) => {
    await setDate(player, OPEN_DAY);
    await player.open("#daily");
    expect(await eatAndCrash(player, 2)).toBe(2);
  });

  test("counts a race against its best", async ({ player }) => {
    await player.click("Race best");
    await expect(title(player)).toHaveText("Daily");
    const score = await eatAndCrash(player, 5);
    await player.menu("Daily");
    await expect(player.dialog).toContainText(`${score} Best`);
  });

  test("counts for a friend who comes by its link", async ({ player, friend }) => {
    await setDate(friend, OPEN_DAY);
    await friend.open(await sharedLink(player));
    await expect(title(friend)).toHaveText("Daily");
    const score = await eatAndCrash(friend, 1);
    await friend.menu("Daily");
    await expect(friend.dialog).toContainText(new RegExp(`${score} Best\\s*1 Day streak`));
  });

  test("shares no best and no ghost with a day that had the same rules", async ({ player }) => {
    await player.open("#daily?date=2026-12-13");
    await player.sees({ best: 0 });
    const { seed } = await player.state();
    const score = await eatAndCrash(player, 1);
    await player.click("Race best");
    await player.sees({ status: "ready", seed, best: score });
  });

  test("goes by its date in Records", async ({ player }) => {
    await player.menu("Records");
    await expect(shownTable(player)).toHaveText(`Daily · ${OPEN_DAY}`);
  });

  test("is still the daily when it is watched, reloaded and played from there", async ({ page, player }) => {
    await page.locator("#run-link").click();
    await player.reload();
    await expect(title(player)).toHaveText("Daily");
    await player.click("Play");
    await expect(title(player)).toHaveText("Daily");
    await player.sees({ status: "ready", best: 2 });
  });
});

test("a daily that ranks by time shows a time", async ({ player }) => {
  const date = new Date("2026-12-27T12:00:00Z").getTime();
  const kind = ["kind", "goal: 25\nmaze: courtyard\n", "classic", "", true];
  const rows = [["totals", 1, 1, 25, 41_850, 28], ["day", 20_814, 25, true], kind, ["run", 1, date, 25, 41_850, 310, true]];
  await store(player, { "snake:records": documentOf("records", rows) });
  await player.open("#daily?date=2026-12-27");
  await player.menu("Records");
  await expect(shownTable(player)).toHaveText("Daily · 2026-12-27");
  await expect(player.dialog.getByRole("listitem")).toContainText("0:41.85");
});

test("Back from watching a run returns to its result", async ({ page, player }) => {
  await player.play(BUFFET);
  await player.scoreAndCrash(3);
  await page.locator("#run-link").click();
  await expect(player.button("Race this run")).toBeVisible();
  await page.goBack();
  await player.sees({ status: "over", score: 3 });
  await expect(player.result).toContainText("A new best");
  await expect(player.button("Share")).toBeVisible();
  await player.click("Rewind");
  await player.sees({ status: "paused" });
});

test("a match keeps its rounds through Watch, Back and a reload", async ({ page, player }) => {
  await player.play({ ...LAWN, players: 2, board: "17x5" });
  for (const losingKey of ["up", "w", "up"]) {
    await player.press("Enter", "Enter", losingKey);
    await crash(player);
  }
  const rounds = page.locator(".standing b");
  await expect(rounds).toHaveText(["2", "1"]);
  await page.locator("#run-link").click();
  await expect(player.button("Race this run")).toBeVisible();
  await expect(rounds).toHaveText(["2", "1"]);
  await page.goBack();
  await expect(player.result).toContainText("2 : 1");
  await player.reload();
  await expect(rounds).toHaveText(["2", "1"]);
});

test("a level on trial leads back to the editor after Watch, Back and a reload", async ({ page, player }) => {
  await edit(player, "name: Alpha\ntick: step");
  await player.click("Try it");
  await player.press("up", "up");
  await page.locator("#run-link").click();
  await expect(title(player)).toHaveText("Alpha");
  await page.goBack();
  await expect(player.result).toBeVisible();
  await player.reload();
  await player.click("Back to the editor");
  await expect(page.getByRole("heading", { name: "Alpha" })).toBeVisible();
});

test("a rewound run is still practice after a reload, and for a friend", async ({ page, player, friend }) => {
  await player.play(BUFFET);
  await player.press(...times(12, "right"), "up", "up");
  await player.click("Rewind");
  await player.reload();
  await expect(page.locator(".scoreboard")).toContainText("Practice");
  await player.press("up", "up");
  await player.sees({ status: "over" });
  await friend.open(await sharedLink(player));
  await expect(friend.page.getByText("This run was rewound.")).toBeVisible();
});

test("a name in one link doesn't rename the Classic table", async ({ player }) => {
  for (const link of ["#play", "#play?name=Another+name"]) {
    await player.open(link);
    await player.press("up");
    await crash(player);
  }
  await player.menu("Records");
  await expect(player.dialog.getByRole("option")).toHaveText(["Classic"]);
});

test("a race that the autopilot plays says so, in the shared text too", async ({ page, player }) => {
  await player.play({ start: "4,1", feed: "5,1 6,1 7,1", goal: 3 });
  await player.press("right", "up");
  await crash(player);
  await player.click("Race best");
  await player.menu("Autopilot");
  await crash(player);
  await expect(player.result.getByRole("heading")).toHaveText("The autopilot beat the ghost");
  await expect(page.locator("#announcer")).toContainText("The autopilot beat the ghost");
  expect(await sharedText(player, "Send it back")).toContain("The autopilot played.");
});

test("a loss to one rival can be a new best", async ({ player }) => {
  await player.play({ ...BUFFET, rivals: 1 });
  await player.scoreAndCrash(2);
  await expect(player.result.getByRole("heading")).toHaveText("A new best");
});

test("Wormholes without portals is not called Wormholes", async ({ player }) => {
  await player.open();
  await pick(player, "Wormholes");
  await player.menu("Play", "Custom");
  await (await field(player, "Maze", "combobox")).selectOption("none");
  await player.click("Play");
  await expect(title(player)).toHaveText("Classic");
});

test.describe("Roam", () => {
  test("has one best, whatever the window", async ({ page, player }) => {
    await player.play({ mode: "roam" });
    await eat(player, 1);
    await player.press("p", "r");
    const { size, best } = await player.state();
    expect(best).toBeGreaterThan(0);
    await page.setViewportSize({ width: 700, height: 700 });
    await player.press("r");
    expect((await player.state()).size).not.toBe(size);
    await player.sees({ best });
  });

  test("with a seed is one board for everyone", async ({ player, friend }) => {
    await player.play({ mode: "roam", seed: 7 });
    const { size, food } = await player.state();
    await player.menu("Play", "Custom");
    await friend.page.setViewportSize({ width: 390, height: 844 });
    await friend.open(await sharedLink(player));
    await friend.sees({ size, food });
  });

  test("with a seed names its board in the address too", async ({ page, player, friend }) => {
    await player.play({ mode: "roam", seed: 7 });
    const { size, food } = await player.state();
    await friend.page.setViewportSize({ width: 390, height: 844 });
    await friend.open(page.url());
    await friend.sees({ size, food });
  });
});
