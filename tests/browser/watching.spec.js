import { FROZEN_RUNS } from "./support/frozen.js";
import { BUFFET, expect, test } from "./support/player.js";

const { link, end } = FROZEN_RUNS.classic;

test("every frozen run ends in the browser as it does natively", async ({ page, player }) => {
  await player.open();
  for (const [name, run] of Object.entries(FROZEN_RUNS)) {
    await test.step(name, async () => {
      await page.goto(`./${run.link}`);
      await player.sees({ status: "running", tick: 0 });
      await player.press("End");
      await player.sees(run.end);
    });
  }
});

test("a link from one browser plays out in another, which saves nothing", async ({ player, friend }) => {
  await player.play(BUFFET);
  await player.scoreAndCrash(3);
  await friend.open(await player.runLink());
  await friend.sees({ status: "running", tick: 0, score: 0 });
  await friend.tick(5);
  await friend.sees({ ...(await player.state()), best: 0 });
  expect(await friend.storage()).toEqual({});
});

test("watching leaves the unfinished run as it was", async ({ page, player }) => {
  await player.play(BUFFET);
  await player.press("right");
  await page.goto(`./${link}`);
  await player.sees({ status: "running", tick: 0 });
  await player.tick(3);
  await player.open();
  await player.sees({ status: "paused", tick: 1, score: 1 });
});

test.describe("the viewer", () => {
  test.beforeEach(({ player }) => player.open(link));

  test("plays, pauses and makes single steps, and no key steers", async ({ player }) => {
    await player.tick(2);
    await player.click("Pause");
    await player.tick(2);
    await player.sees({ status: "paused", tick: 2 });
    await player.click("Step forward", "Step forward", "Step back");
    await player.press("right", "up");
    await player.sees({ status: "paused", tick: 4 });
    await player.press("Space");
    await player.tick();
    await player.sees({ status: "running", tick: 5 });
  });

  test("goes faster and slower", async ({ player }) => {
    await player.click("Faster");
    await player.tick(2);
    await player.sees({ tick: 4 });
    await player.click("Slower", "Slower");
    await player.tick(2);
    await player.sees({ tick: 5 });
  });

  test("seeks by Home, End and the scrubber", async ({ page, player }) => {
    const scrubber = page.getByRole("slider", { name: "Position" });
    await player.press("End");
    await player.sees(end);
    await expect(scrubber).toHaveValue(`${end.tick}`);
    await player.press("Home");
    await player.sees({ tick: 0, score: 0 });
    await scrubber.fill("100");
    await player.sees({ tick: 100 });
    await expect(scrubber).toHaveAttribute("aria-valuetext", `Step 100 of ${end.tick}`);
    await player.press("left");
    await player.sees({ tick: 99 });
  });

  test("leads to a game of the same kind", async ({ player }) => {
    const { seed } = await player.state();
    await player.click("Play your own");
    await player.sees({ status: "ready", size: "17x15", seed: expect.not.stringMatching(`^${seed}$`) });
  });
});

test("a run that takes long to check shows its progress, and the page answers meanwhile", async ({ page, player }) => {
  await player.open();
  // On a machine this slow, each look at the clock finds that a slice of work has used up its time.
  await page.evaluate(() => {
    let now = performance.now();
    performance.now = () => (now += 100);
  });
  await page.goto(`./${FROZEN_RUNS.everything.link}`);
  const progress = page.getByRole("progressbar", { name: "Checking the run" });
  await expect(progress).toHaveAttribute("value", /^[1-9]\d$/);
  await player.click("Mute");
  await expect(player.button("Unmute")).toBeVisible();

  await player.wait(50);
  await expect(progress).toHaveCount(0);
  await player.press("End");
  await player.sees(FROZEN_RUNS.everything.end);
});
