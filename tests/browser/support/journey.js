// The journey's levels, as the tests know them.
import { readdirSync, readFileSync } from "node:fs";
import { documentOf, exportOf } from "./documents.js";

const WAYS = { U: "up", R: "right", D: "down", L: "left" };
const FOLDER = new URL("../../../assets/levels/", import.meta.url);
const files = readdirSync(FOLDER, { recursive: true });

/** In the journey's order, each with the moves of a run for three stars. A puzzle has no tick. */
export const LEVELS = readFileSync(new URL("../../journey/runs.txt", import.meta.url), "utf8").trim().split("\n").map((line) => {
  const [id, moves] = line.split(" ");
  const text = readFileSync(new URL(files.find((file) => file.endsWith(`/${id}.txt`)), FOLDER), "utf8");
  const tick = Number(text.match(/^tick: (\d+)/m)?.[1]) || undefined;
  return { id, tick, link: `#journey?level=${id}`, moves: [...moves].map((letter) => WAYS[letter]) };
});

/** The export of a player who has finished. */
export const EVERY_STAR = exportOf({ journey: documentOf("journey", LEVELS.map(({ id }) => ["level", id, 3])) });

export const levelNamed = (id) => LEVELS.find((level) => level.id === id);

/** Plays a level's stored run on a stopped clock. With a clock, the first turn makes its step at once. */
export async function win(player, { id, tick, moves }, steer = (way) => player.press(way)) {
  await player.sees({ level: id, status: "ready" });
  for (const [index, way] of moves.entries()) {
    if (!tick || way !== moves[index - 1]) await steer(way);
    if (tick && index > 0) await player.wait(tick);
  }
  await player.sees({ status: "won", tick: moves.length });
  await player.wait(1000);
}
