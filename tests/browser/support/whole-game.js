import { BUFFET, expect } from "./player.js";

/** Uses each file of the program: the first part for a game, a later one for the journey, and the solver for a hint. */
export async function playEveryPart(player) {
  await player.play(BUFFET);
  await player.scoreAndCrash(2);
  await player.open("#journey?level=gatehouse");
  await player.sees({ level: "gatehouse", status: "ready" });
  await player.click("Hint");
  await expect(player.board.locator(".hint")).toHaveCount(1);
}
