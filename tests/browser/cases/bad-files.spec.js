// One reader for links, files and pastes. It changes nothing silently, and names the first line at fault and the cause.
import { SMALL, edit, mapOf } from "../support/levels.js";
import { expect, test } from "../support/player.js";

const REFUSED = {
  "a maze on too small a board": ["board: 6x6\nmaze: rooms", /^Line 2: A maze needs a board of 10x10/],
  "a maze with a map": ["maze: rooms\n....\n>A..\n....\n....", /^Line 1: .*can’t have a maze/],
  "a map in another game's glyphs": ["Sokoban\n#####\n#+$.#\n#...#\n#####", /^Line 3: “.?\+.?” means nothing in a map\. .*# wall/],
  "an empty file": ["", /This file is empty/],
};

for (const [name, [text, message]] of Object.entries(REFUSED)) {
  test(`${name} is refused with its cause, and changes nothing`, async ({ player }) => {
    await edit(player);
    await player.drop(text);
    await expect(player.alert).toHaveText(message);
    expect(await mapOf(player)).toEqual(SMALL);
  });
}

test("a level with one portal end opens to be mended, and its line is named", async ({ player }) => {
  const rows = SMALL.with(2, "...1..");
  await player.open("#edit");
  await player.drop(rows.join("\n"));
  await expect(player.alert).toContainText("Line 3: Portal 1 needs exactly two ends");
  expect(await mapOf(player)).toEqual(rows);
});

test("the editor says that it has drawn one of the random mazes", async ({ player }) => {
  await player.open("#edit");
  await player.drop("maze: random");
  await expect(player.alert).toContainText("one of the random mazes is drawn");
  expect((await mapOf(player)).join()).toContain("#");
});

test.describe("a picture", () => {
  test.beforeEach(async ({ player }) => {
    await player.open();
    await player.menu("Settings");
  });

  test("is taken when a JPEG is dropped on its button", async ({ page, player }) => {
    const dataTransfer = await page.evaluateHandle(() => {
      const url = document.createElement("canvas").toDataURL("image/jpeg");
      const bytes = Uint8Array.from(atob(url.split(",")[1]), (char) => char.charCodeAt(0));
      const transfer = new DataTransfer();
      transfer.items.add(new File([bytes], "me.jpg", { type: "image/jpeg" }));
      return transfer;
    });
    await player.dialog.getByText("Picture for the head").dispatchEvent("drop", { dataTransfer });
    await expect(player.board.locator("image")).toHaveCount(1);
    await expect(player.alert).toHaveCount(0);
  });

  test("may be an SVG", async ({ player }) => {
    const buffer = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>');
    await player.upload("Picture for the head", { name: "me.svg", mimeType: "image/svg+xml", buffer });
    await expect(player.board.locator("image")).toHaveCount(1);
  });
});
