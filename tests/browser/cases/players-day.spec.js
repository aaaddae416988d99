// The day is the player's own, and any date that has begun somewhere opens.
import { expect, test } from "../support/player.js";
import { crash } from "../support/runs.js";

test.use({ timezoneId: "America/Los_Angeles", contextOptions: { reducedMotion: "reduce" } });

const setTime = (player, time) => player.page.clock.setSystemTime(new Date(`${time}-08:00`));
const challenge = (player, date) => player.page.getByText(new RegExp(`The challenge of .?${date}`)).first();

test("a morning and the next evening are two days in a row", async ({ player }) => {
  for (const time of ["2027-01-12T10:00", "2027-01-13T18:00"]) {
    await setTime(player, time);
    await player.open("#daily");
    await expect(challenge(player, time.slice(0, 10))).toBeVisible();
    await player.press("Space", "p");
  }
  await player.menu("Daily");
  await expect(player.dialog).toContainText("2 Day streak");
});

test("a date opens once it has begun anywhere", async ({ player }) => {
  await setTime(player, "2027-01-12T03:00");
  await player.open("#daily?date=2027-01-13");
  await expect(challenge(player, "2027-01-13")).toBeVisible();
  await player.open("#daily?date=2027-01-14");
  await expect(player.alert).toContainText("That day has not come yet");
});

test("Play again on a daily that was left open overnight is today's", async ({ player }) => {
  await setTime(player, "2026-12-25T12:00");
  await player.open("#daily");
  await player.press("Space");
  await crash(player);
  await setTime(player, "2026-12-26T08:00");
  await player.click("Play again");
  await expect(challenge(player, "2026-12-26")).toBeVisible();
  await player.press("Space");
  await crash(player);
  await expect(player.result).toContainText("2 Day streak");
});

test("a future date that is typed has not come yet, and the calendar doesn't offer one", async ({ player }) => {
  await player.open("#daily?date=2031-05-05");
  await expect(player.alert).toContainText("That day has not come yet.");
  await player.menu("Daily");
  await expect(player.button("2027-03-11")).toBeDisabled();
  await expect(player.button("Later month")).toBeDisabled();
});
