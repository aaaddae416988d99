// Finds the system's Chromium, which spares everyone Playwright's download of its own.
// Run as a program, it fails if there is none.
import { fileURLToPath } from "node:url";
import { findProgram } from "./programs.js";

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

export function launchOptions() {
  return { executablePath: process.env.CHROMIUM ?? findProgram(NAMES) };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(launchOptions().executablePath);
