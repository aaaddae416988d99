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
