// Other deployments, derived from the build under test without compiling anything.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { DIST, REPOSITORY } from "./server.js";

export const fileOfType = (directory, extension) =>
  path.join(directory, readdirSync(directory).find((name) => name.startsWith("snake") && name.endsWith(extension)));

export function copyBuild(directory, from = DIST) {
  cpSync(from, directory, { recursive: true });
  return directory;
}

/**
 * A build whose page and script both say `name`. Every file keeps its name, which is the hardest case
 * for a cache.
 */
export function markedBuild(directory, name) {
  const script = fileOfType(copyBuild(directory), ".js");
  const integrity = () => createHash("sha384").update(readFileSync(script)).digest("base64");
  const oldIntegrity = integrity();
  appendFileSync(script, `\ndocument.documentElement.dataset.script = "${name}";`);

  const index = path.join(directory, "index.html");
  const html = readFileSync(index, "utf8").replace(oldIntegrity, integrity());
  writeFileSync(index, html.replace("<html", `<html data-page="${name}"`));

  execFileSync("cargo", ["run", "--quiet", "--manifest-path", "scripts/seal/Cargo.toml"], {
    cwd: REPOSITORY,
    env: { ...process.env, TRUNK_PROFILE: "release", TRUNK_STAGING_DIR: directory },
  });
  return directory;
}
