// What every browser test gets: its own host for dist/, and a driver for the page.

import { test as base, expect } from "@playwright/test";
import { host } from "./host.js";

export { expect };
export const SAVE_KEY = "noughts-and-crosses";

/** Drives the page through its public names. */
export class Game {
  constructor(page, site) {
    Object.assign(this, { page, site });
    this.board = page.locator(".tic-tac-toe");
    this.status = page.locator("#status");
    this.review = page.locator("#review");
  }

  async open(fragment = "") {
    await this.page.goto(this.site.url + fragment);
    await this.started();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  started() {
    return expect(this.board).not.toHaveAttribute("data-state", "loading");
  }

  settled() {
    return expect(this.board).not.toHaveAttribute("data-state", /loading|thinking/);
  }

  tile(number) {
    return this.page.locator(`#square${number}`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  /** Clicks each square in turn, waiting for any reply. */
  async play(...numbers) {
    for (const number of numbers) {
      await this.settled();
      await this.tile(number).click();
    }
    await this.settled();
  }

  /** Takes the first free square until the game ends, and gives the final state. */
  async playOut() {
    await this.settled();
    while ((await this.board.getAttribute("data-state")) === "playing") {
      await this.page.locator(".tile.free").first().click();
      await this.settled();
    }
    return this.board.getAttribute("data-state");
  }

  /** Asks for both hints, and gives the square that the second names. */
  async hintedSquare(ask = () => this.button("Hint").click()) {
    const before = await this.status.textContent();
    await ask();
    await expect(this.status).not.toHaveText(before);
    await expect(this.status).not.toContainText("thinking");
    await ask();
    await expect(this.status).toContainText("Play square");
    return Number((await this.status.textContent()).match(/Play square (\d+)/)[1]);
  }

  async unfold(title) {
    const panel = this.page.locator("details", { has: this.page.locator("summary", { hasText: title }) });
    if ((await panel.getAttribute("open")) === null) await panel.locator("summary").click();
  }

  async choose(name) {
    await this.unfold("Change game");
    await this.page.getByRole("radio", { name: new RegExp(`^${name} `) }).check();
  }

  /** The board as text, such as "X../.O./...". */
  picture() {
    return this.board.evaluate((board) =>
      [...board.children]
        .map((row) =>
          [...row.querySelectorAll(".tile")]
            .map((tile) => tile.className.match(/([XO])-play/)?.[1] ?? ".")
            .join(""),
        )
        .join("/"),
    );
  }

  shows(picture) {
    return expect.poll(() => this.picture()).toBe(picture);
  }

  scores(expected) {
    const read = ({ dataset }) => [dataset.wins, dataset.draws, dataset.losses].map(Number);
    return expect.poll(() => this.page.locator("#score").evaluate(read)).toEqual(expected);
  }

  /** Stops the page's clock, so that the computer stays thinking until `page.clock.resume()`. */
  async freeze() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(60_000);
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await host();
    await use(site);
    site.close();
  },

  /** Set this in a test that breaks things on purpose. */
  troubleExpected: [false, { option: true }],

  game: async ({ page, context, site, troubleExpected }, use) => {
    const trouble = [];
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
    page.on("dialog", (dialog) => trouble.push(`dialog: ${dialog.message()}`));
    context.on("request", (request) => request.url().startsWith(site.origin) || trouble.push(request.url()));
    await use(new Game(page, site));
    if (!troubleExpected) expect([...trouble, ...site.missing]).toEqual([]);
  },
});
