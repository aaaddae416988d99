import { appendFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { copyBuild, programFile } from "./support/builds.js";
import { board, expectStatus, open } from "./support/game.js";
import { DIST } from "./support/server.js";
import { expect, test } from "./support/test.js";

// These tests cause the very faults that the others watch for.
test.use({ faults: [] });

const message = (page) => page.getByRole("alert");

const DAMAGES = {
  "the WebAssembly is missing": (build) => rmSync(programFile(build, "snake_bg.wasm")),
  "the WebAssembly is cut short": (build) => truncateSync(programFile(build, "snake_bg.wasm"), 1000),
  "the script is missing": (build) => rmSync(programFile(build, "snake.js")),
  "the script is empty": (build) => writeFileSync(programFile(build, "snake.js"), ""),
  "the script is garbled": (build) => appendFileSync(programFile(build, "snake.js"), "}"),
  "the script imports what can't be found": (build) => appendFileSync(programFile(build, "snake.js"), 'import "nothing";'),
  "the later parts' loader is missing": (build) => rmSync(programFile(build, "later.js")),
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

test("a download that stalls is owned up to, and the game still starts when it comes", async ({ page }) => {
  await page.clock.install();
  const request = new Promise((resolve) => page.route("**/snake_bg.wasm", resolve));
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await page.clock.fastForward(30_000);
  await expect(message(page)).toContainText("taking long to load");
  await expect(page.getByRole("button", { name: "Reload" })).toBeVisible();

  await (await request).continue();
  await expect(board(page)).toBeFocused();
  await expect(message(page)).toHaveCount(0);
});

test("when the host's policy forbids inline scripts, the page says that it could not start", async ({ page, site }) => {
  await page.route(site.url, async (route) => {
    const headers = { "content-type": "text/html", "content-security-policy": "script-src 'self'" };
    await route.fulfill({ body: await (await route.fetch()).text(), headers });
  });
  await page.goto("./");
  await expect(page.getByText("Snake could not start")).toBeVisible();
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
