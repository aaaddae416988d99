// Setting up a match, its rounds and its ending.
import { fingersOn } from "./support/fingers.js";
import { plugIn } from "./support/gamepads.js";
import { PHONE, expect, test } from "./support/player.js";
import { startRound, title } from "./support/runs.js";

/** Player one's first step wins the round. */
const WALKOVER = { players: 2, brawl: "on", goal: 1, feed: "0,7", map: ["........", ">A*.....", "........", ".....B<.", ...Array(4).fill("........")] };

const seats = (player) => player.dialog.getByRole("list", { name: "Seats" }).getByRole("listitem");
const choose = (player, group, option) => player.dialog.getByRole("group", { name: group, exact: true }).getByRole("button", { name: option, exact: true }).click();

async function winRound(player) {
  await startRound(player);
  await player.tick();
  await player.wait(500);
}

test("one screen seats players and bots, and starts their match with its twist", async ({ page, player }) => {
  await player.open();
  await player.menu("Together");
  await expect(seats(player)).toHaveText([/Player one.*W A S D/, /Player two/]);
  await choose(player, "Players", "3");
  await choose(player, "Bots", "1");
  await choose(player, "Strength", "Hard");
  await player.dialog.getByRole("combobox", { name: "Twist" }).selectOption({ label: "Locks" });
  await expect(seats(player)).toHaveText([/Player one/, /Player two/, /Player three.*I J K L/, /Coral.*Bot/]);

  await player.click("Start the match");
  await expect(page).toHaveURL(/goal=15.*players=3&rivals=1&strength=hard&locks=on&brawl=on&rounds=3/);
  await expect(title(player)).toHaveText("Three players");
  await player.sees({ status: "ready", snakes: [{}, {}, {}, {}], locks: expect.stringContaining(",") });
  await expect(page.locator(".progress")).toHaveText("First to 15");
});

test("each of four players has keys, and a gamepad takes the seat of its place", async ({ player }) => {
  await player.play({ players: 4, board: "30x30", feed: "0,0" });
  const pads = [];
  for (const index of [0, 1, 2, 3]) pads.push(await plugIn(player, index));
  await startRound(player);
  await player.press("w", "down", "i", "g");
  await player.tick();
  await player.sees({ snakes: ["up", "down", "up", "down"].map((heading) => ({ heading })) });
  await pads[2].press("left");
  await pads[3].press("right");
  await player.tick();
  await player.sees({ snakes: ["up", "down", "left", "right"].map((heading) => ({ heading })) });
});

test("a match ends when a snake has its rounds, through a reload too, and a rematch starts from nothing", async ({ player }) => {
  await player.play({ ...WALKOVER, rounds: 2 });
  await winRound(player);
  await expect(player.result).toContainText("Player one wins");
  await player.click("Next round");
  await player.reload();
  await winRound(player);
  await expect(player.result).toContainText("Player one takes the match");
  await expect(player.result).toContainText("2 : 0 Rounds");

  await player.click("Rematch");
  await winRound(player);
  await expect(player.result).toContainText("1 : 0 Rounds");
  await player.click("Set up");
  await expect(seats(player)).toHaveCount(2);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two players have a half each, which is drawn, and swipe at once", async ({ page, player }) => {
    await player.open();
    await player.menu("Together");
    await expect(seats(player)).toHaveText([/Left half/, /Right half/]);
    await player.click("Start the match");
    await expect(page.locator(".halves > *")).toHaveCount(2);
    await startRound(player);
    const fingers = await fingersOn(page);
    await fingers.land({ x: 90, y: 500 }, 0);
    await fingers.land({ x: 300, y: 500 }, 1);
    await fingers.slide(0, -60, 0);
    await fingers.slide(0, 60, 1);
    await fingers.lift();
    await player.tick();
    await player.sees({ snakes: [{ heading: "up" }, { heading: "down" }] });
  });
});
