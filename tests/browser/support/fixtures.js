// What every browser test gets: its own host for dist/, and a driver for the page.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { host } from "./host.js";

export { expect };

/** The values of the board's `data-state` once the app runs, and those in which it is not thinking. */
const STARTED = /playing|thinking|won|draw/;
const SETTLED = /playing|won|draw/;
/** How long the computer pauses before it replies. */
export const REPLY_MS = 400;
/** Long enough for the coach to play out a line on a small board. */
export const FILM_MS = 15_000;
/** How long the status line holds back its first notices. */
const NOTICES_MS = 100;

/** Drives the page through its public names. */
export class Game {
  #hasClock = false;

  constructor(page, site) {
    Object.assign(this, { page, site });
    this.board = page.locator(".tic-tac-toe");
    this.status = page.locator("#status");
    this.review = page.locator("#review");
  }

  async open(fragment = "") {
    await this.page.goto(this.site.url + fragment);
    await this.started();
    await this.drawn(); // in a tab that was open already, the app has only been given a link
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  started() {
    return expect(this.board).toHaveAttribute("data-state", STARTED);
  }

  /** Waits out any render that has begun. On a slow machine Yew spreads one over several tasks. */
  drawn() {
    return this.board.evaluate(() => window.scheduler?.postTask(() => {}, { priority: "background" }));
  }

  /** Waits until the computer has replied. With the test's clock, its pause is skipped. */
  async settled() {
    await this.drawn();
    if (this.#hasClock && (await this.board.getAttribute("data-state")) === "thinking") await this.skip(REPLY_MS);
    await expect(this.board).toHaveAttribute("data-state", SETTLED);
  }

  /** Makes Yew pause wherever it may, as on a very slow device. It goes by this clock. */
  slowDown() {
    return this.page.evaluate(() => {
      let time = Date.now();
      Date.now = () => (time += 20);
    });
  }

  tile(number) {
    return this.page.locator(`#square${number}`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  radio(name) {
    return this.page.getByRole("radio", { name: new RegExp(`^${name}`) });
  }

  /** Clicks each square in turn, waiting for any reply. */
  async play(...numbers) {
    for (const number of numbers) {
      await this.settled();
      await this.tile(number).click();
    }
    await this.settled();
  }

  /** Takes the first square that it may until the game ends, and gives the final state. */
  async playOut() {
    await this.settled();
    const isUltimate = (await this.board.getAttribute("data-size")) === "9";
    while ((await this.board.getAttribute("data-state")) === "playing") {
      const id = await this.page.locator(isUltimate ? ".playable" : ".tile.free").first().getAttribute("id");
      const tile = this.page.locator(`#${id}`);
      await tile.click();
      await expect(tile).toHaveClass(/[XO]-play/);
      await this.settled();
    }
    return this.board.getAttribute("data-state");
  }

  /** Asks for hints until one points at a square, and gives its number. */
  async hintedSquare(ask = () => this.page.locator("#hint").click()) {
    const hinted = this.page.locator("[data-coach=hint]").first();
    await expect(async () => {
      await ask();
      await expect(hinted).toBeAttached({ timeout: 100 });
    }).toPass({ intervals: [100] });
    return Number((await hinted.getAttribute("id")).replace("square", ""));
  }

  /** Plays the hinted squares until the puzzle or step is solved. */
  async solve() {
    await expect(this.board).toHaveAttribute("data-task", "open");
    await this.settled();
    while ((await this.board.getAttribute("data-task")) === "open") {
      const tile = this.tile(await this.hintedSquare());
      await tile.click();
      await expect(tile).not.toHaveAttribute("data-coach", "hint");
      await this.settled();
    }
    await expect(this.board).toHaveAttribute("data-task", "solved");
  }

  /** The main button under the status line. */
  get main() {
    return this.page.locator(".suggestions .primary");
  }

  /** Starts a game from the dialog, with these choices. */
  async choose(...names) {
    await this.page.locator("#change-game").click();
    for (const name of names) await this.radio(name).check();
    await this.button("Let’s play").click();
  }

  /** Presses a button in the menu. */
  async pick(name) {
    await this.page.locator("#menu").click();
    await this.page.getByRole("dialog").getByRole("button", { name }).click();
  }

  /** Pastes a link into the open tab. */
  async paste(fragment) {
    await this.page.evaluate((fragment) => void (location.hash = fragment), fragment);
    await expect(this.page).toHaveURL(/^[^#]*$/);
    await this.drawn();
  }

  /** Opens History, and expects these games there, each as "classic 5,1 unfinished". */
  async lists(expected) {
    await this.button("History").click();
    await expect(this.page.locator("#history")).toBeVisible();
    const read = (all) => all.map(({ dataset }) => `${dataset.board} ${dataset.moves} ${dataset.result}`);
    await expect.poll(() => this.page.locator("#history [data-moves]").evaluateAll(read)).toEqual(expected);
  }

  /** Stores so many more of the game that X won, each under an id of its own, and reloads. */
  async multiply(count) {
    await this.page.evaluate((count) => {
      const isWon = ([key, value]) => key.includes(" game ") && value.includes("x-won");
      const [key, value] = Object.entries(localStorage).find(isWon);
      for (let id = 1; id <= count; id++) localStorage.setItem(key.replace(/game \d+/, `game ${id}`), value);
    }, count);
    await this.reload();
  }

  /** Presses Restore, and picks files with these names and contents. */
  async pickFiles(files) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.button("Restore").click()]);
    const file = ([name, content]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
    await picker.setFiles(Object.entries(files).map(file));
  }

  /** Restores a copy from History, and gives what the dialog said of it. */
  async restore(content) {
    await this.button("Copies and score").click();
    await this.pickFiles({ "copy.txt": content });
    const notices = this.page.locator("dialog [aria-live]");
    await expect(notices).not.toBeEmpty();
    await expect(notices).toBeInViewport();
    const said = await notices.textContent();
    await this.button("Close").click();
    return said;
  }

  /** Presses a button that downloads a file, and gives its text. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(name).click()]);
    return readFileSync(await download.path(), "utf8");
  }

  /** Adds a player, from a page that has the button. */
  async addPlayer(name) {
    await this.page.locator("#player").click();
    await this.page.locator("#new-player").fill(name);
    await this.page.keyboard.press("Enter");
    await expect(this.page.locator("#player")).toContainText(name);
  }

  /** Renames the current player, from a page that has the button. */
  async rename(name) {
    await this.page.locator("#player").click();
    await this.page.getByText("Change my name or picture").click();
    await this.page.getByLabel("My name").fill(name);
    await this.page.keyboard.press("Enter");
    await this.button("Close").click();
  }

  /** Opens the page in another tab of the same browser. */
  async another(fragment) {
    return new Game(await this.page.context().newPage(), this.site).open(fragment);
  }

  /** Keeps whatever the page hands to the share sheet, for `shared()`. Call it before `open()`. */
  catchShares() {
    return this.page.addInitScript(() => void (navigator.share = async (data) => void (window.shared = data)));
  }

  async shared() {
    await this.page.waitForFunction(() => window.shared);
    return this.page.evaluate(() => [window.shared, (window.shared = null)][0]);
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

  /** Gives the page the test's clock, which runs as usual until `skip()` moves it on. Call it before `open()`. */
  async useClock() {
    await this.page.clock.install();
    this.#hasClock = true;
  }

  /** Moves the test's clock on, once the page has set the timers that the last action calls for. */
  async skip(milliseconds) {
    await this.drawn();
    await this.page.clock.runFor(milliseconds);
  }

  /** Opens the page with its clock stopped, so that no timer fires until `skip()` or `page.clock.resume()`. */
  async openFrozen(fragment) {
    await this.page.clock.install({ time: "2027-03-01T11:00" });
    await this.page.clock.pauseAt("2027-03-01T12:00");
    await this.open(fragment);
    await this.skip(NOTICES_MS);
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
    const isOwn = (url) => url.replace("blob:", "").startsWith(site.origin) || url.startsWith("data:");
    context.on("request", (request) => isOwn(request.url()) || trouble.push(request.url()));
    await use(new Game(page, site));
    if (!troubleExpected) expect([...trouble, ...site.missing]).toEqual([]);
  },
});
