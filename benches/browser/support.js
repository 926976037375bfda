// What the browser benchmarks share.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/browser/support/browsers.js";
import { host } from "../../tests/browser/support/host.js";

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Runs `measure` with a browser and the release site, and closes both.
 * @param {(browser: import("@playwright/test").Browser, site: any) => Promise<void>} measure
 * @param {string[]} [args] Chromium's flags
 */
export async function withSite(measure, args) {
  const site = await host();
  const browser = await chromium.launch({ ...chromiumOptions, args });
  try {
    await measure(browser, site);
  } finally {
    await browser.close();
    site.close();
  }
}

/** @param {import("@playwright/test").Page} page */
export const settled = (page) =>
  page.waitForSelector('.tic-tac-toe:not([data-state="loading"], [data-state="thinking"])');
