// The contact sheet: every screen at each size, light and dark, in English and Korean, one picture for each visit.
// Usage: scripts/bench sheet FOLDER [VISIT...], where a visit is such as 390x844-dark-ko.
import { mkdirSync } from "node:fs";
import path from "node:path";
import { crc32 } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { NOON, Player } from "../support/player.js";
import { tour } from "../support/screens.js";
import { serve } from "../support/server.js";

const SIZES = ["320x568", "390x664", "390x844", "844x390", "820x1180", "1440x900"];
const EVERY_VISIT = SIZES.flatMap((size) => ["light-en", "dark-en", "light-ko", "dark-ko"].map((look) => `${size}-${look}`));
const SHEET_WIDTH = 2000;

const [folder, ...asked] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions())]);
for (const visit of asked.length > 0 ? asked : EVERY_VISIT) await photograph(visit);
await Promise.all([site.stop(), browser.close()]);

async function photograph(visit) {
  const [size, colorScheme, language] = visit.split("-");
  const [width, height] = size.split("x").map(Number);
  const isTouch = width < 1000;
  const device = { viewport: { width, height }, hasTouch: isTouch, isMobile: isTouch };
  const context = await browser.newContext({ ...device, colorScheme, baseURL: site.url, serviceWorkers: "block" });
  const page = await context.newPage();
  page.on("pageerror", (error) => console.error(visit, error));
  await page.clock.pauseAt(NOON);

  const figures = [];
  await tour(new Player(page), async (screen) => {
    // The tour finds its way by English names, so each screen is in Korean only for its picture.
    await speak(page, language);
    const png = await page.screenshot({ path: path.join(folder, visit, `${screen}.png`) });
    await speak(page, "en");
    figures.push(`<figure>${screen}<img src="data:image/png;base64,${png.toString("base64")}"></figure>`);
  });
  await context.close();

  const sheet = await browser.newPage({ viewport: { width: SHEET_WIDTH, height: 100 } });
  const style = `body { display: grid; grid-template-columns: repeat(${width > height ? 4 : 8}, 1fr); gap: 8px; background: #999 }`;
  await sheet.setContent(`<style>${style} figure { margin: 0 } img { width: 100% }</style>${figures.join("")}`);
  await sheet.screenshot({ path: path.join(folder, `${visit}.png`), fullPage: true });
  await sheet.close();
}

/** Changes the language as another tab would. */
async function speak(page, language) {
  const stored = (await page.evaluate(() => localStorage.getItem("snake:options"))) ?? "snake options 1\nend";
  const body = `${stored.slice(0, stored.lastIndexOf("end")).replace(/^language\t.*\n/m, "")}language\t${language}\n`;
  await page.evaluate((text) => {
    localStorage.setItem("snake:options", text);
    dispatchEvent(new StorageEvent("storage", { key: "snake:options" }));
  }, `${body}end ${crc32(body).toString(16).padStart(8, "0")}\n`);
}
