// A first visit over slow 4G with the CPU slowed four times, beside a bare page in the same run.

import { median, newTab, settled, withSite } from "./support.js";

const VISITS = 41;
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

/** Runs in the page: notes when it is first drawn and when the app runs, and sums layout shifts. */
function watch() {
  const times = (window.times = { drawn: 0, running: 0, shift: 0 });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      if (entry.name === "first-contentful-paint") times.drawn = entry.startTime;
      if (entry.entryType === "layout-shift" && !entry.hadRecentInput) times.shift += entry.value;
    }
  }).observe({ entryTypes: ["paint", "layout-shift"] });
  new MutationObserver(() => {
    if (!times.running && document.querySelector('[data-state="playing"]')) times.running = performance.now();
  }).observe(document, { childList: true, subtree: true });
}

await withSite(async (browser, site) => {
  site.pages["/bare.html"] = "<!doctype html><title>Bare</title><button>1</button>";
  const kilobytes = () => site.served.reduce((sum, file) => sum + file.bytes, 0) / 1000;

  /**
   * @param {string} url
   * @param {(page: import("@playwright/test").Page) => Promise<object>} [play]
   */
  const visit = async (url, play) => {
    const page = await newTab(browser);
    await page.addInitScript(watch);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    site.served = [];
    await page.goto(url, { waitUntil: "commit" });
    await page.waitForTimeout(1800); // polling sooner would slow the page down
    if (url === site.url) await settled(page);
    const result = { ...(await page.evaluate(() => window.times)), ...(await play?.(page)) };
    await page.close();
    return result;
  };

  /** @param {import("@playwright/test").Page} page */
  const play = async (page) => {
    await page.click("#square5");
    await page.waitForSelector(".O-play");
    const toFirstReply = kilobytes();
    await page.evaluate(() => navigator.serviceWorker.ready);
    return { toFirstReply, withCache: kilobytes() };
  };

  const [bare, game] = [[], []];
  for (let count = 0; count < VISITS; count++) {
    bare.push(await visit(`${site.origin}/bare.html`));
    game.push(await visit(site.url));
  }
  const played = await visit(site.url, play);
  const limit = median(bare.map((times) => times.drawn));
  console.log(`bare page drawn: ${limit.toFixed(0)} ms (medians of ${VISITS} visits)`);
  for (const moment of ["drawn", "running"]) {
    const time = median(game.map((times) => times[moment]));
    console.log(`game ${moment}: ${time.toFixed(0)} ms, ${(time / limit).toFixed(2)}× the bare page`);
  }
  console.log(`layout shift: ${Math.max(...game.map((times) => times.shift))}`);
  console.log(`fetched up to the first reply: ${played.toFirstReply.toFixed(1)} kB gzip`);
  console.log(`fetched once the offline cache is full: ${played.withCache.toFixed(1)} kB gzip`);
});
