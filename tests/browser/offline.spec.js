import { FROZEN_RUNS } from "./support/frozen.js";
import { board, expectStatus, open, playLink, steer, untilStoredOffline } from "./support/game.js";
import { expect, test } from "./support/test.js";

const MENU = { en: "Menu", "zh-Hans": "菜单", "zh-Hant": "選單", ko: "메뉴" };
const SETTINGS = { en: "Settings", "zh-Hans": "设置", "zh-Hant": "設定", ko: "설정" };

test.beforeEach(async ({ page, site }) => {
  await open(page);
  await untilStoredOffline(page);
  await page.goto("about:blank");
  await site.stop();
});

test("after one visit in English, the game plays in every language with the server gone", async ({ page }) => {
  await open(page, playLink({ tick: "step", feed: "5,7 0,0", goal: 1 }));
  let current = "en";
  for (const [index, language] of Object.keys(SETTINGS).entries()) {
    for (const name of [MENU[current], SETTINGS[current]]) await page.getByRole("button", { name, exact: true }).click();
    await page.getByRole("combobox").filter({ hasText: "한국어" }).selectOption({ index });
    current = language;
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await expect(page.getByRole("button", { name: MENU[language], exact: true })).toBeVisible();
    await steer(page, "R");
    await expectStatus(page, "won");
  }
});

test("a replay, the daily challenge and the editor open with the server gone", async ({ page }) => {
  const { link, end } = FROZEN_RUNS.classic;
  await open(page, link);
  await page.keyboard.press("End");
  await expect(page.locator("#score")).toHaveText(`${end.score}`);

  await open(page, "#daily");
  await expectStatus(page, "ready");

  await page.goto("./#edit");
  await expect(page.getByRole("button", { name: "Undo" })).toBeVisible();
});

test("the page is found under its file name and with a query", async ({ page }) => {
  for (const address of ["index.html", "?from=chat"]) {
    await open(page, address);
    await expect(board(page)).toBeVisible();
  }
});
