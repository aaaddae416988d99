// Runs `scripts/serve` for as long as the tests take, and puts its address in SNAKE_SERVED_AT.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { freePort } from "../support/relay.js";
import { REPOSITORY } from "../support/server.js";

export default async function start() {
  // After a build that has failed, Trunk serves whatever an earlier one left in its folder.
  const dist = mkdtempSync(path.join(tmpdir(), "snake-serve-"));
  const port = await freePort();
  const options = ["--locked", "--skip-version-check", "--disable-address-lookup", "--address", "127.0.0.1", "--port", `${port}`, "--dist", dist];
  const trunk = spawn("scripts/serve", options, { cwd: REPOSITORY, stdio: ["ignore", "inherit", "inherit"] });
  const ended = once(trunk, "exit");
  const stop = async () => {
    trunk.kill();
    await ended;
    rmSync(dist, { recursive: true });
  };

  // It listens once its first build has ended.
  const url = `http://127.0.0.1:${port}/`;
  let answer;
  while (!answer && (trunk.exitCode ?? trunk.signalCode) === null) answer = await fetch(url).catch(() => setTimeout(500));
  if (!answer?.ok) {
    await stop();
    throw new Error("trunk serve has no page to show. Its reason is above.");
  }
  process.env.SNAKE_SERVED_AT = url;
  return stop;
}
