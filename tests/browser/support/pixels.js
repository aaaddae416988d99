// Reads what is really on the screen. The page decodes the screenshot, so no image library is needed.

/** Four bytes for each. */
export async function pixelsOf(element) {
  const png = await element.screenshot({ animations: "disabled" });
  const { width, height, base64 } = await element.page().evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const text = Array.from(canvas.getImageData(0, 0, width, height).data, (byte) => String.fromCharCode(byte));
    return { width, height, base64: btoa(text.join("")) };
  }, png.toString("base64"));
  return { width, height, pixels: Buffer.from(base64, "base64") };
}

/** Photographs the board, and gives its `[red, green, blue]` at any place. A cell's centre is whole. */
export async function photograph(player) {
  const { width, height, pixels } = await pixelsOf(player.board);
  const [columns, rows] = (await player.state()).size.split("x");
  return (x, y) => {
    const start = 4 * (Math.floor(((y + 0.5) * height) / rows) * width + Math.floor(((x + 0.5) * width) / columns));
    return [...pixels.subarray(start, start + 3)];
  };
}

/** WCAG's contrast ratio, which goes by lightness alone and so holds in greyscale. */
export function contrast(one, other) {
  const linear = (channel) => (channel <= 10 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4);
  const luminance = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  const [dark, light] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}
