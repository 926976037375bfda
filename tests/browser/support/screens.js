// Every kind of screen, and what to look for in one that does not fit.

import axe from "axe-core";
import { expect } from "./fixtures.js";

const click = (selector) => (game) => game.page.locator(selector).first().click();
const place = (number) => click(`nav button:nth-child(${number})`);
const shown = (selector) => (game) => expect(game.page.locator(selector).first()).toBeAttached();
const CLASS = [place(2), click("#learn [data-icon=friend] >> .."), (game) => game.page.fill("#class-names", "Red, Blue, Indigo Violet"), click("#class form button"), shown("#class tr[data-player]")];
const GIVE_BACK = [...CLASS, click("#class [data-icon=share] >> .."), shown(".qr-code")];
const NAMESAKE = "noughts-and-crosses copy 4\nplayer 1 1 cat 1 0 5 name=Red\n@1 stars win 3 earned\nend";
const LOST = "vs=perfect&you=o&moves=1,2,5,9,7,4,3";
export const ULTIMATE = "55,51,15,59,95,52,25,58,85,54,45,56,65,53,35,71,19,99,91,11,13,37";

export const FIVE = "h8,i9,g9,i7,i8,j8,k7,h10,g11,g8,h7";

/** A link, and then what to do there, in any language. */
export const SCREENS = {
  "the first screen": ["values=off"],
  "a refusal": ["moves=5,1", (game) => game.play(5)],
  "a win": ["vs=easy&moves=1,4,2,5", (game) => game.play(3), shown("#review span")],
  "two losses running": ["vs=perfect", (game) => game.playOut(), click("#play-again"), (game) => game.playOut(), shown("#review span")],
  "a hint, with values on 6×6": ["board=6x6&moves=15,1&values=on", (game) => game.hintedSquare()],
  "a loss": [LOST, shown("#review span")],
  "a review": [LOST, click(".suggestions [data-icon=study] >> .."), shown("[data-coach=better]")],
  "a lesson": ["lesson=stop-fork", shown(".suggestions .primary")],
  "a failed puzzle": ["moves=1,2,5,9&puzzle=2", (game) => game.play(3)],
  "a move taken back": ["vs=friend&moves=5,1", click("#undo"), shown("#redo")],
  "a move to send": ["vs=apart", (game) => game.play(5)],
  "where a friend is": ["values=off", click(".suggestions .main"), shown("#where")],
  "an invitation": [`vs=live&topic=${"0a".repeat(16)}`, shown("#join")],
  "a friend in the list": ["vs=apart", (game) => game.play(5), place(4), shown("[data-friend]")],
  "removing a friend": ["vs=apart", click(".suggestions [data-icon=friend] >> .."), click("dialog [data-icon=delete] >> .."), shown(".danger")],
  Ultimate: [`board=ultimate&vs=friend&moves=${ULTIMATE}`],
  "five in a row": [`board=15x15&vs=friend&moves=${FIVE}`],
  "a hint in five in a row": [`board=15x15&vs=friend&moves=${FIVE}`, (game) => game.hintedSquare()],
  "a review of five in a row": ["board=15x15&vs=easy&you=o&moves=h8,h9,i8,j10,j8,f11,k8,g8,l8", click(".suggestions [data-icon=study] >> .."), shown("[data-coach=better]")],
  "a chain of fours": ["board=15x15&moves=e6,e7,g8,e8,h7,e9,i9,g10,f5,h10,j11&puzzle=chain3", shown("[data-task=open][data-state=playing]")],
  Learn: ["values=off", place(2)],
  Puzzles: ["values=off", place(3), ...Array(3).fill(click("#puzzles [aria-expanded=false]")), shown(".calendar")],
  History: [LOST, (game) => game.paste("#board=5x5&vs=friend&moves=13"), place(4), click("[data-moves] + *")],
  "History's filters": ["vs=friend&moves=1,4,2,5,3", (game) => game.multiply(9), place(4), shown(".filters")],
  "Copies and score": [LOST, place(4), click("#history [data-icon=save] >> .."), shown("#record-tools")],
  Progress: ["values=off", place(4), click("#history .hero")],
  "the choice of game": ["vs=friend", click("#change-game")],
  "who is playing": ["values=off", place(2), click("#player")],
  Vanishing: ["board=vanishing&vs=friend&moves=1,5,2,3,7,4"],
  "a study with a variation": ["position=X../.O./...&moves=9&values=on", click("#undo"), (game) => game.play(2), shown(".best-lines li")],
  "a study of Ultimate": [`board=ultimate&vs=friend&moves=${ULTIMATE}`, place(2), click("[data-icon=study] >> .. >> nth=-1"), shown(".best-lines li")],
  "a study's other tools": ["position=X../.O./...&board=classic", click("#study-more")],
  "the editor": ["board=ultimate", place(2), click("[data-icon=edit] >> .."), click("#square53"), click("#square55")],
  "Paste a game": ["values=off", place(2), click("[data-icon=paste] >> .."), (game) => game.page.fill("#paste", "Red 2\n5 1 (2)"), shown(".readings >> nth=0")],
  "a step in strategy": ["lesson=ultimate-opening", click(".suggestions .primary"), shown(".goal")],
  Worksheet: ["values=off", place(2), click("[data-icon=print] >> .."), shown(".sheet >> nth=0")],
  Class: ["values=off", ...CLASS],
  "Send to a tablet": ["values=off", ...GIVE_BACK, click("dialog summary")],
  "stars to add": ["stars=040g212ioekm8bg1lg18364022hf18m9", shown(".arrivals")],
  "a pupil's lesson": ["values=off", ...CLASS, (game) => game.paste("#lesson=stop-fork"), click("[data-player^=Indigo].card"), shown(".suggestions .primary")],
  "Is this you?": [LOST, place(4), click("#history [data-icon=save] >> .."), (game) => game.page.setInputFiles("[type=file]", { name: "copy.txt", mimeType: "text/plain", buffer: Buffer.from(NAMESAKE) }), shown("#same-person")],
  "the menu": ["values=off", click("#menu")],
  "the link": ["moves=5,1", click("#share"), shown(".qr-code")],
  "sharing a study": ["position=X../.O./...&board=classic", click("#share"), shown(".qr-code")],
};

