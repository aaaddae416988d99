// The day is the player's own, and any date that has begun somewhere opens.
import { expect, test } from "../support/player.js";

test.use({ timezoneId: "America/Los_Angeles", contextOptions: { reducedMotion: "reduce" } });

test("a future date that is typed has not come yet, and the calendar doesn't offer one", async ({ player }) => {
  await player.open("#daily?date=2031-05-05");
  await expect(player.alert).toContainText("That day has not come yet.");
  await player.menu("Daily");
  await expect(player.button("2027-03-11")).toBeDisabled();
  await expect(player.button("Later month")).toBeDisabled();
});
