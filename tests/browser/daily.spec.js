import { NOON, expect, test } from "./support/player.js";
import { sharedText } from "./support/runs.js";

const DAY = 24 * 60 * 60 * 1000;

test.use({ timezoneId: "UTC", contextOptions: { reducedMotion: "reduce" } });

const BEFORE_MEDALS = new Date("2027-01-10T12:00:00Z");

/** Before the days had medals, one step is enough for one to count. */
async function takePart(player) {
  await player.press("Space");
  await player.wait(300);
  await player.press("p");
  await player.sees({ status: "paused" });
}

test("today's challenge is the same for everyone, and the same when it has become a past day", async ({ page, player, friend }) => {
  await player.open("#daily");
  await expect(page.getByText("Daily 100: Night shift")).toBeVisible();
  const challenge = await player.state();

  await friend.page.clock.pauseAt(NOON.getTime() + 3 * DAY);
  await friend.open("#daily");
  expect((await friend.state()).seed).not.toBe(challenge.seed);
  await friend.menu("Daily", "2027-03-10");
  await friend.sees(challenge);
});

for (const [timezoneId, date] of [["Pacific/Kiritimati", "2027-03-11"], ["America/Los_Angeles", "2027-03-10"]]) {
  test.describe(`at noon UTC in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test("today is the player's own day", async ({ page, player }) => {
      await player.open("#daily");
      await expect(page.getByText(`Daily ${(Date.parse(date) - Date.UTC(2026, 10, 30)) / 86_400_000}: `)).toBeVisible();
    });
  });
}

test("the streak counts days in a row, and a missed day can't be made up", async ({ page, player }) => {
  const expectStreak = async (days) => {
    await player.menu("Daily");
    await expect(player.dialog).toContainText(`${days} Day streak`);
  };
  for (const [day, streak] of [[0, 1], [1, 2], [3, 1]]) {
    await page.clock.setSystemTime(BEFORE_MEDALS.getTime() + day * DAY);
    await player.open("#daily");
    await takePart(player);
    await expectStreak(streak);
  }
  await player.click("2027-01-12");
  await takePart(player);
  await expectStreak(1);
});

test("the result pastes into a chat as a few lines and a link to race", async ({ page, player }) => {
  // On this day, straight on ends in a crash.
  await page.clock.setSystemTime(new Date("2026-12-25T12:00:00Z"));
  await player.open("#daily");
  await player.press("Space");
  await player.wait(5000);
  await player.sees({ status: "over" });
  await player.share();
  const message = /^Snake daily 2026-12-25 · Downhill\n⚪⚪⚪ \d+ in \d:\d\d\n🐍.+\nFirst try\nStreak 1\. Race me:\nhttp\S+#daily\?date=2026-12-25&tries=1&first=\d+&run=[\w-]+$/;
  await expect(player.dialog.getByRole("textbox", { name: "Link" })).toHaveValue(message);
});

test.describe("a day with medals", () => {
  const medals = (scope) => scope.getByRole("list", { name: "Medals" }).getByRole("listitem");

  /** Lets the snake run on until the game ends. */
  async function runOut(player) {
    while (!(await player.result.isVisible())) await player.wait(3000);
  }

  /** The heading of each step by which the autopilot gets to a score. That is practice, and wins nothing. */
  async function learnTheWay(player, score) {
    const headings = [];
    await player.menu("Autopilot");
    for (let now = await player.state(); now.score < score; ) {
      await player.wait(80);
      now = await player.state();
      if (now.tick > headings.length) headings.push(now.heading);
    }
    await player.press("r");
    return headings;
  }

  async function follow(player, headings) {
    for (const [steps, heading] of headings.entries()) {
      await player.press(heading);
      while ((await player.state()).tick === steps) await player.wait(80);
    }
  }

  test("shows its targets, needs bronze for the streak, and marks it on the result, in a paste and in the calendar", async ({ page, player }) => {
    test.slow();
    await page.clock.setSystemTime(new Date("2027-02-01T12:00:00Z"));
    await player.open();
    await player.menu("Daily");
    await expect(medals(player.dialog)).toHaveText([/Bronze at \d+$/, /Silver at \d+$/, /Gold at \d+$/]);
    await player.click("Today’s run");
    const bronze = parseInt(await medals(page).first().textContent());
    await player.press("Space");
    await runOut(player);
    await expect(player.result).toContainText(/No medal this time.*0 Day streak.*Next goal: Bronze at \d+/);

    await player.click("Play again");
    const way = await learnTheWay(player, bronze);
    await expect(medals(page).first()).not.toContainText("won");
    await follow(player, way);
    await expect(medals(page).first()).toContainText("won");
    await runOut(player);
    await expect(player.result).toContainText(/Bronze medal.*0 First of 2 tries/);
    expect(await sharedText(player)).toMatch(/^Snake daily 2027-02-01 · Lock and key\n🥉⚪⚪ \d+ in \d:\d\d\n🐍[▁-█]+[💥🏁]\n.*(try|tries).*\nStreak 1\. Race me:\nhttp\S+#daily/u);

    await player.reload();
    await player.menu("Daily");
    await expect(player.dialog.getByRole("button", { name: /^2027-02-01 · \d+ · Bronze$/ }).locator(".medal-bronze")).toBeVisible();
  });
});
