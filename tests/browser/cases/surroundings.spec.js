// The page plays on whatever its host, its browser and other scripts do.
import { untilStoredOffline } from "../support/game.js";
import { framesTheGame, hasNoFolderIndex, host, redirectsToIndex } from "../support/hosts.js";
import { contrast } from "../support/pixels.js";
import { BUFFET, LAWN, expect, playLink, test as base, times } from "../support/player.js";
import { sharedLink } from "../support/runs.js";

const test = base.extend({
  habit: [{}, { option: true }],

  site: async ({ site, habit }, use) => {
    if (!habit.answer) return use(site);
    const front = await host(site, habit.answer);
    await use(front);
    await front.stop();
  },
});

test("someone else's script that fails during loading doesn't stop the game", async ({ page, player, faults }) => {
  await page.addInitScript(() => {
    document.addEventListener("readystatechange", () => {
      if (document.readyState !== "interactive") return;
      Promise.reject(new Error("advert"));
      throw new Error("advert");
    });
  });
  await player.play(BUFFET);
  await player.scoreAndCrash(1);
  await expect(page.locator("#fatal")).toBeHidden();
  expect(faults.splice(0)).toEqual(times(2, "uncaught: advert"));
});

test.describe("in a sandboxed frame", () => {
  // Playwright's way of blocking workers throws in such a frame.
  test.use({ habit: { answer: framesTheGame }, stopsClock: false, serviceWorkers: "allow" });

  test("the game plays, and its dialogs open and close", async ({ page, player }) => {
    await page.goto("/portal");
    const frame = page.frameLocator("iframe");
    await frame.locator("#board").click();
    await player.press("up");
    await expect(frame.locator("#board")).toHaveAttribute("data-status", "over");
    await expect(frame.locator("#fatal")).toBeHidden();
    for (const name of ["Menu", "Help", "Close", "Play again"]) await frame.getByRole("button", { name, exact: true }).click();
    await expect(frame.locator("#board")).toHaveAttribute("data-status", "ready");
  });
});

test("what changes stays live on a page that the browser has translated", async ({ page, player }) => {
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter((text) => text.data.trim())) {
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
      }
    });
  await player.play(BUFFET);
  for (const score of [1, 2]) {
    await translate();
    await player.press("right");
    await player.sees({ score, best: score });
  }
  await translate();
  await player.press("up", "up");
  await expect(player.result).toContainText("2 Score");
  await translate();
  await player.press("r");
  await player.sees({ status: "ready", score: 0, best: 2 });
});

test.describe("offline play", () => {
  test.use({ serviceWorkers: "allow", stopsClock: false });

  const HABITS = { "redirects to index.html": redirectsToIndex, "has no folder index": hasNoFolderIndex };
  for (const [name, answer] of Object.entries(HABITS)) {
    test.describe(`on a host that ${name}`, () => {
      test.use({ habit: { answer } });

      test("works on the second visit, and with the server gone", async ({ page, player, site }) => {
        await player.open("index.html");
        await untilStoredOffline(page);
        await player.open("index.html");
        await player.play(BUFFET);
        await site.stop();
        await player.open(`index.html${playLink(BUFFET)}`);
        await player.scoreAndCrash(1);
      });
    });
  }

  test("comes back after the browser has emptied the cache", async ({ page, player, site }) => {
    const storedFiles = () =>
      page.evaluate(async () => {
        const [name] = await caches.keys();
        return name ? (await (await caches.open(name)).keys()).length : 0;
      });
    await player.open();
    await untilStoredOffline(page);
    const files = await storedFiles();
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await player.open();
    await expect.poll(storedFiles).toBe(files);
    await site.stop();
    await player.play(BUFFET);
    await player.scoreAndCrash(1);
  });
});

test("sounds are dropped while audio is suspended", async ({ page, player }) => {
  await page.addInitScript(() => {
    Object.assign(window, { notes: 0, audioState: "running" });
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => window.audioState });
    AudioBufferSourceNode.prototype.start = () => window.notes++;
  });
  await player.play(BUFFET);
  for (const [state, notes] of [["running", 1], ["suspended", 1], ["suspended", 1], ["running", 2]]) {
    await page.evaluate((state) => (window.audioState = state), state);
    await player.press("right");
    expect(await page.evaluate(() => window.notes)).toBe(notes);
  }
});

test("where a swipe may not start the sound, its button asks for a tap, and no stale cue follows", async ({ page, player }) => {
  await page.addInitScript(() => {
    const waiting = [];
    Object.assign(window, { notes: 0, audioState: "suspended" });
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => window.audioState });
    AudioBufferSourceNode.prototype.start = () => window.notes++;
    AudioContext.prototype.resume = () => {
      if (window.event?.type === "click") queueMicrotask(() => waiting.splice(0).forEach((resolve) => setTimeout(resolve)));
      return new Promise((resolve) => waiting.push(resolve)).then(() => (window.audioState = "running"));
    };
  });
  await player.play(BUFFET);
  await player.press("right", "right");
  await player.wait(1000);
  await player.click("Tap for sound");
  await player.wait(10);
  await expect(player.button("Mute")).toBeVisible();
  expect(await page.evaluate(() => window.notes), "only the button's own sample").toBe(1);
});

for (const colorScheme of ["light", "dark"]) {
  test(`the ${colorScheme} page is readable in a browser without light-dark()`, async ({ page, player }) => {
    await page.emulateMedia({ colorScheme });
    await player.play(LAWN);
    const [ink, paper] = await page.evaluate(() => {
      const text = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)).join("\n");
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(text.replaceAll("light-dark(", "unknown("));
      for (const own of document.styleSheets) own.disabled = true;
      document.adoptedStyleSheets = [sheet];
      const backgrounds = [document.body, document.documentElement].map((element) => getComputedStyle(element).backgroundColor);
      return [getComputedStyle(document.querySelector("#score")).color, backgrounds.find((colour) => colour.startsWith("rgb("))];
    });
    expect(paper).toBeDefined();
    expect(contrast(...[ink, paper].map((colour) => colour.match(/\d+/g).map(Number)))).toBeGreaterThan(4.5);
  });
}

test.describe("a link leaves out the query that the player came by", () => {
  test.beforeEach(async ({ player }) => {
    await player.open(`?fbclid=abc${playLink(BUFFET)}`);
    await player.scoreAndCrash(1);
  });

  test("when it is copied", async ({ player, site }) => {
    expect((await sharedLink(player)).split("#")[0]).toBe(site.url);
    expect((await player.runLink()).split("#")[0]).toBe(site.url);
  });

  test("on the share sheet", async ({ page, player, site }) => {
    await page.evaluate(() => void (navigator.share = async (data) => (window.shared = data)));
    await player.share();
    await expect.poll(() => page.evaluate(() => window.shared?.url.split("#")[0])).toBe(site.url);
  });
});

test("timers that fire only on multiples of 30 ms keep the game's pace", async ({ page, player }) => {
  await player.play({ ...LAWN, tick: 100, edges: "wrap" });
  await page.evaluate(() => {
    const timers = new Map();
    window.setInterval = (tick, period) => {
      const id = -1 - timers.size;
      const wait = () => {
        const now = performance.now();
        timers.set(id, setTimeout(() => (wait(), tick()), Math.ceil((now + period) / 30) * 30 - now));
      };
      wait();
      return id;
    };
    window.clearInterval = (id) => clearTimeout(timers.get(id));
  });
  await player.press("right");
  await player.wait(6050);
  await player.sees({ status: "running", tick: 61 });
});
