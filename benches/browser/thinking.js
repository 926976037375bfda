// A minute of Think longer on Ultimate: its depth, the worker's memory, and the page's slowest frame.

import { newTab, withSite } from "./support.js";

/** Runs in the page: gives the longest gap between two frames in so many milliseconds. */
async function slowestFrame(/** @type {number} */ duration) {
  let [last, slowest] = [performance.now(), 0];
  for (const end = last + duration; last < end; ) {
    const now = await new Promise(requestAnimationFrame);
    [last, slowest] = [now, Math.max(slowest, now - last)];
  }
  return slowest;
}

await withSite(async (browser, site) => {
  const page = await newTab(browser);
  await page.goto(`${site.url}#board=ultimate&vs=friend&moves=55,51`);
  await page.click("#menu");
  for (const name of ["Study this game", "Think longer"]) await page.getByRole("button", { name }).click();
  for (let seconds = 15; seconds <= 60; seconds += 15) {
    const frame = await page.evaluate(slowestFrame, 15_000);
    const depth = await page.locator(".report > :last-child").textContent();
    console.log(`${seconds} s: ${depth} Slowest frame ${frame.toFixed(0)} ms.`);
  }
  // The worker answers only between two depths.
  const bytes = await page.workers().at(-1).evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)");
  console.log(`The worker has ${(bytes / 1e6).toFixed(1)} MB.`);
});
