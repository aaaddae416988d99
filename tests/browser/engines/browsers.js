// How each of the system's other browsers is started.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { findProgram } from "../support/programs.js";
import { launch } from "./webdriver.js";

export function firefox(onEnd) {
  const binary = findProgram(["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"]);
  const capabilities = { "moz:firefoxOptions": { binary, args: ["-headless"] } };
  return launch({ driver: findProgram(["geckodriver"]), capabilities }, onEnd);
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
export async function webkit(onEnd) {
  const screen = ["-displayfd", "1", "-screen", "0", "1280x800x24"];
  const xvfb = spawn(findProgram(["Xvfb"]), screen, { stdio: ["ignore", "pipe", "ignore"] });
  onEnd(() => xvfb.kill());
  const [display] = await once(xvfb.stdout, "data");
  const env = { DISPLAY: `:${String(display).trim()}`, GDK_BACKEND: "x11" };
  return launch({ driver: findProgram(["WebKitWebDriver"]), capabilities: {}, env }, onEnd);
}
