import { DOWNLOAD_BUDGET, firstVisit, holdBack, LATER } from "./support/download.js";
import { BUFFET, expect, playLink, test } from "./support/player.js";

test.describe(() => {
  test.use({ serviceWorkers: "allow", stopsClock: false });

  test("a first game stays under the download's tripwire, the service worker's fetches included", async ({ page, site }) => {
    const { firstGame, later, answers } = await firstVisit(page, site);
    console.log(`First game: ${firstGame} bytes gzipped, against a tripwire at ${DOWNLOAD_BUDGET}. Later: ${later}`);
    expect(firstGame, answers.join("\n")).toBeLessThanOrEqual(DOWNLOAD_BUDGET);
  });
});

test.describe("while the dialogs and the editor have not come", () => {
  test("a game is played, kept, watched and played again", async ({ page, player }) => {
    const request = holdBack(page);
    await page.goto(`./${playLink(BUFFET)}`);
    await request;
    await player.scoreAndCrash(3);
    const link = await player.runLink();
    await player.click("Play again");
    await player.sees({ status: "ready", score: 0, best: 3 });
    await page.goto(link);
    await expect(player.button("Race this run")).toBeVisible();
    await expect(page.locator("dialog")).toHaveCount(0);
  });

  test("Menu says that it is loading, Escape gives up on it, and it opens when they come", async ({ page, player }) => {
    const request = holdBack(page);
    await page.goto("./");
    await player.click("Menu");
    await expect(page.getByRole("main").getByText("Loading…")).toBeVisible();
    await player.press("Escape", "up");
    await player.sees({ status: "running" });

    await player.click("Menu");
    (await request)();
    await expect(player.dialog.getByRole("button", { name: "Settings" })).toBeVisible();
  });

  test("a link to the editor says that it is on its way", async ({ page }) => {
    const request = holdBack(page);
    await page.goto("./#edit");
    await request;
    await expect(page.getByRole("main").getByText("Loading…")).toBeVisible();
    (await request)();
    await expect(page.getByRole("application")).toBeFocused();
    await expect(page.getByText("Loading…")).toHaveCount(0);
  });
});

test.describe("if the dialogs and the editor can't be fetched", () => {
  test.beforeEach(({ page }) => page.route(LATER, (route) => route.abort()));

  test("Menu says so, the game goes on, and the next press tries again", async ({ page, player }) => {
    await page.goto(`./${playLink(BUFFET)}`);
    await player.click("Menu");
    await expect(player.alert).toContainText("The menus could not be loaded");
    await player.scoreAndCrash(2);

    await page.unroute(LATER);
    await player.click("Menu");
    await expect(player.dialog.getByRole("button", { name: "Settings" })).toBeVisible();
  });

  test("a link to the editor gives the true cause, and offers to reload", async ({ page, player }) => {
    await page.goto("./#edit");
    await expect(player.alert).toContainText("This part of the game could not be loaded");
    await page.unroute(LATER);
    await player.click("Reload");
    await expect(player.button("Try it")).toBeVisible();
  });
});
