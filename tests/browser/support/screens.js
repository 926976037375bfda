// Every kind of screen, and what to look for in one that does not fit.

import { expect } from "./fixtures.js";

const click = (selector) => (game) => game.page.locator(selector).first().click();
const place = (number) => click(`nav button:nth-child(${number})`);
const shown = (selector) => (game) => expect(game.page.locator(selector).first()).toBeAttached();
const LOST = "vs=perfect&you=o&moves=1,2,5,9,7,4,3";
export const ULTIMATE = "55,51,15,59,95,52,25,58,85,54,45,56,65,53,35,71,19,99,91,11,13,37";

/** A link, and then what to do there, in any language. */
export const SCREENS = {
  "the first screen": ["values=off"],
  "a refusal": ["moves=5,1", (game) => game.play(5)],
  "a win": ["vs=easy&moves=1,4,2,5", (game) => game.play(3), shown("#review span")],
  "a hint, with values on 6×6": ["board=6x6&moves=15,1&values=on", (game) => game.hintedSquare()],
  "a review": [LOST, click(".suggestions button"), shown("[data-coach=better]")],
  "a lesson": ["lesson=stop-fork", shown(".suggestions button")],
  "a failed puzzle": ["moves=1,2,5,9&puzzle=2", (game) => game.play(3)],
  "a move to send": ["vs=apart", (game) => game.play(5)],
  Ultimate: [`board=ultimate&vs=friend&moves=${ULTIMATE}`],
  Learn: ["values=off", place(2)],
  Puzzles: ["values=off", place(3)],
  History: [LOST, (game) => game.paste("#board=5x5&vs=friend&moves=13"), place(4), click("[data-moves] + *")],
  "the choice of game": ["vs=friend", click("#change-game")],
  "who is playing": ["values=off", place(2), click("#player")],
  Vanishing: ["board=vanishing&vs=friend&moves=1,5,2,3,7,4"],
  "the menu": ["values=off", click("#menu")],
  "the link": ["moves=5,1", click("#menu"), click("#more [data-icon=code] >> .."), shown(".qr-code")],
};

export async function visit(game, [link, ...steps], more = "") {
  await game.open(`#${link}${more}`);
  for (const step of steps) await step(game);
}

/** Whatever text sticks out of the window, or is cut off by its own box. */
export const cutOff = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("html, .status, button:not(.tile), button b, .card, .card b, legend, h2, h3, small, .legend")]
      .filter((element) => element.checkVisibility() && !element.closest(".icon-only, form, .boards legend"))
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        const isWide = element.clientWidth > 1 && element.scrollWidth > element.clientWidth + 1;
        const isTall = element.clientHeight > 1 && element.scrollHeight > element.clientHeight + 3;
        return left < -1 || right > innerWidth + 1 || isWide || isTall;
      })
      .map((element) => `${element.tagName} ${element.textContent.slice(0, 160)}`),
  );
