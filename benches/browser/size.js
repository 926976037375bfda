// The gzip bytes of each file that a first visit fetches, up to the computer's reply on Classic.

import { settled, withSite } from "./support.js";

await withSite(async (browser, site) => {
  // The offline cache fills in the background later, and is no part of the wait.
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(site.url);
  await settled(page);
  await page.click("#square5");
  await page.waitForSelector(".O-play");

  const row = (/** @type {number} */ bytes, /** @type {string} */ name) =>
    console.log(`${bytes.toLocaleString("en").padStart(8)}  ${name}`);
  for (const { path, bytes } of site.served) row(bytes, path.split("/").pop());
  const total = site.served.reduce((sum, file) => sum + file.bytes, 0);
  row(total, "in all");
});
