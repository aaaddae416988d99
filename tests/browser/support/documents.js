// Stored documents and run codes, as docs/formats.md lays them out, for data too large to make by playing.
import { crc32 } from "node:zlib";

const checksum = (text) => crc32(text).toString(16).padStart(8, "0");
const escaped = (field) => String(field).replaceAll("\\", "\\\\").replaceAll("\n", "\\n").replaceAll("\t", "\\t");

export function documentOf(kind, rows) {
  const text = `snake ${kind} 1\n${rows.map((row) => `${row.map(escaped).join("\t")}\n`).join("")}`;
  return `${text}end ${checksum(text)}\n`;
}

/** `items` are documents by their keys. */
export const exportOf = (items) => documentOf("export", Object.entries(items).map((item) => ["item", ...item]));

/** The same game, said to last for `steps`. Its turns are made up, so a check that gets to the end refuses it. */
export function withSteps(code, steps) {
  const payload = [...Buffer.from(code.slice(1, -8), "base64url")];
  const [, seedEnd, stepsEnd] = payload.flatMap((byte, index) => (byte < 128 ? [index + 1] : []));
  const leb128 = (number) => (number < 128 ? [number] : [128 + (number % 128), ...leb128(number >> 7)]);
  const bytes = [...payload.slice(0, seedEnd), ...leb128(steps), ...payload.slice(stepsEnd), ...Buffer.alloc(2000)];
  const text = `1${Buffer.from(bytes).toString("base64url")}`;
  return text + checksum(text);
}
