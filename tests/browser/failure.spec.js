import { rmSync, truncateSync } from "node:fs";
import { copyBuild, fileOfType } from "./support/builds.js";
import { expectStatus, open } from "./support/game.js";
import { DIST } from "./support/server.js";
import { expect, test } from "./support/test.js";

// These tests cause the very faults that the others watch for.
test.use({ faults: [] });

const message = (page) => page.getByRole("alert");

const DAMAGES = {
  "the WebAssembly is missing": (build) => rmSync(fileOfType(build, ".wasm")),
  "the WebAssembly is cut short": (build) => truncateSync(fileOfType(build, ".wasm"), 1000),
  "the script is missing": (build) => rmSync(fileOfType(build, ".js")),
};
for (const [fault, damage] of Object.entries(DAMAGES)) {
  test(`when ${fault}, the page says so, and its button reloads`, async ({ page, site }, testInfo) => {
    const build = copyBuild(testInfo.outputPath("damaged"));
    damage(build);
    site.deploy(build);
    await page.goto("./");
    await expect(message(page)).toContainText("Snake could not run");

    site.deploy(DIST);
    await page.getByRole("button", { name: "Reload" }).click();
    await expectStatus(page, "ready");
    await expect(message(page)).toHaveCount(0);
  });
}

const RELOAD = { "fr-FR": "Reload", "zh-CN": "重新加载", "zh-TW": "重新載入", "ko-KR": "새로 고침" };
for (const [locale, name] of Object.entries(RELOAD)) {
  test.describe(locale, () => {
    test.use({ locale });

    test("a browser without WebAssembly is told in the nearest language", async ({ page }) => {
      await page.addInitScript(() => delete window.WebAssembly);
      await page.goto("./");
      await expect(message(page)).toContainText("WebAssembly");
      await expect(page.getByRole("button", { name })).toBeFocused();
    });
  });
}

test("a fault after the WebAssembly has come, but before the game is up, shows the message", async ({ page }) => {
  await page.addInitScript(() => {
    document.createComment = () => {
      throw new Error("a trap");
    };
  });
  await page.goto("./");
  await expect(message(page)).toContainText("Snake could not run");
});

test("the panic hook's event shows the message, even over a dialog", async ({ page }) => {
  await open(page);
  await page.getByRole("button", { name: "Menu" }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event("snake:fatal")));
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(message(page)).toHaveCount(0);
  await expectStatus(page, "ready");
});

test("an error from someone else's script doesn't end a running game", async ({ page }) => {
  await open(page);
  await page.evaluate(() => reportError(new Error("from an extension")));
  await expect(message(page)).toHaveCount(0);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says that it is needed", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("#no-script p")).toHaveText(Array(4).fill(/JavaScript/));
    await expect(page.locator("#no-script")).toBeVisible();
  });
});
