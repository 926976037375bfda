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

/**
 * A blank tab of a phone's size, in a profile of its own. Chromium keeps a core busy for most of a
 * second with a new window's address bar, so this waits for that before any page is loaded.
 * @param {import("@playwright/test").Browser} browser
 */
export async function newTab(browser) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  await page.waitForTimeout(1500);
  return page;
}

/** @param {import("@playwright/test").Page} page */
export const settled = (page) =>
  page.waitForSelector('.tic-tac-toe:not([data-state="loading"], [data-state="thinking"])');

/**
 * Runs in the page: opens a link and plays the game out on squares picked by `seed`, asking for
 * hints and waiting for the review if `coached`.
 * @param {{ link: string, seed: number, coached: boolean }} options
 */
export async function playInPage({ link, seed, coached }) {
  const find = (/** @type {string} */ selector) => document.querySelector(selector);
  const state = () => find(".tic-tac-toe").dataset.state;
  const until = async (/** @type {() => unknown} */ test) => {
    do await new Promise((resolve) => setTimeout(resolve, 4));
    while (!test());
  };
  location.hash = link;
  await until(() => !location.hash && ["playing", "thinking"].includes(state()));
  for (;;) {
    await until(() => !["loading", "thinking"].includes(state()));
    if (state() !== "playing") break;
    for (let press = 0; coached && press < 2; press++) {
      find("#hint").click();
      await until(() => !find("#status").textContent.includes("thinking"));
    }
    const free = document.querySelectorAll(find(".playable") ? ".playable" : ".tile.free");
    seed = (seed * 48271) % 2147483647;
    // On a slow device the tiles can lag behind the state.
    free[seed % free.length]?.click();
  }
  if (coached) await until(() => find("#review").textContent);
}

export const BOARDS = ["classic", "misere", "4x4", "5x5", "6x6", "ultimate"];
