import { defineConfig } from "@playwright/test";
import { chromiumOptions, firefoxOptions, headlessShellOptions } from "./tests/browser/support/browsers.js";

/** The headless shell cannot install an app, and so finds no reason why it could not. */
const NEEDS_FULL_CHROMIUM = /it can be installed/;

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  // Each step has a limit, so one that is stuck fails soon and says why. A whole test's limit is
  // generous, so that a long test does not fail on a busy machine.
  timeout: 300_000,
  expect: { timeout: 15_000 },
  use: { actionTimeout: 30_000, navigationTimeout: 30_000 },
  projects: [
    {
      name: "chromium",
      testIgnore: "webkit.spec.js",
      grepInvert: NEEDS_FULL_CHROMIUM,
      use: { launchOptions: headlessShellOptions },
    },
    { name: "full-chromium", grep: NEEDS_FULL_CHROMIUM, use: { channel: "chromium", launchOptions: chromiumOptions } },
    {
      name: "firefox",
      testMatch: ["boards.spec.js", "gomoku.spec.js", "links.spec.js", "ultimate.spec.js"],
      grep: /@everywhere/,
      use: { browserName: "firefox", launchOptions: firefoxOptions },
    },
    { name: "webkit", testMatch: "webkit.spec.js", use: { browserName: "webkit" } },
  ],
});
