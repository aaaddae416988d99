import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";

export default defineConfig({
  testMatch: "*.spec.js",
  testIgnore: "**/tests/browser/serve/*",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // No test measures time, so these only bound a hang, and leave room for a busy machine.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: launchOptions(), locale: "en-US", actionTimeout: 15_000, screenshot: "only-on-failure" },
});
