// The worker beside the native solver, each valuing every square of an empty board from a cold table.

import { execFileSync } from "node:child_process";
import { median, withSite } from "./support.js";

const native = execFileSync("cargo", ["bench", "--quiet", "--bench", "solver", "--", "--alone"], { encoding: "utf8" });

/** Runs in the page: times each request to the worker, up to its last answer. */
function watch() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const sent = performance.now();
    this.onmessage = () => (window.took = performance.now() - sent);
    post.call(this, message);
  };
}

await withSite(async (browser, site) => {
  for (const side of [5, 6]) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.addInitScript(watch);
    const times = [];
    for (let run = 0; run < 10; run++) {
      await page.goto(`${site.url}#board=${side}x${side}&values=on`);
      await page.waitForTimeout(1500);
      if (await page.locator("[data-value=unknown]").count()) throw new Error("Some squares are unproved.");
      times.push(await page.evaluate(() => window.took));
    }
    const [first, ...later] = times;
    const limit = Number(native.match(new RegExp(`${side}×${side}, every square: ([\\d.]+) ms`))[1]);
    const ratio = (/** @type {number} */ time) => `${time.toFixed(1)} ms (${(time / limit).toFixed(2)}×)`;
    console.log(`${side}×${side}: native ${limit} ms, worker ${ratio(median(later))}, first use with start-up ${ratio(first)}`);
    await page.close();
  }
});
