import { crc32 } from "node:zlib";
import { FROZEN_RUNS } from "./support/frozen.js";
import { BUFFET, expect, playLink, test } from "./support/player.js";
import { follow } from "./support/screens.js";

const run = FROZEN_RUNS.classic.link;
const withChecksum = (code) => code + crc32(code).toString(16).padStart(8, "0");

const BAD_LINKS = {
  "an unknown place": ["#nowhere", /leads to nothing/],
  "an unknown key": ["#play?colour=red", /no setting called “colour”/],
  "a repeated key": ["#play?tick=100&tick=200", /“tick” is set twice/],
  "a value out of range": ["#play?board=3x3", /“board” can’t be “3x3”/],
  "a broken escape": ["#play?tick=%E0%A4%A", /“tick” can’t be/],
  "a ragged map": ["#play?map=>A../.../..../....", /Row 2 of the map is 3 wide, but row 1 is 4/],
  "a lone portal": ["#play?map=>A../.1../..../....", /Portal 1 needs exactly two ends/],
  "rules that can't combine": ["#play?players=2&tick=step", /Two players need a clock/],
  "more than 64 KiB": [`#play?name=${"x".repeat(70_000)}`, /64 KiB/],
  "no run": ["#watch", /cut short or altered/],
  "a run that was cut": [run.slice(0, -5), /cut short or altered/],
  "a race that was altered": [run.replace("watch", "race").replace("run=1A", "run=1B"), /cut short or altered/],
  "a run from a newer version": [`#watch?run=${withChecksum("2AAAA")}`, /newer version/],
  "a date that doesn't exist": ["#daily?date=2027-02-30", /date is not one/],
  "a day still to come": ["#daily?date=2027-03-12", /has not come yet/],
};
test("a link with any fault says so, and leaves a playable game", async ({ player }) => {
  for (const [fault, [link, cause]] of Object.entries(BAD_LINKS)) {
    await (fault === "an unknown place" ? player.open(link) : follow(player, link));
    await expect(player.alert, fault).toContainText(cause);
    await player.press("r", "up");
    await player.sees({ status: "running", tick: 1 });
  }
});

test("a bad link followed mid-run keeps the run", async ({ page, player }) => {
  await player.play(BUFFET);
  await player.press("right", "right");
  await page.goto("./#play?tick=0");
  await expect(player.alert).toBeVisible();
  await player.sees({ status: "paused", tick: 2, score: 2 });
  await player.click("Dismiss");
  await expect(player.alert).toHaveCount(0);
});

test("a name is shown as plain text", async ({ player }) => {
  await player.play({ name: "<b>Tight</b> & 窄" });
  await expect(player.button("<b>Tight</b> & 窄")).toBeVisible();
});

test("Back and Forward move between games", async ({ page, player }) => {
  await player.play({ mode: "dots" });
  await page.goto(`./${playLink({ mode: "rush" })}`);
  await player.sees({ size: "20x30" });
  await page.goBack();
  await player.sees({ size: "50x50" });
  await page.goForward();
  await player.sees({ size: "20x30" });
});

test("Back from watching a run returns to its result", async ({ page, player }) => {
  await player.play(BUFFET);
  await player.scoreAndCrash(3);
  await player.watch();
  await expect(player.button("Race this run")).toBeVisible();
  await page.goBack();
  await player.sees({ status: "over", score: 3 });
  await expect(player.result).toContainText("A new best");
  await player.showMore();
  await expect(player.button("Share")).toBeVisible();
  await player.click("Rewind");
  await player.sees({ status: "paused" });
});
