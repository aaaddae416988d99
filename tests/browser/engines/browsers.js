// How each of the system's other browsers is started, and tested.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { findProgram } from "../support/programs.js";
import { serve } from "../support/server.js";
import { launch } from "./webdriver.js";

export function firefox(onEnd) {
  const binary = findProgram(["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"]);
  const capabilities = { "moz:firefoxOptions": { binary, args: ["-headless"] } };
  return launch({ driver: findProgram(["geckodriver"]), capabilities }, onEnd);
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
async function webkit(onEnd) {
  const screen = ["-displayfd", "1", "-screen", "0", "1280x800x24"];
  const xvfb = spawn(findProgram(["Xvfb"]), screen, { stdio: ["ignore", "pipe", "ignore"] });
  onEnd(() => xvfb.kill());
  const [display] = await once(xvfb.stdout, "data");
  const env = { DISPLAY: `:${String(display).trim()}`, GDK_BACKEND: "x11" };
  return launch({ driver: findProgram(["WebKitWebDriver"]), capabilities: {}, env }, onEnd);
}

/** Runs each of `passes` in turn, in one visit of each browser. */
export function inEachBrowser(passes) {
  for (const start of [firefox, webkit]) {
    const skip = start === webkit && process.platform !== "linux" && "WebKitGTK's driver is for Linux alone";

    test(start.name, { skip }, async (t) => {
      const site = await serve();
      const undo = [site.stop];
      t.after(async () => {
        for (const step of undo) await Promise.allSettled([step()]);
      });
      const browser = await start((step) => undo.unshift(step));
      for (const [name, pass] of Object.entries(passes)) await t.test(name, () => pass(browser, site.url));
    });
  }
}
