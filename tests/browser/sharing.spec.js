import { BUFFET, expect, test, textFile } from "./support/player.js";

const MESSAGE = "Snake, Custom, by steps on 17x15: 2 in 0:00. Watch it, or race it:";

const linkField = (player) => player.dialog.getByRole("textbox", { name: "Link" });

/** Gives the page a share sheet, which the player either uses or closes. */
function offerSheet(page, { isClosed }) {
  return page.evaluateHandle((isClosed) => {
    const shared = [];
    navigator.share = async ({ url }) => {
      shared.push(url);
      if (isClosed) throw new DOMException("Share canceled", "AbortError");
    };
    return shared;
  }, isClosed);
}

test.describe("a finished run", () => {
  test.beforeEach(async ({ player }) => {
    await player.play(BUFFET);
    await player.scoreAndCrash(2);
  });

  for (const isClosed of [false, true]) {
    test(`goes to the system's sheet, and no dialog follows once that is ${isClosed ? "closed" : "used"}`, async ({ page, player }) => {
      const shared = await offerSheet(page, { isClosed });
      await player.share();
      await expect.poll(() => shared.jsonValue()).toEqual([await player.runLink()]);
      await expect(player.dialog).toBeHidden();
      await expect(player.notice("Nothing was shared")).toHaveCount(isClosed ? 1 : 0);
    });
  }

  test("goes to the clipboard where there is no sheet", async ({ context, page, player }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate(() => delete Navigator.prototype.share);
    await player.share();
    await expect(player.notice("Copied")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${MESSAGE}\n${await player.runLink()}`);
  });

  test("is in a selectable field where there is neither", async ({ page, player }) => {
    await page.evaluate(() => delete Navigator.prototype.share && delete Navigator.prototype.clipboard);
    await player.share();
    await expect(player.notice("Select the link")).toBeVisible();
    await linkField(player).focus();
    expect(await page.evaluate(() => getSelection().toString())).toBe(`${MESSAGE}\n${await player.runLink()}`);
  });
});

test("a run too long for a link is saved as a file, which opens in another browser", async ({ player, friend }) => {
  // Thousands of scattered cells can't be packed small, which makes a long link of a short run.
  let state = 1;
  const scattered = () => (state = (state * 48_271) % 2_147_483_647) % 100;
  const cells = Array.from({ length: 7999 }, () => `${scattered()},${scattered()}`);
  await player.play({ ...BUFFET, board: "100x100", feed: ["5,1", ...cells].join(" ") });
  await player.scoreAndCrash(1);
  await player.share();
  await expect(player.dialog).toContainText("too long for a link");
  const file = await player.download("Save as a file");

  await friend.open();
  await friend.openModes();
  await friend.upload("Open a file", textFile(file));
  await friend.sees({ status: "running", size: "100x100" });
  await friend.press("End");
  await friend.sees({ status: "over", score: 1, tick: 3 });

  await friend.drop(file.slice(0, -100));
  await expect(friend.alert).toContainText("cut short or altered");
});
