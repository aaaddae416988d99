import { photograph } from "./support/pixels.js";
import { expect, test, textFile } from "./support/player.js";

test.use({ viewport: { width: 480, height: 640 } });

/** As a phone held upright saves one: 4000x3000 on its side, and an EXIF tag to turn it. Red is up. */
async function phonePhoto(page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
    const pen = canvas.getContext("2d");
    for (const [left, colour] of [[0, "red"], [2000, "blue"]]) {
      pen.fillStyle = colour;
      pen.fillRect(left, 0, 2000, 3000);
    }
    return canvas.toDataURL("image/jpeg");
  });
  const jpeg = Buffer.from(url.split(",")[1], "base64");
  const [segment, tiffHeader, turnClockwise] = ["ffe10022457869660000", "4d4d002a000000080001", "011200030000000100060000"];
  const exif = Buffer.from(`${segment}${tiffHeader}${turnClockwise}00000000`, "hex");
  return { name: "photo.jpg", mimeType: "image/jpeg", buffer: Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]) };
}

const hue = ([red, green, blue]) => (green > 40 ? "other" : red > 200 ? "red" : blue > 200 ? "blue" : "other");

test.beforeEach(async ({ player }) => {
  await player.play({ map: ["....", ">A.*", "....", "...."] });
  await player.menu("Settings");
});

for (const [subject, x] of [["head", 1], ["food", 3]]) {
  test(`a 12-megapixel photo becomes the ${subject}: upright, small, kept and removable`, async ({ page, player, site }) => {
    const label = `Picture for the ${subject}`;
    const remove = player.dialog.getByRole("group", { name: label }).getByRole("button", { name: "Remove" });
    const requests = site.log.length;
    await player.upload(label, await phonePhoto(page));
    await expect(remove).toBeEnabled();
    expect(site.log.slice(requests)).toEqual([]);
    expect(JSON.stringify(await player.storage()).length).toBeLessThan(150_000);

    await player.click("Close");
    await player.reload();
    const at = await photograph(player);
    expect([at(x - 0.2, 0.8), at(x + 0.2, 0.8), at(x - 0.2, 1.2), at(x + 0.2, 1.2)].map(hue)).toEqual(["red", "red", "blue", "blue"]);

    await player.menu("Settings");
    await remove.click();
    await expect(player.board.locator("image")).toHaveCount(0);
    expect(JSON.stringify(await player.storage())).not.toContain("data:image");
  });
}

test("a file that is no picture gets a message", async ({ player }) => {
  await player.upload("Picture for the head", { ...textFile("Dear diary"), name: "photo.jpg", mimeType: "image/jpeg" });
  await expect(player.alert).toContainText("not a picture");
  await expect(player.board.locator("image")).toHaveCount(0);
});
