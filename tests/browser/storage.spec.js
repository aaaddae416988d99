// Storage that is blocked, full, damaged, newer or shared with another tab.
import { BUFFET, expect, test } from "./support/player.js";

/** Takes up all the room that is left, as another site on the same origin might. */
function fillStorage() {
  for (let size = 1 << 22; size >= 1; size >>= 1) {
    try {
      localStorage.setItem(`${size}`, "x".repeat(size));
    } catch {
      // Too much: try half.
    }
  }
}

const store = (page, key, value) => page.evaluate(([key, value]) => localStorage.setItem(key, value), [key, value]);

async function expectPlayWithOneNotice(player) {
  await player.scoreAndCrash(2);
  await expect(player.notice("nothing new is saved")).toHaveCount(1);
  await expect(player.alert).toHaveCount(0);
  await player.click("Dismiss");
  await player.press("r");
  await player.scoreAndCrash(1);
  await player.sees({ best: 2 });
  await expect(player.notice("saved")).toHaveCount(0);
}

test("with storage blocked, the game plays as usual with one quiet notice", async ({ page, player }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await player.play(BUFFET);
  await expectPlayWithOneNotice(player);
});

test("with storage full, the game plays as usual, and its scores can still be exported", async ({ page, player, friend }) => {
  await player.play(BUFFET);
  await page.evaluate(fillStorage);
  await expectPlayWithOneNotice(player);
  await player.menu("Records");
  await friend.play(BUFFET);
  await friend.drop(await player.download("Export"));
  await friend.sees({ best: 2 });
});

test("when space runs short, old replays go before any score, and the player is told", async ({ page, player }) => {
  await player.play(BUFFET);
  for (const score of [1, 2, 3, 4]) {
    await player.scoreAndCrash(score);
    await player.press("r");
    await player.wait(1000);
  }
  await page.evaluate(fillStorage);
  await player.scoreAndCrash(5);
  await expect(player.notice("old replays were removed")).toBeVisible();

  await player.reload();
  await player.menu("Records");
  await expect(player.dialog.getByRole("listitem")).toHaveText([/^5 /, /^4 /, /^3 /, /^2 /, /^1 /]);
  await expect(player.button("Watch").first()).toBeEnabled();
  await expect(player.button("Watch").last()).toBeDisabled();
});

test("every kind of damaged data is set aside, never overwritten", async ({ page, player }) => {
  await player.play(BUFFET);
  await player.press("right", "p");
  const damaged = Object.entries(await player.storage()).map(([key, text]) => [key, text.slice(0, -12)]);
  for (const [key, text] of damaged) await store(page, key, text);

  await player.reload();
  await expect(player.notice("set aside")).toBeVisible();
  await player.scoreAndCrash(2);
  expect(damaged.length).toBeGreaterThan(2);
  expect(Object.values(await player.storage())).toEqual(expect.arrayContaining(damaged.map(([, text]) => text)));
  await player.reload();
  await player.sees({ best: 2 });
});

test("every key is prefixed, and every value versioned", async ({ player }) => {
  await player.play(BUFFET);
  await player.press("right");
  const stored = Object.entries(await player.storage());
  expect(stored.length).toBeGreaterThan(2);
  for (const [key, text] of stored) expect(`${key} ${text}`).toMatch(/^snake:\S+ snake \w+ \d+\n/);
});

test("two tabs merge their records", async ({ player, newTab }) => {
  const other = await newTab();
  await player.play(BUFFET);
  await other.play(BUFFET);
  await player.scoreAndCrash(3);
  await other.sees({ best: 3 });
  await other.scoreAndCrash(1);
  await player.menu("Records");
  await expect(player.dialog.getByRole("listitem")).toHaveText([/^3 /, /^1 /]);
  await expect(player.dialog).toContainText("2 Games");
});

test("another site's writes on the same origin are none of the game's business", async ({ page, player, newTab }) => {
  const other = await newTab();
  await player.open();
  await other.open();
  const reads = await page.evaluateHandle(() => {
    const [keys, getItem] = [[], Storage.prototype.getItem];
    Storage.prototype.getItem = function (key) {
      keys.push(key);
      return getItem.call(this, key);
    };
    addEventListener("storage", () => keys.push("the event"));
    return keys;
  });
  await store(other.page, "shopping list", "apples");
  await expect.poll(() => reads.jsonValue()).toEqual(["the event"]);
});
