// The two large boards: how long the page takes to draw a move, and what the Champion takes to reply.

import { median, newTab, settled, withSite } from "./support.js";

const BOARDS = ["ultimate", "15x15"];
const MOVES = 20;

/**
 * Runs in the page: plays a square near the last one, and gives the milliseconds until the frame after
 * its mark was drawn, or until the reply was if `awaitsReply`. Gives null once the game is over.
 * @param {{ seed: number, awaitsReply: boolean }} options
 */
async function timeMove({ seed, awaitsReply }) {
  const all = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)];
  const state = () => document.querySelector(".tic-tac-toe").dataset.state;
  if (state() !== "playing") return null;
  const last = Number(all(".last")[0]?.id.replace("square", "") ?? 113);
  const distance = (/** @type {Element} */ tile) => Math.abs(Number(tile.id.replace("square", "")) - last);
  const choices = all(".playable").length > 0 ? all(".playable") : all(".tile.free").sort((a, b) => distance(a) - distance(b));
  const tile = choices[seed % Math.min(choices.length, 40)];
  const start = performance.now();
  tile.click();
  while (tile.classList.contains("free") || (awaitsReply && state() === "thinking")) await new Promise((resolve) => setTimeout(resolve));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

/**
 * Plays so many moves, in as many games as that takes.
 * @param {import("@playwright/test").Page} page
 * @param {string} url
 * @param {boolean} awaitsReply
 */
async function timeMoves(page, url, awaitsReply) {
  const times = [];
  for (let seed = 7; times.length < MOVES; seed += 7) {
    const time = seed > 7 ? await page.evaluate(timeMove, { seed, awaitsReply }) : null;
    if (time === null) await page.goto(url);
    else times.push(time);
    await page.waitForTimeout(400); // the mark is still being drawn
    await settled(page);
  }
  return `median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms`;
}

await withSite(async (browser, site) => {
  for (const board of BOARDS) {
    const page = await newTab(browser);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    console.log(`${board}, a move with the CPU slowed 4×: ${await timeMoves(page, `${site.url}#board=${board}&vs=friend`, false)}`);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    console.log(`${board}, the Champion's reply: ${await timeMoves(page, `${site.url}#board=${board}&vs=perfect`, true)}`);
    const bytes = await page.workers().at(-1).evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)");
    console.log(`${board}, the worker has ${(bytes / 1e6).toFixed(1)} MB`);
    await page.close();
  }
});
