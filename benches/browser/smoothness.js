// Long main-thread tasks and reply times, in coached games against the top level on each board.
// Then the long tasks in the first game of a visit, and when each place and sheet is first opened.

import { BOARDS, newTab, playInPage, settled, withSite } from "./support.js";

const GAMES = 6;
const VISITS = 10;
const DOORS = {
  Learn: "nav :nth-child(2 of button)",
  Puzzles: "nav :nth-child(3 of button)",
  History: "nav :nth-child(4 of button)",
  "the choice of game": "#change-game",
  "the menu": "#menu",
};

await withSite(async (browser, site) => {
  /**
   * Gives the long tasks of a fresh tab while it is used.
   * @param {number} rate
   * @param {(page: import("@playwright/test").Page) => Promise<unknown>} use
   * @returns {Promise<number[]>}
   */
  const longTasks = async (rate, use) => {
    const page = await newTab(browser);
    await page.goto(site.url);
    await settled(page);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
    await page.evaluate(() => {
      window.long = [];
      new PerformanceObserver((list) => window.long.push(...list.getEntries().map((task) => task.duration))).observe({
        type: "longtask",
      });
    });
    await use(page);
    const long = await page.evaluate(() => window.long);
    await page.close();
    return long;
  };

  for (const rate of [1, 4]) {
    for (const board of BOARDS) {
      const waits = [];
      const long = await longTasks(rate, async (page) => {
        for (let seed = 1; seed <= (board === "ultimate" ? 1 : GAMES); seed++) {
          const link = `#board=${board}&vs=perfect&you=${"xo"[seed % 2]}&values=on`;
          waits.push(...(await page.evaluate(playInPage, { link, seed, coached: true })));
        }
      });
      console.log(
        `CPU slowed ${rate}×, ${board}: tasks over 50 ms [${long}], slowest reply ${Math.max(...waits).toFixed(0)} ms`,
      );
    }
    const early = [];
    for (let seed = 1; seed <= VISITS; seed++) {
      early.push(...(await longTasks(rate, (page) => page.evaluate(playInPage, { seed, coached: false }))));
    }
    console.log(`CPU slowed ${rate}×, ${VISITS} first games: tasks over 50 ms [${early}]`);
    for (const [name, door] of Object.entries(DOORS)) {
      const long = await longTasks(rate, async (page) => {
        await page.evaluate((selector) => setTimeout(() => document.querySelector(selector).click(), 500), door);
        await page.waitForTimeout(1500);
        await page.waitForSelector(".page");
      });
      console.log(`CPU slowed ${rate}×, opening ${name}: tasks over 50 ms [${long}]`);
    }
  }
});
