import { existsSync } from "node:fs";
import path from "node:path";

/** The first of these names on PATH, or of these absolute paths that exists. */
export function findProgram(names) {
  const folders = process.env.PATH.split(path.delimiter);
  const found = names.flatMap((name) => folders.map((folder) => path.resolve(folder, name))).find(existsSync);
  if (!found) throw new Error(`None of these is installed: ${names.join(", ")}`);
  return found;
}
