import { BUFFET, expect, playLink, test } from "./support/player.js";

const WORDS = {
  "en": { menu: "Menu", settings: "Settings", crash: "You ran into the edge.", badLink: "That link can’t be opened." },
  "zh-Hans": { menu: "菜单", settings: "设置", crash: "你撞到了边界。", badLink: "无法打开该链接。" },
  "zh-Hant": { menu: "選單", settings: "設定", crash: "你撞到了邊界。", badLink: "無法開啟該連結。" },
  "ko": { menu: "메뉴", settings: "설정", crash: "가장자리에 부딪혔습니다.", badLink: "링크를 열 수 없습니다." },
};

const SERVED = { "en-GB": "en", "fr-FR": "en", "zh-CN": "zh-Hans", "zh-TW": "zh-Hant", "zh-HK": "zh-Hant", "ko-KR": "ko" };
for (const [locale, lang] of Object.entries(SERVED)) {
  test.describe(`a browser set to ${locale}`, () => {
    test.use({ locale });

    test(`gets buttons, results and errors in ${lang}`, async ({ page, player }) => {
      await player.play(BUFFET);
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      await expect(player.button(WORDS[lang].menu)).toBeVisible();
      await player.scoreAndCrash(0);
      await expect(page.getByRole("region")).toContainText(WORDS[lang].crash);
      await page.goto(`./${playLink({ tick: 1 })}`);
      await expect(player.alert).toContainText(WORDS[lang].badLink);
    });
  });
}

test("the language changes at once, mid-run, and is remembered", async ({ page, player }) => {
  await player.play(BUFFET);
  await player.press("right");
  await player.menu("Settings");
  for (const [name, lang] of [["简体中文", "zh-Hans"], ["繁體中文", "zh-Hant"], ["한국어", "ko"]]) {
    await player.dialog.getByRole("combobox").first().selectOption(name);
    await expect(page.getByRole("dialog", { name: WORDS[lang].settings })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", lang);
  }
  await player.press("Escape", "right");
  await player.sees({ score: 2 });
  await player.reload();
  await expect(player.button(WORDS.ko.menu)).toBeVisible();
});

test("the list of languages keeps the focus, so arrows can go on through it", async ({ page, player }) => {
  await player.open();
  await player.menu("Settings");
  const languages = player.dialog.getByRole("combobox").first();
  await languages.focus();
  for (const lang of ["ko", "zh-Hant", "zh-Hans"]) {
    await player.press("up");
    await player.wait(16);
    await expect(page.locator("html")).toHaveAttribute("lang", lang);
  }
  await expect(languages).toBeFocused();
});
