// Two players, and rivals.
import { expect, test } from "./support/player.js";
import { COUNTDOWN, startRound } from "./support/runs.js";

const DUEL = {
  players: 2,
  feed: "0,0",
  map: [
    "............",
    ">A*.........",
    "............",
    "............",
    "............",
    "..........B<",
    "............",
    "............",
  ],
};

test("a countdown starts the round, and nothing moves until it is over", async ({ player }) => {
  await player.play(DUEL);
  await player.press("Space");
  for (const beat of ["3", "2", "1"]) {
    await expect(player.board.getByText(beat, { exact: true })).toBeVisible();
    await player.sees({ tick: 0 });
    await player.wait(COUNTDOWN / 3);
  }
  await player.tick();
  await player.sees({ status: "running", tick: 1, snakes: [{ score: 1 }, { score: 0 }] });
});

test("WASD and the arrows have a queue each, so neither delays or drops the other", async ({ player }) => {
  await player.play(DUEL);
  await startRound(player);
  await player.press("s", "d", "s", "a", "w", "up", "left", "up");
  for (const headings of [["down", "up"], ["right", "left"], ["down", "up"]]) {
    await player.tick();
    await player.sees({ snakes: headings.map((heading) => ({ heading })) });
  }
});

test("a tally runs over the rounds, which set no best and make links", async ({ page, player }) => {
  await player.play(DUEL);
  for (const [fatalKey, winner, tally] of [["w", "two", "0 : 1"], ["down", "one", "1 : 1"], ["down", "one", "2 : 1"]]) {
    await player.press("r");
    await startRound(player);
    await player.press(fatalKey);
    await player.tick(3);
    await expect(player.result).toContainText(`Player ${winner} wins`);
    await expect(player.result).toContainText(`${tally} Rounds`);
  }
  await player.sees({ status: "won", score: 1, best: 0 });

  const { snakes } = await player.state();
  await page.getByRole("link", { name: "Watch" }).click();
  await player.press("End");
  await player.sees({ status: "won", snakes });
});

test("heads of one length that meet make a draw", async ({ player }) => {
  await player.play({ players: 2, map: [">A.B<", ".....", ".....", "....*"] });
  await startRound(player);
  await player.tick();
  await player.sees({ status: "over", snakes: [{ alive: false }, { alive: false }] });
  await expect(player.result).toContainText("A draw");
});

for (const strength of ["easy", "medium", "hard"]) {
  test(`three ${strength} rivals find food, and a friend sees the same game from its link`, async ({ player, friend }) => {
    await player.play({ rivals: 3, strength, foods: 20, tick: "step", board: "23x19", seed: 1 });
    while ((await player.state()).alive) await player.press("right");
    const { snakes } = await player.state();
    expect(snakes).toHaveLength(4);
    expect(snakes.slice(1).some(({ score }) => score > 0)).toBe(true);

    await friend.open(await player.runLink());
    await friend.press("End");
    await friend.sees({ status: "over", snakes });
  });
}

test("outlasting the rival wins", async ({ player }) => {
  await player.play({ tick: "step", map: [">A..*", ".....", "#####", "#>B##"] });
  await player.press("right");
  await player.sees({ status: "won" });
  await expect(player.result).toContainText("last snake left");
});
