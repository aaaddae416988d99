// The time before the WebAssembly has come.
import { fingersOn } from "./support/fingers.js";
import { layoutShift, open, untilStoredOffline } from "./support/game.js";
import { BUFFET, PHONE, expect, playLink, test } from "./support/player.js";

/** Opens `link` without its WebAssembly, and returns a function that lets that come. */
async function openHeldBack(page, link = "") {
  const request = new Promise((resolve) => page.route("**/*_bg.wasm", resolve, { times: 1 }));
  await page.goto("about:blank");
  await page.goto(`./${link}`, { waitUntil: "commit" });
  await page.locator("#loading:not([hidden])").waitFor();
  return async () => {
    await (await request).continue();
    await page.locator("#loading").waitFor({ state: "detached" });
  };
}

const firstBoard = (page) => page.locator("#first-board .board:visible");

const VISITS = {
  "a light desktop": {},
  "a dark phone": { ...PHONE, colorScheme: "dark" },
  "a phone on its side": { ...PHONE, viewport: { width: 844, height: 390 } },
  "the narrowest phone, in Korean": { ...PHONE, viewport: { width: 320, height: 568 }, locale: "ko-KR" },
  "a square window": { viewport: { width: 500, height: 500 } },
};
for (const [visit, options] of Object.entries(VISITS)) {
  test.describe(visit, () => {
    test.use({ ...options, contextOptions: { reducedMotion: "reduce" } });

    test("the first board is the one that is then played, and nothing moves", async ({ page, player }) => {
      const letCome = await openHeldBack(page);
      const [place, picture] = [await firstBoard(page).boundingBox(), await firstBoard(page).screenshot()];
      const told = async () => [await page.locator(".dock").innerText(), await page.locator(".hints:visible").boundingBox()];
      const words = await told();
      await letCome();
      expect(await told()).toEqual(words);
      expect(await player.board.boundingBox()).toEqual(place);
      await player.board.blur();
      expect(picture.equals(await player.board.screenshot())).toBe(true);
      expect(await layoutShift(page)).toBe(0);
    });
  });
}

for (const [locale, words] of Object.entries({ "en-US": "Loading…", "ko-KR": "불러오는 중…" })) {
  test.describe(locale, () => {
    test.use({ locale });

    test("a first visit says that the game is on its way, until it is here", async ({ page }) => {
      const letCome = await openHeldBack(page);
      await expect(page.getByText(words)).toBeVisible();
      await letCome();
      await expect(page.getByText(words)).toHaveCount(0);
      await expect(page.getByRole("application")).toBeFocused();
    });
  });
}

test("only the first game has the first board's seed", async ({ player }) => {
  await player.open();
  const { seed } = await player.state();
  await player.press("up", "r");
  expect((await player.state()).seed).not.toBe(seed);
});

test("a link shows no board and no theme until it is read", async ({ page, player }) => {
  const letCome = await openHeldBack(page, playLink({ mode: "arcade" }));
  await expect(page.locator(".board, [data-theme]")).toHaveCount(0);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await letCome();
  await player.sees({ size: "30x30" });
});

test("a player with settings of their own is shown no board, no theme and no words", async ({ page, player }) => {
  await player.open();
  await player.set("Language", "한국어");
  await openHeldBack(page);
  await expect(page.locator(".board, [data-theme]")).toHaveCount(0);
  await expect(page.locator("#loading")).toHaveText("");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow", stopsClock: false });

  test("a stored game opens without a loading screen", async ({ page }) => {
    await open(page);
    await untilStoredOffline(page);
    await page.addInitScript(() => {
      const { instantiateStreaming } = WebAssembly;
      WebAssembly.instantiateStreaming = (...values) => {
        window.hadScreen ??= document.getElementById("loading").checkVisibility();
        return instantiateStreaming(...values);
      };
    });
    await page.reload();
    await page.locator("#board").waitFor();
    expect(await page.evaluate(() => window.hadScreen)).toBe(false);
  });
});

test.describe("what the player does meanwhile", () => {
  test("keys start the game, in their order", async ({ page, player }) => {
    const letCome = await openHeldBack(page);
    await player.press("Shift", "w", "left");
    await letCome();
    await player.sees({ status: "running", tick: 1, heading: "up" });
    expect(await player.headings(1)).toEqual(["left"]);
  });

  test("a key starts a link's game too", async ({ page, player }) => {
    const letCome = await openHeldBack(page, playLink({ mode: "arcade" }));
    await player.press("down");
    await letCome();
    await player.sees({ status: "running", heading: "down" });
  });

  test("a key doesn't take up a saved run unseen", async ({ page, player }) => {
    await player.play(BUFFET);
    await player.press("right", "p");
    const letCome = await openHeldBack(page);
    await player.press("up");
    await letCome();
    await player.sees({ status: "paused", tick: 1, score: 1 });
  });

  test("a key is forgotten once the player has gone to another window", async ({ page, player }) => {
    const letCome = await openHeldBack(page);
    await player.press("up");
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await letCome();
    await player.sees({ status: "ready" });
  });

  test.describe(() => {
    test.use(PHONE);

    test("a swipe starts the game, and a drag that has not ended goes on", async ({ page, player }) => {
      const [letCome, fingers] = [await openHeldBack(page), await fingersOn(page)];
      await fingers.land({ x: 200, y: 400 });
      await fingers.slide(0, 60);
      await letCome();
      await player.sees({ status: "running", heading: "down", size: "13x19" });
      await fingers.slide(60, 0);
      expect(await player.headings(1)).toEqual(["right"]);
    });
  });
});
