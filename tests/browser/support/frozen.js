// The fixtures that the native tests hold frozen, so that both sides answer to the same files.
import { readFileSync } from "node:fs";

const read = (name) => readFileSync(new URL(`../../frozen/${name}`, import.meta.url), "utf8");

export const FROZEN_EXPORT = read("export-v1.txt");

export const FROZEN_RUNS = Object.fromEntries(
  read("runs.txt").split("\n").filter(Boolean).map((line) => {
    const [name, link, tick, status, score, head, length, food] = line.split("\t");
    return [name, { link, end: { tick: Number(tick), status, score: Number(score), head, length: Number(length), food } }];
  }),
);

export const FROZEN_LEVELS = read("levels.txt").split("\n").filter(Boolean).map((line) => {
  const [link, level] = line.split("\t");
  const rows = level.split("/").filter((row) => row && !row.includes(":"));
  return { link, size: `${rows[0].length}x${rows.length}` };
});