export async function visit(game, [link, ...steps], more = "") {
  await game.open(`#${link}${more}`);
  for (const step of steps) await step(game);
  await game.drawn();
}

/** What axe finds. */
export async function violations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const options = { rules: { "target-size": { enabled: true } } };
  const { violations } = await page.evaluate((options) => window.axe.run(options), options);
  // Fifteen squares across a phone cannot be 24 px each. They take two taps, and can be typed instead.
  const isFine = (await page.locator(".tic-tac-toe").getAttribute("data-size")) === "15";
  const isExempt = (id, { html }) => isFine && id === "target-size" && html.includes('id="square');
  return violations.flatMap(({ id, nodes }) => nodes.filter((node) => !isExempt(id, node)).map((node) => `${id}: ${node.failureSummary}${node.html}`));
}

/** Whatever text sticks out of the window, or is cut off by its own box. */
export const cutOff = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("html, .status, button:not(.tile), button b, .card, .card b, legend, h2, h3, small, .legend")]
      .filter((element) => element.checkVisibility() && !element.closest(".icon-only, .describe, form, .boards legend, .class-table"))
      // A character's words hang below its card.
      .filter((element) => !element.matches(".seat:has(q)"))
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        const isWide = element.clientWidth > 1 && element.scrollWidth > element.clientWidth + 1;
        // Letters stick out of a tight line a little, and the page itself may scroll.
        const slack = element.matches("html") ? Infinity : parseFloat(getComputedStyle(element).fontSize) / 4;
        const isTall = element.clientHeight > 1 && element.scrollHeight > element.clientHeight + slack;
        return left < -1 || right > innerWidth + 1 || isWide || isTall;
      })
      .map((element) => `${element.tagName} ${element.innerText.slice(0, 80).replaceAll("\n", " ")}`),
  );

/** The words that are broken over two lines, or that lie over other words. Chinese may break anywhere. */
export const spoiltWords = (page) =>
  page.evaluate(() => {
    const root = document.querySelector("dialog .page") ?? document.querySelector("main > .page") ?? document.querySelector(".app");
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const [words, spoilt] = [[], []];
    while (texts.nextNode()) {
      const { currentNode: node } = texts;
      const hidden = ".visually-hidden, .icon-only, .describe, .move-field, .boards legend, .footer, option, .tile";
      if (!node.parentElement.checkVisibility() || node.parentElement.closest(hidden)) continue;
      for (const { 0: word, index } of node.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]+|\p{sc=Han}/gu)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const boxes = [...range.getClientRects()].filter(({ width }) => width > 0);
        if (boxes.some(({ top }) => Math.abs(top - boxes[0].top) > 3)) spoilt.push(`broken: ${word}`);
        else if (boxes.length > 0) words.push({ word, node, box: boxes[0] });
      }
    }
    // A line's box is taller than its letters, so only the middle of a word counts.
    const covers = (one, { left, right, top, bottom }) =>
      one.left < right - 1 && one.right > left + 1 && Math.abs(one.top + one.bottom - top - bottom) < (bottom - top) * 0.8;
    for (const [index, { word, node, box }] of words.entries()) {
      const under = words.slice(0, index).find((other) => other.node !== node && covers(other.box, box));
      if (under) spoilt.push(`${word} over ${under.word}`);
    }
    return spoilt;
  });

/** Opens each screen in a fresh browser's state, and gives what `look` finds there. */
export async function survey(game, code, look) {
  const found = [];
  for (const [name, screen] of Object.entries(SCREENS)) {
    await visit(game, screen, `&lang=${code}`);
    await expect(game.page.locator("html")).toHaveAttribute("lang", new RegExp(`^${code}`));
    found.push(...(await look(game.page)).map((fault) => `${name}: ${fault}`));
    // The game saves its board as it is left, so storage is cleared from another page.
    game.site.pages["/blank.html"] = '<!doctype html><link rel="icon" href="data:,">';
    await game.page.goto(`${game.site.origin}/blank.html`);
    await game.page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  }
  return found;
}
