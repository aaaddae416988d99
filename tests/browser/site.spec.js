// Every test fails on a policy violation or a request to another origin: see support/test.js.
import { FROZEN_RUNS } from "./support/frozen.js";
import { open, untilStoredOffline } from "./support/game.js";
import { FOLDER } from "./support/server.js";
import { expect, test } from "./support/test.js";

test("a tour of the screens asks for nothing outside the site's folder", async ({ page, site }) => {
  await open(page);
  await untilStoredOffline(page);
  for (const names of [["Classic"], ["Menu", "Records"], ["Menu", "Settings"], ["Menu", "Help"]]) {
    for (const name of names) await page.getByRole("button", { name, exact: true }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  }
  for (const { link } of Object.values(FROZEN_RUNS)) await open(page, link);
  await page.goto("./#edit");
  await expect(page.getByRole("button", { name: "Undo" })).toBeVisible();
  expect(site.log.filter(({ path, status }) => !path.startsWith(FOLDER) || status === 404)).toEqual([]);
});

test("the policy blocks scripts and styles that are not the page's own", async ({ page, faults }) => {
  await open(page);
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    document.head.append(Object.assign(document.createElement("style"), { textContent: "p { color: red }" }));
    document.body.setAttribute("style", "color: red");
  });
  const blocked = ["script-src-elem", "style-src-elem", "style-src-attr"];
  await expect.poll(() => faults).toEqual(blocked.map((directive) => `policy: ${directive} blocked inline`));
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  faults.length = 0;
});

test("the manifest is valid, and every picture that it or the head names is there", async ({ context, page, site }) => {
  await open(page);
  await expect(page).toHaveTitle("Snake");
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);

  const pictures = [
    ...JSON.parse(data).icons.map((icon) => icon.src),
    await page.locator("link[rel=icon]").getAttribute("href"),
    await page.locator("link[rel=apple-touch-icon]").getAttribute("href"),
    await page.locator("meta[property='og:image']").getAttribute("content"),
  ];
  for (const picture of pictures) {
    const address = new URL(picture, site.url).href;
    await page.evaluate((src) => Object.assign(new Image(), { src }).decode(), address);
  }
});
