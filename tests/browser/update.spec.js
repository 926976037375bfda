// From the last release that wrote save format 1, which scripts/released builds.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";

const KEY = "noughts-and-crosses";
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

/** Stores a save before the game has ever run. */
async function plant({ site, page }, text) {
  site.pages["/blank.html"] = '<!doctype html><link rel="icon" href="data:,">';
  await page.goto(`${site.origin}/blank.html`);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
}

test.describe("from a real build", () => {
  // Its service worker asks for files that the host no longer has.
  test.use({ troubleExpected: true });

  test("an update keeps everything, and follows a tab that still plays the old one", async ({ game, site }) => {
    const current = site.folder;
    site.folder = "target/released/dist";
    const old = await game.open("#vs=friend");
    await old.play(1, 4, 2, 5, 3);
    await old.button("New game").click();
    await old.play(5, 1);
    await old.paste("#board=4x4&vs=friend");
    await old.play(6, 7, 8);
    await old.button("Undo").click();
    await old.page.waitForFunction(() => navigator.serviceWorker.controller);

    site.folder = current;
    const updated = await old.another();
    await expect(async () => {
      await updated.reload();
      await expect(updated.button("History")).toBeVisible({ timeout: 1000 });
    }).toPass();
    await updated.shows("..../.XO./..../....");
    await updated.button("Redo").click();
    await updated.shows("..../.XOX/..../....");
    await updated.lists(["4x4 6,7,8 unfinished", "classic 5,1 unfinished"]);

    await old.button(/Back to your game Classic/).click();
    await old.play(4, 2, 6);
    await old.scores([2, 0, 0]);
    const games = ["classic 5,1,4,2,6 x-won", "4x4 6,7,8 unfinished"];
    await updated.lists(games);
    const save = await stored(old.page);
    await updated.paste("#vs=friend");
    await updated.play(1, 4, 2, 5, 3);
    await updated.reload();
    await updated.scores([3, 0, 0]);
    await updated.lists(["classic 1,4,2,5,3 x-won", ...games]);
    expect(await stored(old.page)).toBe(save);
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
