import jsQR from "jsqr";
import { pixelsOf } from "./pixels.js";

/** Reads the QR code on the page from a screenshot, with a decoder that is not ours. */
export async function scan(player) {
  const { width, height, pixels } = await pixelsOf(player.page.getByRole("img", { name: "QR code" }));
  return jsQR(new Uint8ClampedArray(pixels), width, height)?.data;
}
