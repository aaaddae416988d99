import { BUFFET, expect, test } from "./support/player.js";

const topTen = (player) => player.dialog.getByRole("listitem");

async function playGames(player, scores) {
  for (const score of scores) {
    await player.press("r");
    await player.scoreAndCrash(score);
    await player.wait(1000);
  }
}

test("the records hold totals, a chart of recent scores and the top ten with dates", async ({ player }) => {
  await player.play(BUFFET);
  await playGames(player, [1, 5, 0, 3, 2, 1, 1, 4, 1, 1, 1]);
  await player.reload();
  await player.menu("Records");
  for (const total of ["11 Games", "20 Food eaten", "8 Longest snake", "0:05 Time played"]) {
    await expect(player.dialog).toContainText(total);
  }
  await expect(player.dialog.getByRole("img", { name: "1, 5, 0, 3, 2, 1, 1, 4, 1, 1, 1" })).toBeVisible();
  await expect(topTen(player)).toHaveText([5, 4, 3, 2, 1, 1, 1, 1, 1, 1].map((score) => new RegExp(`^${score} .*3/1[01]/2027`)));
});

test("a run in the records opens in the viewer", async ({ player }) => {
  await player.play(BUFFET);
  await playGames(player, [3, 1]);
  await player.menu("Records");
  await topTen(player).first().getByRole("button", { name: "Watch" }).click();
  await player.press("End");
  await player.sees({ status: "over", score: 3, tick: 5 });
});

test("a best counts from the moment that it is reached", async ({ player, newTab }) => {
  const other = await newTab();
  await other.play({ ...BUFFET, tick: 100 });
  await player.play({ ...BUFFET, tick: 100 });
  await player.press("right");
  await player.wait(200);
  await player.sees({ status: "running", score: 3, best: 3 });
  await other.sees({ status: "ready", best: 3 });
});
