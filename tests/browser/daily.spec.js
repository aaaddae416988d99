import { NOON, expect, test } from "./support/player.js";

const DAY = 24 * 60 * 60 * 1000;

test.use({ timezoneId: "UTC", contextOptions: { reducedMotion: "reduce" } });

/** One step is enough for a day to count. */
async function takePart(player) {
  await player.press("Space");
  await player.wait(300);
  await player.press("p");
  await player.sees({ status: "paused" });
}

test("today's challenge is the same for everyone, and the same when it has become a past day", async ({ page, player, friend }) => {
  await player.open("#daily");
  await expect(page.getByText("The challenge of 2027-03-10")).toBeVisible();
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
      await expect(page.getByText(`The challenge of ${date}`)).toBeVisible();
    });
  });
}

test("the streak counts days in a row, and a missed day can't be made up", async ({ page, player }) => {
  const expectStreak = async (days) => {
    await player.menu("Daily");
    await expect(player.dialog).toContainText(`${days} Day streak`);
  };
  for (const [day, streak] of [[0, 1], [1, 2], [3, 1]]) {
    await page.clock.setSystemTime(NOON.getTime() + day * DAY);
    await player.open("#daily");
    await takePart(player);
    await expectStreak(streak);
  }
  await player.click("2027-03-12");
  await takePart(player);
  await expectStreak(1);
});

test("the result pastes into a chat as one line and a link to race", async ({ page, player }) => {
  // On this day, straight on ends in a crash.
  await page.clock.setSystemTime(new Date("2026-12-25T12:00:00Z"));
  await player.open("#daily");
  await player.press("Space");
  await player.wait(5000);
  await player.sees({ status: "over" });
  await player.click("Share");
  const message = /^Snake daily 2026-12-25: \d+ in \d:\d\d\. Streak 1\. Race me:\nhttp\S+#race\?run=[\w-]+$/;
  await expect(player.dialog.getByRole("textbox", { name: "Link" })).toHaveValue(message);
});
