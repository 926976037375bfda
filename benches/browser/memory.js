// Memory over 1,000 games in one tab, on each board but Ultimate in turn, with the computer's pause cut out.

import { BOARDS, playInPage, settled, withSite } from "./support.js";

/** Runs in the page. */
function prepare() {
  const wait = setTimeout;
  window.setTimeout = (then, delay, ...rest) => wait(then, delay <= 400 ? 0 : delay, ...rest);
}

await withSite(
  async (browser, site) => {
    const page = await browser.newPage();
    await page.addInitScript(prepare);
    await page.goto(site.url);
    await settled(page);
    const devtools = await page.context().newCDPSession(page);
    const megabytes = (/** @type {number} */ bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

    for (let game = 1; game <= 1000; game++) {
      const measured = [100, 250, 500, 750, 1000].includes(game);
      const link = `#board=${BOARDS[measured ? 3 : game % 5]}&vs=hard`;
      await page.evaluate(playInPage, { link, seed: game, coached: measured || game % 21 === 0 });
      if (!measured) continue;
      await page.keyboard.press("n");
      await devtools.send("HeapProfiler.collectGarbage");
      const { usedSize } = await devtools.send("Runtime.getHeapUsage");
      const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
      const wasm = await page.evaluate(async () => {
        const glue = await import(new URL(`${document.querySelector("#app").dataset.files}page.js`, location.href));
        return (await glue.default()).memory.buffer.byteLength;
      });
      const worker = await page
        .workers()
        .at(-1)
        .evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)");
      const save = await page.evaluate(() => Object.entries(localStorage).flat().join("").length);
      console.log(
        `${game} games: script heap ${megabytes(usedSize)}, page wasm ${megabytes(wasm)}, worker wasm ${megabytes(worker)}, ` +
          `${nodes} nodes, ${jsEventListeners} listeners, ${save} characters stored`,
      );
    }
  },
  // Chromium ignores a page that rewrites its address this often, unless told not to.
  ["--disable-ipc-flooding-protection"],
);
