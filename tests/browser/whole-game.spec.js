// Every part of a release build arrives and runs. scripts/test runs this on what each Trunk builds.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { copyBuild, postBuild } from "./support/builds.js";
import { untilStoredOffline } from "./support/game.js";
import { dropsDotfiles, host, knowsNoWasm } from "./support/hosts.js";
import { test as base } from "./support/player.js";
import { playEveryPart } from "./support/whole-game.js";

const test = base.extend({
  habit: [{ answer: () => false }, { option: true }],

  site: async ({ site, habit }, use) => {
    const front = await host(site, habit.answer);
    await use({ ...site, ...front });
    await front.stop();
  },
});

test.use({ serviceWorkers: "allow", stopsClock: false });

async function playOnlineAndOffline({ page, player, site }) {
  await playEveryPart(player);
  await untilStoredOffline(page);
  await site.stop();
  await playEveryPart(player);
}

test("a game, a journey level and a hint work from a subfolder, and then offline", playOnlineAndOffline);

test.describe("on a host that doesn't know the type of .wasm", () => {
  test.use({ habit: { answer: knowsNoWasm } });

  test("they work too", playOnlineAndOffline);
});

test.describe("on a host that drops dotfiles", () => {
  test.use({ habit: { answer: dropsDotfiles } });

  test("they work too", async ({ page, player, site }, testInfo) => {
    const build = copyBuild(testInfo.outputPath("build"));
    writeFileSync(path.join(build, ".DS_Store"), "left by a file manager");
    site.deploy(postBuild(build));
    await playOnlineAndOffline({ page, player, site });
  });
});
