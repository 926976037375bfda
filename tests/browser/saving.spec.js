import { readFileSync } from "node:fs";
import { Game, SAVE_KEY, expect, test } from "./support/fixtures.js";

const stored = (page, key = SAVE_KEY) => page.evaluate((key) => localStorage.getItem(key), key);

/** Stores a save before the game has ever run. */
async function plant(game, text) {
  game.site.pages["/blank.html"] = '<!doctype html><link rel="icon" href="data:,">';
  await game.page.goto(`${game.site.origin}/blank.html`);
  await game.page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE_KEY, text]);
}

test("the game, settings and score survive a closed tab", async ({ game, context, site }) => {
  await game.open("#board=misere&vs=friend");
  await game.play(1, 4, 2, 5, 3);
  await game.button("New game").click();
  await game.play(5, 1);
  await game.button("Undo").click();
  await game.page.close();
  const later = await new Game(await context.newPage(), site).open();
  await later.scores([0, 0, 1]);
  await later.shows(".../.X./...");
  await later.button("Redo").click();
  await later.shows("O../.X./...");
});

test("after a reload while the computer thinks, it replies", async ({ game, page }) => {
  await game.open();
  await game.freeze();
  await game.tile(5).click();
  expect(await stored(page)).toContain("game classic 5 ");
  await game.reload();
  await page.clock.resume();
  await expect(page.locator(".O-play")).toHaveCount(1);
});

test("a version 1 save opens", async ({ game }) => {
  await plant(game, readFileSync("tests/fixtures/save-v1.txt", "utf8"));
  await game.open();
  await expect(game.status).toContainText("Daily puzzle");
  await game.button("Back to my game").click();
  await game.shows("...../.O.../..X../...../.....");
  await game.scores([3, 0, 4]);
});

const refuse = {
  denied: () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("no", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};
for (const [how, script] of Object.entries(refuse)) {
  test(`with storage ${how}, play goes on after one notice`, async ({ game, page }) => {
    await page.addInitScript(script);
    await game.open();
    await expect(game.status).toContainText("will not be remembered");
    await game.play(5);
    await expect(page.locator(".O-play")).toHaveCount(1);
    await expect(game.status).not.toContainText("remembered");
  });
}

for (const [text, told] of [
  ["{not a save", "damaged"],
  [`${SAVE_KEY} 2\nfuture`, "newer version"],
]) {
  test(`a save that is ${told} is kept aside, and the page works`, async ({ game, page }) => {
    await plant(game, text);
    await game.open();
    await expect(game.status).toContainText(told);
    await game.play(5);
    await game.reload();
    await expect(game.tile(5)).toHaveClass(/X-play/);
    await expect(game.status).not.toContainText(told);
    expect(await stored(page)).toBe(text);
  });
}

test("two tabs that finish at once both count, and each reloads to its own game", async ({
  game,
  context,
  site,
}) => {
  const tabs = [await game.open("#vs=friend"), await new Game(await context.newPage(), site).open()];
  await tabs[0].play(1, 4, 2, 5);
  await tabs[1].play(7, 1, 8, 2, 4);
  await Promise.all(tabs.map((tab) => tab.tile(3).dispatchEvent("click")));
  for (const tab of tabs) await tab.scores([1, 0, 1]);
  for (const tab of tabs) await tab.reload();
  for (const tab of tabs) await tab.scores([1, 0, 1]);
  await tabs[0].shows("XXX/OO./...");
  await tabs[1].shows("OOO/X../XX.");
});

test("a result that another tab overwrites is put back", async ({ game, context, site, page }) => {
  await game.open("#vs=friend");
  const stale = await stored(page);
  await game.play(1, 4, 2, 5, 3);
  await plant(new Game(await context.newPage(), site), stale);
  await expect.poll(() => stored(page)).toContain("classic friend win");
});

test("the games of two tabs both outlive them", async ({ game, context, site }) => {
  const tabs = [await game.open("#vs=friend"), await new Game(await context.newPage(), site).open()];
  for (const [tab, square] of [
    [0, 1],
    [1, 5],
    [0, 2],
    [1, 6],
    [1, 7],
  ]) {
    await tabs[tab].play(square);
    await expect.poll(() => stored(tabs[1 - tab].page)).toMatch(new RegExp(`game classic \\S*${square} `));
  }
  for (const tab of tabs) await tab.page.close();
  const later = await new Game(await context.newPage(), site).open();
  await later.shows(".../.XO/X..");
  await later.button(/Back to your game/).click();
  await later.shows("XO./.../...");
});
