// Other deployments, derived from the build under test without compiling the game.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { DIST, REPOSITORY } from "./server.js";

/** The name of the folder with a build's scripts and WebAssembly. */
export const programFolder = (directory) => readdirSync(directory).find((name) => name.startsWith("program"));

export const programFile = (directory, name) => path.join(directory, programFolder(directory), name);

export function copyBuild(directory, from = DIST) {
  cpSync(from, directory, { recursive: true });
  return directory;
}

export function editPage(directory, edit) {
  const page = path.join(directory, "index.html");
  writeFileSync(page, edit(readFileSync(page, "utf8")));
}

/** Has scripts/post-build take in what has been edited, and throws its reason if it refuses. */
export function postBuild(directory, variables = {}) {
  const command = ["run", "--quiet", "--manifest-path", "scripts/post-build/Cargo.toml", "--", directory];
  execFileSync("cargo", command, { cwd: REPOSITORY, env: { ...process.env, ...variables }, stdio: "pipe" });
  return directory;
}

/** A build whose page and script both say `name`. */
export function markedBuild(directory, name) {
  appendFileSync(programFile(copyBuild(directory), "snake.js"), `\ndocument.documentElement.dataset.script = "${name}";`);
  editPage(directory, (html) => html.replace("<html", `<html data-page="${name}"`));
  return postBuild(directory);
}
