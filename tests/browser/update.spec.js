// What earlier releases left in the browser: the last one's cache and records, and saves in format 1.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { RELEASED, buildOf, cached, goOffline, runningBuild } from "./support/releases.js";

const KEY = "noughts-and-crosses";
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

/** Stores a save before the game has ever run. */
async function plant({ site, page }, text) {
  site.pages["/blank.html"] = '<!doctype html><link rel="icon" href="data:,">';
  await page.goto(`${site.origin}/blank.html`);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
}

test.describe("from a real build of the last release", () => {
  // The host goes down, and drops connections.
  test.use({ troubleExpected: true });

  // The old page is driven by its own names, so that these steps need not follow the current page.
  const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

  test("a player gets the new build whole, with their games, score, setting and puzzle", async ({
    game,
    page,
    site,
  }) => {
    const current = site.folder;
    site.folder = RELEASED;
    await game.open("#vs=friend");
    await game.play(1, 4, 2, 5, 3);
    await press(page, "New game");
    await game.play(5, 1, 9);
    await press(page, "Undo");
    await page.locator("#menu").click();
    await page.getByRole("dialog").getByRole("button", { name: "Sounds" }).click();
    await game.paste("#moves=1,2,5,9&puzzle=2");
    await expect(game.board).toHaveAttribute("data-task", "open");
    await cached(game);

    site.folder = current;
    await game.reload();
    await cached(game);
    await goOffline(game);
    await page.addInitScript(() => {
      const { start } = AudioScheduledSourceNode.prototype;
      AudioScheduledSourceNode.prototype.start = function (...args) {
        window.hasSounded = true;
        start.apply(this, args);
      };
    });
    await game.reload();
    expect(await runningBuild(page)).toBe(buildOf(current));

    await game.shows("XO./.X./..O");
    await game.solve();
    await page.waitForFunction(() => window.hasSounded);
    await game.button("Back to my game").click();
    await game.shows("O../.X./...");
    await game.scores([1, 0, 0]);
    await game.button("Redo").click();
    await game.shows("O../.X./..X");
    await game.lists(["classic 5,1,9 unfinished", "classic 1,4,2,5,3 x-won"]);
  });

  test("it stays if the network drops at the new build's worker", async ({ game, page, site }) => {
    const current = site.folder;
    site.folder = RELEASED;
    await game.open();
    await cached(game);

    site.folder = current;
    site.intercept = ({ url, socket }) => url.endsWith("worker_bg.wasm") && socket.destroy();
    await game.reload();
    expect(await runningBuild(page)).toBe(buildOf(RELEASED));
  });
});

test("a save with every kind of line opens whole", async ({ game, page }) => {
  await plant(game, readFileSync("tests/fixtures/save-v1.txt", "utf8"));
  await game.open();
  await expect(page.locator("#score")).toContainText("Daily puzzle 359");
  await game.button("Back to my game").click();
  await game.shows("...../.O.../..X../...../.....");
  await game.scores([3, 0, 4]);
  await game.lists(["5x5 13,7,12,14 unfinished", "classic 5,1,9 unfinished", "misere 5,2 unfinished"]);
});

test("a save of a megabyte is refused once and left alone", async ({ game, page }) => {
  const text = `${KEY} 1\n${"kept classic 5 friend x 1 on\n".repeat(36_000)}end\n`;
  await plant(game, text);
  await game.open();
  await expect(game.status).toContainText("damaged");
  await game.play(5);
  await game.reload();
  await expect(game.tile(5)).toHaveClass(/X-play/);
  expect(await stored(page)).toBe(text);
});
