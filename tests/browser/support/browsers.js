// Finds the browsers: those on PATH first, else the ones that Playwright downloads.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const onPath = (...names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

export const chromiumOptions = { executablePath: onPath("chromium", "google-chrome") };

/** Chromium without its user interface, which is slow to start for each test. */
export const headlessShellOptions = { executablePath: onPath("chromium-headless-shell") ?? chromiumOptions.executablePath };

const firefox = onPath("firefox-esr");
export const firefoxOptions = firefox ? { channel: "moz-firefox", executablePath: firefox } : {};

/** WebKitGTK's driver, where there is one. It speaks plain WebDriver, which Playwright does not. */
export const webKitDriver = onPath("xvfb-run") && onPath("WebKitWebDriver");
