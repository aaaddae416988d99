import { BUFFET, expect, test, times } from "./support/player.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const UP_TO_TOP_SPEED = times(6, "Faster");

async function runUntil(player, status) {
  const statusSoon = async () => {
    await player.wait(160);
    return (await player.state()).status;
  };
  await expect.poll(statusSoon, { intervals: [0], timeout: 60_000 }).toBe(status);
}

/** A look at the menu, which leaves the game paused. */
async function expectPilot(player, isOn) {
  await player.menu();
  await player.showMore();
  await expect(player.dialog.getByRole("button", { name: "Autopilot" })).toHaveAttribute("aria-pressed", `${isOn}`);
  await player.click("Close");
}

test("pilot: on fills the odd-by-odd classic board, at many steps a frame, and sets no record", async ({ player }) => {
  await player.play({ pilot: "on", seed: 1 });
  await player.press("Space");
  await player.click(...UP_TO_TOP_SPEED);
  await player.wait(16);
  expect((await player.state()).tick).toBeGreaterThan(100);
  await runUntil(player, "won");
  await player.sees({ length: 17 * 15, best: 0 });
  await expect(player.result).toContainText("The autopilot won");
  await player.menu("Records");
  await expect(player.dialog).toContainText("0 Games");
});

test("the button hands over mid-run and shows the plan, and any turn takes back over, as practice", async ({ page, player }) => {
  await player.play({ ...BUFFET, tick: 135, feed: "5,1 12,12" });
  await player.press("right");
  // A run that counts is handed over only once the player has agreed.
  await player.menu("Autopilot", "Keep playing");
  await expectPilot(player, false);
  await player.menu("Autopilot", "Hand over");
  await expectPilot(player, true);
  await player.press("Space");
  await player.tick(4);
  await expect(player.board.locator(".plan")).toHaveAttribute("d", /M/);

  const turn = ["left", "right"].includes((await player.state()).heading) ? "down" : "right";
  await player.press(turn);
  expect(await player.headings(1)).toEqual([turn]);
  await expectPilot(player, false);
  await expect(page.getByText("Practice")).toBeVisible();
  await player.sees({ best: 1 });
});

test("Practise the endgame hands over a board that is 80% full, paused", async ({ player }) => {
  await player.open();
  await player.openModes();
  await player.click("Practise the endgame");
  await runUntil(player, "paused");
  await player.sees({ length: (17 * 15 * 80) / 100, alive: true, best: 0 });
  await expectPilot(player, false);

  const { tick } = await player.state();
  await player.press("Space");
  await player.tick(2);
  expect((await player.state()).tick - tick).toBeLessThanOrEqual(2);
  expect((await player.state()).tick - tick).toBeGreaterThan(0);
});
