// This build beside the last release, on slow 4G with the CPU slowed four times. Visits to the two
// alternate, as a machine's speed drifts. An argument sets how many visits each figure is a median of.

import { host } from "../../tests/browser/support/host.js";
import { RELEASED } from "../../tests/browser/support/releases.js";
import { median, newTab, settled, withSite } from "./support.js";

/** @typedef {import("@playwright/test").Page} Page */

const VISITS = Number(process.argv[2] ?? 5);
const [SOME_GAMES, GAMES] = [2_000, 20_000];
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
/** X wins along the top row. */
const MOVES = [1, 4, 2, 5, 3];
const DRAWN = "first visit: board drawn, ms";
const ANSWERED = "first visit: reply to an early tap, ms";
const RUNNING = "first visit: app running, ms";
/** These are printed beside the figures, and never fail a run. */
const AIMS = { [DRAWN]: "400", [ANSWERED]: "1000", [RUNNING]: "no later" };

/** @param {Page} page */
async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/** Runs in the page: `window.seen(selector)` gives the time at which it first matches. */
function watch() {
  window.seen = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve(performance.now());
      });
      observer.observe(document, { attributes: true, childList: true, subtree: true });
    });
  window.running = window.seen('.tic-tac-toe:not([data-state="loading"])');
}

/** Runs in the page: taps the centre in every frame until the tap is taken. */
function tapEarly() {
  window.replied = window.seen(".O-play");
  const tap = () => {
    document.querySelector("#square5")?.click();
    if (!document.querySelector(".X-play")) requestAnimationFrame(tap);
  };
  requestAnimationFrame(tap);
}

/**
 * Runs in the page: replaces the one finished game with copies, each under an id of its own.
 * @param {[number, string]} options how many, and what starts the keys of their player
 */
function multiply([count, owner]) {
  const [key, value] = Object.entries(localStorage).find(
    ([key, value]) => key.startsWith("noughts2 game ") && value.includes("1,4,2,5,3"),
  );
  localStorage.removeItem(key);
  for (let id = 1; id <= count; id++) localStorage.setItem(key.replace(/game \d+/, `${owner}game ${id * 200_003}`), value);
}

/**
 * Runs in the page: gives the time from a tap to the end of the frame that shows its mark. The tap
 * comes at the start of a frame, so that no time is spent waiting for one.
 * @param {number} square
 */
async function timeMove(square) {
  const frame = () => new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve, 300)); // the last mark is still being drawn
  await frame();
  const start = performance.now();
  document.querySelector(`#square${square}`).click();
  for (;;) {
    await scheduler.postTask(() => {}, { priority: "user-blocking" });
    if (!document.querySelector(`#square${square}.free`)) return performance.now() - start;
    await frame();
  }
}

/** Runs in the page: gives the time from a tap on History until it is there. */
async function timeHistory() {
  const [shown, start] = [window.seen("#history"), performance.now()];
  document.querySelector("nav button:last-child").click();
  return (await shown) - start;
}

await withSite(async (browser, current) => {
  const released = await host({ folder: RELEASED });
  const sites = [current, released];
  /** For each figure, the samples from each site. */
  const figures = new Map();
  const note = (name, site, value) => {
    if (!figures.has(name)) figures.set(name, [[], []]);
    figures.get(name)[sites.indexOf(site)].push(value);
  };

  async function firstVisits() {
    for (let visit = 0; visit < VISITS; visit++) {
      for (const site of sites) {
        const page = await newTab(browser);
        await page.addInitScript(`(${watch})(); (${tapEarly})();`);
        await slowDown(page);
        site.served = [];
        await page.goto(site.url, { waitUntil: "commit" });
        const [replied, running] = await page.evaluate(() => Promise.all([window.replied, window.running]));
        const drawn = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
        note(DRAWN, site, drawn);
        note(ANSWERED, site, replied);
        note(RUNNING, site, running);
        // The service worker comes once the app runs, and fetches the rest.
        const end = site.served.findIndex(({ path }) => path.endsWith("service-worker.js"));
        const bytes = site.served.slice(0, end < 0 ? undefined : end).reduce((sum, file) => sum + file.bytes, 0);
        note("first visit: gzip until the app runs, kB", site, bytes / 1000);
        await page.close();
      }
    }
  }

  /** A slowed tab with a full offline cache, on an empty board for two players, with `games` stored. */
  async function returningPlayer(site, games, isOthers = false) {
    const page = await newTab(browser);
    await page.addInitScript(watch);
    await page.goto(`${site.url}#vs=friend`);
    await settled(page);
    for (const square of MOVES) await page.click(`#square${square}`);
    await page.keyboard.press("n");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.evaluate(multiply, [games, isOthers ? "@7 " : ""]);
    await page.reload();
    await page.waitForSelector(`#score[data-wins="${isOthers ? 0 : games}"]`, { state: "attached" });
    await slowDown(page);
    return { site, page, games: isOthers ? `${games} of another player` : games };
  }

  async function returnVisits(players) {
    for (let visit = 0; visit < VISITS; visit++) {
      for (const trouble of ["offline", "host hangs"]) {
        for (const { site, page } of players) {
          await page.goto("about:blank");
          site.hangUp();
          Object.assign(site, trouble === "offline" ? { down: true } : { intercept: () => true });
          await page.goto(site.url, { waitUntil: "commit" });
          note(`return visit, ${trouble}: app running, ms`, site, await page.evaluate(() => window.running));
          Object.assign(site, { down: false, intercept: null });
          site.hangUp();
        }
      }
    }
  }

  async function moves(players) {
    for (let visit = 0; visit < VISITS; visit++) {
      for (const { site, games, page } of players) {
        for (const square of MOVES) {
          const kind = square === MOVES.at(-1) ? "winning move" : "move";
          note(`${kind}, games: ${games}, ms`, site, await page.evaluate(timeMove, square));
        }
        await page.keyboard.press("n");
      }
    }
  }

  async function openings(players) {
    for (let visit = 0; visit < VISITS; visit++) {
      for (const { site, games, page } of players) {
        await page.reload({ waitUntil: "commit" });
        note(`app running, games: ${games}, ms`, site, await page.evaluate(() => window.running));
        await page.waitForTimeout(2000);
        note(`opening History, games: ${games}, ms`, site, await page.evaluate(timeHistory));
      }
    }
  }

  try {
    await firstVisits();
    const withNone = await Promise.all(sites.map((site) => returningPlayer(site, 0)));
    await returnVisits(withNone);
    const withMany = await Promise.all(sites.map((site) => returningPlayer(site, GAMES)));
    const more = [await returningPlayer(current, SOME_GAMES), await returningPlayer(current, GAMES, true)];
    await moves([...withNone, ...withMany, ...more]);
    await openings([withNone[0], withMany[0], ...more]);
  } finally {
    released.close();
  }

  const printRow = (name, cells) => console.log(name.padEnd(56), ...cells.map((cell) => cell.padStart(13)));
  printRow(`medians, of ${VISITS} visits or games`, ["this build", "last release", "aim"]);
  for (const [name, samples] of figures) {
    printRow(name, [...samples.map((values) => median(values)?.toFixed(1) ?? ""), AIMS[name] ?? ""]);
  }
});
