import { defineConfig } from "@playwright/test";
import { chromiumOptions, firefoxOptions } from "./tests/browser/support/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  projects: [
    { name: "chromium", testIgnore: "webkit.spec.js", use: { launchOptions: chromiumOptions } },
    {
      name: "firefox",
      testMatch: ["boards.spec.js", "links.spec.js", "ultimate.spec.js"],
      grep: /@everywhere/,
      use: { browserName: "firefox", launchOptions: firefoxOptions },
    },
    { name: "webkit", testMatch: "webkit.spec.js", use: { browserName: "webkit" } },
  ],
});
