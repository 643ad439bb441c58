import { defineConfig } from "@playwright/test";
import { findLightChromium } from "./scripts/find-chromium";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only the second time is listed as flaky, with its first failure.
  retries: process.env.CI ? 1 : 0,
  reporter: "dot",
  timeout: 240_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 25_000,
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: findLightChromium() },
  },
});
