import { defineConfig } from "@playwright/test";

import { launchOptions } from "./scripts/lib/browser.js";

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  workers: 2,
  fullyParallel: true,
  expect: { timeout: 10_000 },
  use: { launchOptions, viewport: { width: 1200, height: 760 }, actionTimeout: 10_000 },
});
