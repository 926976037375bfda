// Holds a file back, so that a test can act while the page is loading.

import { expect } from "./fixtures.js";

/**
 * Holds back the requests that match, and gives a function that lets them through.
 * @param {import("@playwright/test").Page} page
 * @param {string} pattern
 */
export async function hold(page, pattern) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => held.then(() => route.continue()));
  return release;
}

/** Opens the page with its wasm held back, and gives a function that lets the app start. */
export async function openSlowly(game, fragment = "") {
  const release = await hold(game.page, "**/page*.wasm");
  await game.page.goto(game.site.url + fragment, { waitUntil: "domcontentloaded" });
  await expect(game.board).toHaveAttribute("data-state", "loading");
  return () => (release(), game.started());
}
