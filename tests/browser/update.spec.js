// What earlier releases left in the browser: the last one's cache and records in format 3, and saves in format 1.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { RELEASED, buildOf, cached, goOffline, nextRelease, runningBuild, tryToUpdate } from "./support/releases.js";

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

  /** Serves the last release, and gives the folder of the build under test. */
  function serveLastRelease(site, info) {
    // Straight after a release the two are one build, and there would be nothing to update to.
    const isSame = buildOf(site.folder) === buildOf(RELEASED);
    const current = isSame ? nextRelease(site.folder, info.outputPath("current")) : site.folder;
    site.folder = RELEASED;
    return current;
  }

  /** Deploys a build, lets the page fetch it, and then opens it with no network. */
  async function updateTo(game, folder) {
    await cached(game);
    expect(await runningBuild(game.page)).toBe(buildOf(RELEASED));
    game.site.folder = folder;
    await game.reload();
    await cached(game);
    await goOffline(game);
    await game.reload();
    expect(await runningBuild(game.page)).toBe(buildOf(folder));
  }

  test("a player gets the new build whole, with their games, score, setting and puzzle", async ({
    game,
    page,
    site,
  }, info) => {
    const current = serveLastRelease(site, info);
    await page.addInitScript(() => {
      const { start } = AudioScheduledSourceNode.prototype;
      AudioScheduledSourceNode.prototype.start = function (...args) {
        window.hasSounded = true;
        start.apply(this, args);
      };
    });
    await game.open("#vs=friend");
    await game.play(1, 4, 2, 5, 3);
    await press(page, "New game");
    await game.play(5, 1, 9);
    await press(page, "Undo");
    await press(page, "Sounds");
    await game.paste("#moves=1,2,5,9&puzzle=2");
    await expect(game.board).toHaveAttribute("data-task", "open");

    await updateTo(game, current);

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

  test("each player keeps their own History, a match goes on, and a study keeps its variation", async ({
    game,
    page,
    site,
  }, info) => {
    const current = serveLastRelease(site, info);
    await game.open("#board=4x4&vs=friend");
    await game.play(6, 7);

    await press(page, "History");
    await page.locator("#player").click();
    await page.locator("#new-player").fill("Zoë");
    await page.keyboard.press("Enter");
    await expect(page.locator("#player")).toContainText("Zoë");

    await game.paste("#position=X../.O./...&moves=9");
    await press(page, "Undo");
    await game.play(2);
    await game.shows("XX./.O./...");

    await game.paste("#board=classic&vs=friend");
    await page.locator("#change-game").click();
    await page.getByLabel("Player 1’s name").fill("Cat");
    await page.getByLabel("Player 2’s name").fill("Dog");
    for (const name of [/^First to 3/, /^Player 2/]) await page.getByRole("radio", { name }).check();
    await press(page, "Let’s play");
    for (let round = 1; round <= 2; round++) {
      await game.play(1, 4, 2, 5, 3);
      await page.locator(".suggestions .primary").click();
    }
    await game.play(1, 4, 2, 5);
    await game.shows("XX./OO./...");

    await updateTo(game, current);

    await game.shows("XX./OO./...");
    await game.play(3);
    await expect(game.status).toContainText("Dog wins the match, 3–0!");
    await game.lists(Array(3).fill("classic 1,4,2,5,3 x-won"));
    await expect(page.locator("#player")).toContainText("Zoë");

    await game.button("Learn").click();
    await game.button(/^Classic \d+ move/).click();
    await expect(page.getByRole("list", { name: "Variation 1" }).getByRole("button")).toHaveCount(1);
    await game.shows("XX./.O./...");

    await game.button("History").click();
    await page.locator("#player").click();
    const players = page.locator("#players [data-player]");
    await expect(players).toHaveText(["Me", "Zoë"]);
    await players.first().click();
    await expect(page.locator("#player")).toContainText("Me");
    await game.lists(["4x4 6,7 unfinished"]);
  });

  test("it stays if the network drops at the new build's worker", async ({ game, page, site }, info) => {
    const current = serveLastRelease(site, info);
    await game.open();
    await cached(game);

    site.folder = current;
    site.intercept = ({ url, socket }) => url.endsWith("worker_bg.wasm") && socket.destroy();
    expect(await tryToUpdate(page)).toBe("redundant");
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
