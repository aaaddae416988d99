// No dropped key, and no death by a fast double turn.
import { LAWN, TICK, expect, test } from "./support/player.js";

test.beforeEach(async ({ player }) => {
  await player.play(LAWN);
  await player.press("right");
});

for (const turns of [["up", "left"], ["down", "right"], ["down", "left", "up"]]) {
  test(`${turns.join(", ")} within one tick all happen, in order`, async ({ player }) => {
    await player.press(...turns);
    expect(await player.headings(turns.length)).toEqual(turns);
    await player.sees({ alive: true, tick: 1 + turns.length });
  });
}

test("a key that is held down doesn't hold up or undo a tap", async ({ page, player }) => {
  const repeatRight = () => page.keyboard.down("ArrowRight");
  for (let repeat = 0; repeat < 5; repeat++) await repeatRight();
  await player.press("up");
  await repeatRight();
  expect(await player.headings(2)).toEqual(["up", "up"]);
});

test("a held Space pauses once", async ({ page, player }) => {
  await page.keyboard.down("Space");
  await page.keyboard.down("Space");
  await player.sees({ status: "paused" });
});

test("a key just before a tick counts on that tick, and doesn't delay it", async ({ player }) => {
  await player.wait(TICK - 1);
  await player.press("up");
  await player.wait(1);
  await player.sees({ tick: 2, head: "5,6" });
});

test("Shift, a letter and shortcuts make no turn, and are left to the browser", async ({ page, player }) => {
  await page.evaluate(() => {
    window.swallowed = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.swallowed.push(event.code));
  });
  await player.press("Shift", "x", "Control+s", "Meta+s", "Alt+ArrowUp", "Control+p", "Meta+r");
  await player.tick();
  await player.sees({ status: "running", head: "6,7" });
  expect(await page.evaluate(() => window.swallowed)).toEqual([]);
});

test("arrows inside a menu never reach the snake", async ({ player }) => {
  await player.menu("Records");
  await player.press("up", "s", "r");
  await player.tick(3);
  await player.sees({ status: "paused", tick: 1 });
  await player.click("Close");
  await player.press("p");
  expect(await player.headings(1)).toEqual(["right"]);
});

/** Playwright's keyboard has only the US layout. */
async function typeOnLayout(page, code, key) {
  const devtools = await page.context().newCDPSession(page);
  for (const type of ["rawKeyDown", "keyUp"]) await devtools.send("Input.dispatchKeyEvent", { type, code, key });
}

const TYPED_BY_WASD = {
  "AZERTY": ["z", "q", "s", "d"],
  "Dvorak": [",", "a", "o", "e"],
  "Cyrillic": ["ц", "ф", "ы", "в"],
  "Caps Lock": ["W", "A", "S", "D"],
  "an input method": ["Process", "Process", "Process", "Process"],
};
for (const [layout, typed] of Object.entries(TYPED_BY_WASD)) {
  test(`the keys in the WASD positions steer with ${layout}`, async ({ page, player }) => {
    const headings = [];
    for (const [index, letter] of [..."WASD"].entries()) {
      await typeOnLayout(page, `Key${letter}`, typed[index]);
      headings.push(...(await player.headings(1)));
    }
    expect(headings).toEqual(["up", "left", "down", "right"]);
  });
}

test("Dvorak's P, which is in R's place, pauses and doesn't end the run", async ({ page, player }) => {
  await typeOnLayout(page, "KeyR", "p");
  await player.sees({ status: "paused", tick: 1 });
});
