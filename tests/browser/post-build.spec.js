// scripts/post-build on copies of the release build. No browser takes part.
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@playwright/test";
import { copyBuild, editPage, postBuild, programFile, programFolder } from "./support/builds.js";
import { DIST } from "./support/server.js";

const copy = (name = "build") => copyBuild(test.info().outputPath(name));
const read = (build, file) => readFileSync(path.join(build, file), "utf8");
const lacking = (file) => (build) => rmSync(programFile(build, file));

const REFUSALS = {
  "index.html names ./program-.*/snake_bg.wasm, which is not there": lacking("snake_bg.wasm"),
  "later.js names ./split_later.wasm, which is not there": lacking("split_later.wasm"),
  "worker.js names solver.js, which is not there": lacking("solver.js"),
  "/worker.js, which is not there": lacking("worker.js"),
  "manifest.webmanifest names icons/512.png, which is not there": (build) => rmSync(path.join(build, "icons/512.png")),
  "index.html names ./snake-0123.js, which is not there": (build) =>
    editPage(build, (html) => html.replace("</body>", "<script type=module>import './snake-0123.js'</script></body>")),
  "it has split points, but was not split": (build) =>
    appendFileSync(programFile(build, "snake.js"), 'import "__wasm_split_placeholder__";'),
  "there must be one program folder, but there are 2": (build) =>
    cpSync(programFile(build, ""), path.join(build, "program"), { recursive: true }),
  "index.html must have exactly one <meta charset": (build) => editPage(build, (html) => html.replace(/<meta charset.*?>/, "")),
};
for (const [reason, damage] of Object.entries(REFUSALS)) {
  test(`a site is refused with the reason "${reason}"`, () => {
    const build = copy();
    damage(build);
    expect(() => postBuild(build)).toThrow(new RegExp(reason));
  });
}

test("a change to any file of the program gives all of them new addresses", () => {
  const files = readdirSync(programFile(DIST, "")).filter((file) => /\.(js|wasm)$/.test(file));
  const folders = files.map((file) => {
    const build = copy(file);
    appendFileSync(programFile(build, file), " ");
    return programFolder(postBuild(build));
  });
  expect(new Set([programFolder(DIST), ...folders]).size).toBe(files.length + 1);
  expect(readdirSync(DIST).filter((file) => /\.(js|wasm)$/.test(file))).toEqual(["sw.js"]);
});

test("a site that has not been edited stays as it is", () => {
  const build = postBuild(copy());
  for (const file of ["index.html", "sw.js"]) expect(read(build, file)).toBe(read(DIST, file));
});

test("the policy allows the relays that are listed and no other host, and never holds a password", () => {
  const build = copy();
  expect([read(build, "relays.txt"), read(build, "index.html").match(/connect-src[^;]*/)[0]]).toEqual(["", "connect-src 'self'"]);
  appendFileSync(path.join(build, "relays.txt"), "relay\r\nwss://ann:secret@example.org:8884/mqtt\n");
  expect(read(postBuild(build), "index.html")).toContain("connect-src 'self' wss://example.org:8884;");
  appendFileSync(path.join(build, "relays.txt"), "mqtt://example.org\n");
  expect(() => postBuild(build)).toThrow("mqtt://example.org does neither");
});

test("SNAKE_SITE_URL makes the address of the link preview absolute", () => {
  const build = postBuild(copy(), { SNAKE_SITE_URL: "https://example.com/snake/" });
  expect(read(build, "index.html")).toContain('content="https://example.com/snake/icons/preview.png"');
});
