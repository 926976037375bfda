import { Game, expect, test } from "./support/fixtures.js";

test("the game and its redo line, and the score, survive a closed tab", async ({ game }) => {
  await game.open("#board=misere&vs=friend");
  await game.play(1, 4, 2, 5, 3);
  await game.button("Play again").click();
  await game.play(5, 1);
  await game.button("Undo").click();
  await game.page.close();
  const later = await game.another();
  await later.scores([0, 0, 1]);
  await later.shows(".../.X./...");
  await later.button("Redo").click();
  await later.shows("O../.X./...");
});

test("a move is stored in the task of its tap, even on a device too slow to finish rendering in it", async ({
  game,
  page,
}) => {
  await game.open("#vs=friend");
  await game.drawn();
  await game.slowDown();
  const stored = await page.evaluate(async () => {
    document.querySelector("#square5").click();
    for (let turn = 0; turn < 10; turn++) await Promise.resolve();
    return Object.keys(localStorage).filter((key) => key.startsWith("noughts2 game")).length;
  });
  expect(stored).toBe(1);
});

test("after a reload while the computer thinks, it replies", async ({ game, page }) => {
  await game.openFrozen();
  await game.tile(5).click();
  await game.reload();
  await game.shows(".../.X./...");
  await page.clock.resume();
  await expect(page.locator(".O-play")).toHaveCount(1);
});

const refuse = {
  denied: () => {
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get: () => JSON.parse("") });
  },
  full: () => void (Storage.prototype.setItem = () => JSON.parse("")),
};
for (const [how, script] of Object.entries(refuse)) {
  test(`with storage ${how}, play goes on and it stays plain that nothing is kept`, async ({ game, page }) => {
    await page.addInitScript(script);
    await game.open();
    await game.play(5);
    await expect(page.locator(".O-play")).toHaveCount(1);
    await game.button("New game").click();
    await game.shows(".../.../...");
    await expect(game.status).toContainText("Nothing is being saved, not even the score");
    await expect(game.status).not.toContainText("kept");
  });
}

test("an idle tab erases nothing that another has played", async ({ game }) => {
  await game.open("#vs=friend");
  const busy = await game.another("#board=5x5&vs=friend");
  await busy.play(13);
  await busy.choose("Four in a row", "4×4");
  await busy.play(6);
  await busy.page.close();
  await game.play(5);
  await game.reload();
  await game.lists(["classic 5 unfinished", "4x4 6 unfinished", "5x5 13 unfinished"]);
});

test("three tabs on three boards leave three games", async ({ game }) => {
  const boards = ["classic", "4x4", "5x5"];
  const tabs = [];
  for (const board of boards) tabs.push(await game.another(`#board=${board}&vs=friend`));
  for (const tab of tabs) await tab.play(1);
  for (const tab of tabs) await tab.page.close();
  await game.open();
  await game.lists(boards.toReversed().map((board) => `${board} 1 unfinished`));
});

test("one game finished in two tabs counts once", async ({ game }) => {
  await game.open("#vs=friend");
  await game.play(1, 4, 2, 5);
  const tabs = [game, await game.another()];
  await Promise.all(tabs.map((tab) => tab.tile(3).dispatchEvent("click")));
  for (const tab of tabs) await tab.reload();
  for (const tab of tabs) await tab.scores([1, 0, 0]);
  await game.lists(["classic 1,4,2,5,3 x-won"]);
});

test("two tabs that take one game two ways keep both, and only the first ending counts", async ({ game }) => {
  await game.open("#vs=friend");
  await game.play(1, 4, 2, 5);
  const other = await game.another();
  await other.play(9);
  await game.play(3);
  await other.scores([1, 0, 0]);
  await other.play(6);
  await expect(other.status).toContainText("first ending counts");
  for (const tab of [game, other]) await tab.reload();
  for (const tab of [game, other]) await tab.scores([1, 0, 0]);
  await game.shows("XXX/OO./...");
  await other.shows("XX./OOO/..X");
});

test("a board catches up with its game when another tab finishes it", async ({ game }) => {
  await game.open("#vs=friend");
  await game.play(1, 4, 2, 5);
  await (await game.another()).play(3);
  await game.shows("XXX/OO./...");
});

