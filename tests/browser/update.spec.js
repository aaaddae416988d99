import { cpSync } from "node:fs";
import { copyBuild, markedBuild, programFile } from "./support/builds.js";
import { board, expectStatus, open, playLink, steer, untilStoredOffline } from "./support/game.js";
import { expect, test } from "./support/test.js";

/** Won by three steps to the right. */
const GAME = playLink({ tick: "step", feed: "7,7", goal: 1 });

const updateButton = (page) => page.getByRole("button", { name: "Update" });
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Checks that the page and its script are both from this build, and that they run. */
async function expectBuild(page, name) {
  await expect(page.locator("html")).toHaveAttribute("data-page", name);
  await expect(page.locator("html")).toHaveAttribute("data-script", name);
  await expect(board(page)).toBeVisible();
}

/** Looks for a new deployment, as a browser does on a visit, and gives the state that its worker ends in. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker?.state;
  });

let oldBuild, newBuild;

test.beforeEach(async ({ page, site }, testInfo) => {
  [oldBuild, newBuild] = ["old", "new"].map((name) => markedBuild(testInfo.outputPath(name), name));
  site.deploy(oldBuild);
  await open(page, GAME);
  await untilStoredOffline(page);
  await page.reload();
  await expectBuild(page, "old");
});

test("an unchanged site offers no update", async ({ page }) => {
  expect(await lookForUpdate(page)).toBeUndefined();
  await expect(updateButton(page)).toHaveCount(0);
});

test("an update is offered between games, never mid-run, and keeps the best score", async ({ page, site }) => {
  await steer(page, "R");
  site.deploy(newBuild);
  expect(await lookForUpdate(page)).toBe("installed");
  await steer(page, "R");
  await expect(board(page)).toHaveAttribute("data-tick", "2");
  await expect(updateButton(page)).toHaveCount(0);

  await page.reload();
  await expectStatus(page, "paused");
  await expectBuild(page, "old");
  await expect(updateButton(page)).toHaveCount(0);

  await steer(page, "R");
  await expectStatus(page, "won");
  await site.stop();
  await updateButton(page).click();
  await expectBuild(page, "new");
  await expect(page.locator("#best")).toHaveText("1");
  await expect(updateButton(page)).toHaveCount(0);
  expect(await cacheNames(page)).toHaveLength(1);
});

test("updating in one tab leaves a run in another alone", async ({ context, page, site }) => {
  await steer(page, "R");
  await page.evaluate(() => (window.neverReloaded = true));
  site.deploy(newBuild);

  const other = await context.newPage();
  await open(other, playLink({ mode: "dots" }));
  await lookForUpdate(other);
  await updateButton(other).click();
  await expectBuild(other, "new");

  await steer(page, "RR");
  await expectStatus(page, "won");
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
  await updateButton(page).click();
  await expectBuild(page, "new");
});

test("a half-uploaded deployment is refused whole, and taken once it is complete", async ({ page, site }, testInfo) => {
  const halfUploaded = copyBuild(testInfo.outputPath("half"), newBuild);
  cpSync(programFile(oldBuild, "snake.js"), programFile(halfUploaded, "snake.js"));
  site.deploy(halfUploaded);
  expect(await lookForUpdate(page)).toBe("redundant");
  await page.reload();
  await expectBuild(page, "old");
  await expect(updateButton(page)).toHaveCount(0);

  site.deploy(newBuild);
  // The browser's own look after the reload may still be under way, with the old script.
  await expect.poll(() => lookForUpdate(page)).toBe("installed");
  await updateButton(page).click();
  await expectBuild(page, "new");
});

test("an update spares other apps' caches, and another copy of the game", async ({ context, page, site }) => {
  await page.evaluate(() => caches.open("another app"));
  site.deploy(oldBuild, "/copy/");
  const copy = await context.newPage();
  await copy.goto("/copy/");
  await untilStoredOffline(copy);

  site.deploy(newBuild);
  await lookForUpdate(page);
  await updateButton(page).click();
  await expectBuild(page, "new");

  await site.stop();
  await copy.reload();
  await expectBuild(copy, "old");
  expect(await cacheNames(page)).toContain("another app");
});
