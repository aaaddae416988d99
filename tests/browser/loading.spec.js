import { expectStatus, open, untilStoredOffline } from "./support/game.js";
import { expect, test } from "./support/test.js";

for (const [locale, words] of Object.entries({ "en-US": "Loading…", "ko-KR": "불러오는 중…" })) {
  test.describe(locale, () => {
    test.use({ locale });

    test("a first visit says that the game is on its way, until it is here", async ({ page }) => {
      const request = new Promise((resolve) => page.route("**/*_bg.wasm", resolve));
      await page.goto("./", { waitUntil: "commit" });
      await expect(page.getByText(words)).toBeVisible();
      await (await request).continue();
      await expectStatus(page, "ready");
      await expect(page.getByText(words)).toHaveCount(0);
      await expect(page.getByRole("application")).toBeFocused();
    });
  });
}

test("a stored game opens without that screen", async ({ page }) => {
  await open(page);
  await untilStoredOffline(page);
  await page.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...values) => {
      window.hadScreen = document.getElementById("loading").checkVisibility();
      return instantiateStreaming(...values);
    };
  });
  await page.reload();
  await expectStatus(page, "ready");
  expect(await page.evaluate(() => window.hadScreen)).toBe(false);
});

test("a key on the loading screen doesn't set the snake off unseen", async ({ page }) => {
  const request = new Promise((resolve) => page.route("**/*_bg.wasm", resolve));
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.locator("#loading")).toBeVisible();
  await page.keyboard.press("ArrowUp");
  await (await request).continue();
  await expectStatus(page, "ready");
});
