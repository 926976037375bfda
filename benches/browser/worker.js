// The worker beside the native solver, each valuing every square of an empty board from a cold table.
/* global wasm_bindgen */

import { execFileSync } from "node:child_process";
import { median, withSite } from "./support.js";

/** Runs in the page: notes the request to the worker, and times it up to its last answer. */
function watch() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (request) {
    const sent = performance.now();
    this.onmessage = () => (window.seen = { request: [...request], took: performance.now() - sent });
    post.call(this, request);
  };
}

/**
 * Runs in the worker: times the same request again.
 * @param {number[]} request
 */
function repeat(request) {
  const start = performance.now();
  wasm_bindgen.serve(Uint8Array.from(request));
  return performance.now() - start;
}

await withSite(async (browser, site) => {
  for (const side of [5, 6]) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.addInitScript(watch);
    await page.goto(`${site.url}#board=${side}x${side}&values=on`);
    await page.waitForTimeout(3000);
    if (await page.locator("[data-value=unknown]").count()) throw new Error("Some squares are unproved.");
    const { request, took } = await page.evaluate(() => window.seen);
    const times = [];
    for (let run = 0; run < 9; run++) times.push(await page.workers()[0].evaluate(repeat, request));
    await page.close();

    const report = execFileSync("cargo", ["bench", "--quiet", "--bench", "solver", "--", "--alone"], {
      encoding: "utf8",
    });
    const native = Number(report.match(new RegExp(`${side}×${side}, every square: ([\\d.]+) ms`))[1]);
    console.log(
      `${side}×${side}: native ${native} ms, worker ${median(times).toFixed(1)} ms (${(median(times) / native).toFixed(2)}×); ` +
        `first use, with download, compiling and drawing: ${took.toFixed(0)} ms`,
    );
  }
});
