import { BUFFET, expect, test } from "./support/player.js";

/** Notes down what the page asks of the speaker and the vibration motor. */
function eavesdrop() {
  window.heard = { notes: 0, loudest: 0, longest: 0, buzzes: 0 };
  const after = (type, method, note) => {
    const real = type.prototype[method];
    type.prototype[method] = function (...values) {
      note.call(this, ...values);
      return real.apply(this, values);
    };
  };
  const { heard } = window;
  after(AudioBufferSourceNode, "start", function () {
    heard.notes++;
    heard.longest = Math.max(heard.longest, this.buffer.duration);
    heard.loudest = Math.max(heard.loudest, Math.max(...this.buffer.getChannelData(0)) * this.amplifier.gain.value);
  });
  after(AudioBufferSourceNode, "connect", function (amplifier) {
    this.amplifier = amplifier;
  });
  after(Navigator, "vibrate", () => heard.buzzes++);
}

const heard = (page) => page.evaluate(() => window.heard);

test.beforeEach(async ({ page, player }) => {
  await page.addInitScript(eavesdrop);
  await player.play(BUFFET);
});

test("the first food makes one short, gentle sound, and the crash another", async ({ page, player }) => {
  expect((await heard(page)).notes).toBe(0);
  await player.press("right", "up");
  const { notes, loudest, longest, buzzes } = await heard(page);
  expect([notes, buzzes]).toEqual([1, 0]);
  expect(loudest).toBeGreaterThan(0);
  expect(loudest).toBeLessThan(0.2);
  expect(longest).toBeLessThan(0.5);
  await player.press("up");
  expect((await heard(page)).notes).toBeGreaterThan(1);
});

test("mute is one press away, and is remembered", async ({ page, player }) => {
  await player.click("Mute");
  await player.reload();
  await player.press("right");
  await player.sees({ score: 1 });
  expect((await heard(page)).notes).toBe(0);
  await player.click("Unmute");
  await player.press("right");
  expect((await heard(page)).notes).toBeGreaterThan(0);
});

test("a lower volume is quieter, and is remembered", async ({ page, player }) => {
  await player.press("right");
  const usual = (await heard(page)).loudest;
  await player.menu("Settings");
  await player.dialog.getByRole("slider", { name: "Volume" }).fill("20");
  await player.click("Close");
  await player.reload();
  await player.press("right");
  const { loudest } = await heard(page);
  expect(loudest).toBeGreaterThan(0);
  expect(loudest).toBeLessThan(usual / 2);
});

test("vibration, once it is turned on, marks a food", async ({ page, player }) => {
  await player.set("Vibration");
  await player.press("right");
  expect((await heard(page)).buzzes).toBe(1);
});

test("a browser without Web Audio plays on in silence", async ({ page, player }) => {
  await page.addInitScript(() => delete window.AudioContext);
  await player.reload();
  await player.scoreAndCrash(2);
  expect((await heard(page)).notes).toBe(0);
});

test("a world's tune plays with its game, stops with a pause, and has a switch of its own", async ({ page, player }) => {
  const bars = async () => {
    const before = (await heard(page)).notes;
    await player.wait(800);
    return (await heard(page)).notes - before;
  };
  // The tune goes by the speaker's clock, which the test can't stop, so this moves that on too.
  await page.addInitScript(() => Object.defineProperty(BaseAudioContext.prototype, "currentTime", { get: () => performance.now() / 250 }));
  await player.open("#journey?level=porch");
  expect(await bars()).toBe(0);
  await player.press("Space");
  await expect.poll(bars).toBeGreaterThan(0);
  await player.press("p");
  expect(await bars()).toBe(0);

  await player.menu("Settings");
  await player.dialog.getByRole("switch", { name: "Music" }).uncheck();
  await player.click("Close");
  await player.press("Space");
  expect(await bars()).toBe(0);
  await player.play(BUFFET);
  await player.reload();
  await player.press("right");
  expect((await heard(page)).notes, "effects go on").toBe(1);
});
