// Tests what `trunk serve` builds, with the Trunk that is on PATH.
import { defineConfig } from "@playwright/test";
import release from "../playwright.config.js";

export default defineConfig({ ...release, testIgnore: [], globalSetup: "./trunk.js", timeout: 300_000 });
