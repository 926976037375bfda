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
  timeout: 90_000,
  expect: { timeout: 15_000 },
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
      testMatch: ["boards.spec.js", "links.spec.js", "ultimate.spec.js"],
      grep: /@everywhere/,
      use: { browserName: "firefox", launchOptions: firefoxOptions },
    },
    { name: "webkit", testMatch: "webkit.spec.js", use: { browserName: "webkit" } },
  ],
});
