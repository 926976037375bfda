// How soon a returning player's game can be played, with no games stored and with 10,000.

import { median, settled, withSite } from "./support.js";

const GAMES = 10_000;
const VISITS = 21;

/**
 * Runs in the page: stores copies of the one finished game, each under an id of its own.
 * @param {number} count
 */
function multiply(count) {
  const [key, value] = Object.entries(localStorage).find(([key]) => key.startsWith("noughts2 game "));
  localStorage.removeItem(key);
  for (let id = 1; id <= count; id++) localStorage.setItem(key.replace(/game \d+/, `game ${id * 400_009}`), value);
}

/** Runs in the page: notes when the app is on the screen, and when its score is whole. */
function watch(count) {
  window.times = {};
  new MutationObserver(() => {
    if (document.querySelector('[data-state="playing"]')) window.times.running ??= performance.now();
    if (document.querySelector(`[data-wins="${count}"]`)) window.times.scored ??= performance.now();
  }).observe(document, { attributes: true, childList: true, subtree: true });
}

await withSite(async (browser, site) => {
  for (const rate of [1, 4]) {
    const players = [];
    for (const count of [0, GAMES]) {
      const page = await browser.newPage();
      await page.goto(`${site.url}#vs=friend`);
      await settled(page);
      for (const square of [1, 4, 2, 5, 3]) await page.click(`#square${square}`);
      await page.click("#new-game");
      await page.evaluate(multiply, count);
      await page.evaluate(() => navigator.serviceWorker.ready);
      await page.addInitScript(watch, count);
      await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
      players.push({ page, visits: [] });
    }
    for (let visit = 0; visit < VISITS; visit++) {
      for (const { page, visits } of players) {
        await page.goto("about:blank");
        await page.goto(site.url, { waitUntil: "commit" });
        await page.waitForTimeout(400 * rate); // polling sooner would slow the page down
        await page.waitForFunction(() => window.times.scored);
        visits.push(await page.evaluate(() => window.times));
      }
    }
    const [none, many] = players.map(({ visits }) => (moment) => median(visits.map((times) => times[moment])));
    console.log(
      `CPU slowed ${rate}×: running in ${none("running").toFixed(0)} ms with no games, and in ` +
        `${many("running").toFixed(0)} ms with ${GAMES} (${(many("running") / none("running")).toFixed(2)}×). ` +
        `Their score is whole at ${many("scored").toFixed(0)} ms.`,
    );
    for (const { page } of players) await page.close();
  }
});