/** Takes all the room that is left, as another app on the same origin could. */
async function fillStorage(page) {
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`other ${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
}

/** Stores 31 games, and makes a move for which there is no room. */
async function runOutOfRoom(game) {
  await game.open("#vs=friend");
  await game.play(1, 4, 2, 5, 3);
  await game.multiply(30);
  await game.button("Play again").click();
  await fillStorage(game.page);
  await game.play(5);
}

test("when another app has filled the storage, Make room says what will go, and saves it first", async ({ game, page }) => {
  await runOutOfRoom(game);
  await expect(game.status).toContainText("Nothing is being saved");
  await game.button("Make room").click();
  await expect(page.getByRole("dialog")).toContainText("The oldest finished games: 20.");
  expect((await game.download("Save a copy and clear")).match(/1,4,2,5,3/g)).toHaveLength(31);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(game.status).not.toContainText("Nothing is being saved");
  await game.reload();
  await game.scores([31, 0, 0]);
});

test("with storage full, History offers a copy and Make room too", async ({ game, page }) => {
  await runOutOfRoom(game);
  await game.button("History").click();
  for (const name of ["Save a copy", "Make room"]) await expect(game.button(name)).toBeInViewport();
  await game.button("Make room").click();
  await game.download("Save a copy and clear");
  await expect(page.locator("#history [data-moves]")).toHaveCount(12);
  await expect(game.button("Make room")).toHaveCount(0);
});

for (const [userAgent, asks] of [["Chrome/150", 1], ["Firefox/150", 0]]) {
  test.describe(() => {
    test.use({ userAgent });
    test(`${userAgent} is asked ${asks} times to keep the games, and may refuse`, async ({ game, page }) => {
      await page.addInitScript(() => {
        window.asked = 0;
        navigator.storage.persist = async () => Promise.reject(new Error(`refusal ${++window.asked}`));
      });
      await game.open("#vs=friend");
      await game.play(1, 2);
      await game.lists(["classic 1,2 unfinished"]);
      expect(await page.evaluate(() => window.asked)).toBe(asks);
    });
  });
}

test("two frames in one page sit idle, and keep a game each", async ({ game, page, site }) => {
  await game.useClock();
  const frames = ["vs=friend&moves=1", "board=5x5&vs=friend&moves=13"].map(
    (link) => `<iframe src="${site.url}#${link}" width="360" height="640"></iframe>`,
  );
  site.pages["/class.html"] = `<!doctype html><link rel="icon" href="data:,">${frames.join("")}`;
  await page.goto(`${site.origin}/class.html`);
  for (const index of [0, 1]) {
    const inner = new Game(page.locator("iframe").nth(index).contentFrame(), site);
    await inner.play(2);
  }
  await page.evaluate(() => addEventListener("storage", () => window.events++));
  const eventsInASecond = async () => {
    await page.evaluate(() => (window.events = 0));
    // In steps, so that each frame hears of the other's writes in between.
    for (let step = 0; step < 10; step++) await page.clock.runFor(100);
    return page.evaluate(() => window.events);
  };
  await expect.poll(eventsInASecond).toBe(0);
  await page.reload();
  await new Game(page.locator("iframe").last().contentFrame(), site).started();
  const tab = await game.another();
  await tab.button("History").click();
  for (const moves of ["1,2", "13,2"]) await expect(tab.page.locator(`[data-moves="${moves}"]`)).toHaveCount(1);
});

test("someone with many games and no backup is offered one in History, once", async ({ game, page }) => {
  await game.open("#vs=friend");
  await game.play(1, 4, 2, 5, 3);
  await game.button("Play again").click();
  await game.multiply(30);
  await expect(game.button("Save a copy")).toHaveCount(0);
  await game.button("History").click();
  await expect(game.status).toContainText("could forget your games");
  await game.button("Not now").click();
  await game.reload();
  await game.button("History").click();
  await expect(page.locator("#history [data-moves]")).toHaveCount(31);
  await expect(game.button("Save a copy")).toHaveCount(0);
});
