// Long main-thread tasks and reply times, in coached games against the top level on each board.

import { BOARDS, newTab, playInPage, settled, withSite } from "./support.js";

const GAMES = 6;

await withSite(async (browser, site) => {
  for (const rate of [1, 4]) {
    for (const board of BOARDS) {
      const page = await newTab(browser);
      await page.goto(site.url);
      await settled(page);
      await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
      await page.evaluate(() => {
        window.long = [];
        new PerformanceObserver((list) =>
          window.long.push(...list.getEntries().map((task) => task.duration)),
        ).observe({ type: "longtask" });
      });
      const waits = [];
      for (let seed = 1; seed <= (board === "ultimate" ? 1 : GAMES); seed++) {
        const link = `#board=${board}&vs=perfect&you=${"xo"[seed % 2]}&values=on`;
        waits.push(...(await page.evaluate(playInPage, { link, seed, coached: true })));
      }
      const long = await page.evaluate(() => window.long);
      console.log(
        `CPU slowed ${rate}×, ${board}: tasks over 50 ms [${long}], slowest reply ${Math.max(...waits).toFixed(0)} ms`,
      );
      await page.close();
    }
  }
});
