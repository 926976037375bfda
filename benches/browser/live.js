// A game of Ultimate with a friend, through ntfy on loopback. MOVE_SECONDS sets the pace.

import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/browser/support/browsers.js";
import { hostLive, startRelay } from "../../tests/browser/support/relay.js";

const MOVE_MS = 1_000 * Number(process.env.MOVE_SECONDS ?? 3);
/** ntfy's default limit for one address: so many requests at once, and then one in so long. */
const [BURST, REFILL_MS] = [60, 5_000];

const relay = await startRelay();
const site = await hostLive(relay);
const browser = await chromium.launch(chromiumOptions);

/** @param {string} url */
async function player(url) {
  const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  /** @type {{ at: number, bytes: number }[]} */
  const requests = [];
  page.on("request", (request) => {
    if (request.url().startsWith(relay.origin)) requests.push({ at: Date.now(), bytes: request.postData()?.length ?? 0 });
  });
  await page.goto(url);
  return { page, requests };
}

const host = await player(`${site.url}#board=ultimate&vs=live`);
await host.page.click("#share");
const guest = await player(await host.page.locator("dialog input").inputValue());
await guest.page.getByRole("button", { name: "Join" }).click();
await host.page.getByText("has joined").waitFor();

const delays = [];
for (let [mover, other] = [host, guest]; await mover.page.locator(".playable").count(); [mover, other] = [other, mover]) {
  // It resolves in the frame that shows the move.
  const shown = other.page.evaluate(async (marks) => {
    while (document.querySelectorAll(".X-play, .O-play").length === marks) await new Promise(requestAnimationFrame);
    return Date.now();
  }, delays.length);
  await sleep(MOVE_MS);
  const tapped = await mover.page.locator(".playable").evaluateAll((tiles, turn) => {
    const now = Date.now();
    /** @type {HTMLElement} */ (tiles[(turn * 5) % tiles.length]).click();
    return now;
  }, delays.length);
  delays.push((await shown) - tapped);
}

delays.sort((a, b) => a - b);
console.log(`${delays.length} moves. Tap to the other screen: median ${delays[delays.length >> 1]} ms, slowest ${delays.at(-1)} ms.`);
for (const [name, { requests }] of Object.entries({ host, guest })) {
  let [left, fewest, last] = [BURST, BURST, requests[0].at];
  for (const { at } of requests) {
    left = Math.min(BURST, left + (at - last) / REFILL_MS) - 1;
    [fewest, last] = [Math.min(fewest, left), at];
  }
  const longest = Math.max(...requests.map(({ bytes }) => bytes));
  const messages = requests.filter(({ bytes }) => bytes > 0).length;
  const moves = (delays.length + Number(name === "host")) >> 1;
  console.log(`${name}: ${messages} messages for ${moves} moves, ${(messages / moves).toFixed(2)} a move. The longest had ${longest} bytes.`);
  console.log(`  ${requests.length} requests in all, and never fewer than ${Math.floor(fewest)} of ${BURST} left.`);
}

// A later visit checks the signature of every message that the relay still holds.
await host.page.addInitScript(() => {
  const { addEventListener } = EventSource.prototype;
  EventSource.prototype.addEventListener = function (type, listener, options) {
    const timed = (/** @type {Event} */ event) => {
      const start = performance.now();
      /** @type {EventListener} */ (listener)(event);
      queueMicrotask(() => performance.measure("relay", { start }));
    };
    addEventListener.call(this, type, timed, options);
  };
});
await host.page.reload();
await sleep(5_000);
const busy = await host.page.evaluate(() => performance.getEntriesByName("relay").reduce((sum, { duration }) => sum + duration, 0));
console.log(`After a reload, reading the earlier messages took ${Math.round(busy)} ms.`);
await browser.close();
site.close();
await relay.stop();
