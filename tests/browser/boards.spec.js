import { expect, test } from "./support/fixtures.js";

for (const [board, squares] of Object.entries({ classic: 9, misere: 9, "4x4": 16, "5x5": 25, "6x6": 36 })) {
  const tag = ["classic", "5x5"].includes(board) ? "@everywhere" : [];
  test(`Perfect as X does not lose a whole game of ${board}`, { tag }, async ({ game, page }) => {
    await game.open(`#board=${board}&vs=perfect&you=o`);
    await expect(page.locator(".tile")).toHaveCount(squares);
    expect(await game.playOut()).toMatch(board === "6x6" ? "x-won" : /x-won|draw/);
    await expect(game.review).toContainText(/move|Faultless/);
    await expect(game.status).not.toContainText("deep search");
    expect(game.site.served.some(({ path }) => path.endsWith("worker_bg.wasm")) || squares === 9).toBe(true);
  });
}

for (const level of ["easy", "medium", "hard"]) {
  test(`${level} plays a whole game of 4x4`, async ({ game }) => {
    await game.open(`#board=4x4&vs=${level}`);
    expect(await game.playOut()).toMatch(/won|draw/);
  });
}

test("making a line loses at Misère", async ({ game }) => {
  await game.open("#board=misere&moves=1,4,2,5");
  await game.play(3);
  await expect(game.board).toHaveAttribute("data-state", "o-won");
  await expect(game.status).toContainText("That makes a line. O wins!");
});

test("two-digit numbers work as keys and in the field", async ({ game, page }) => {
  await game.open("#board=6x6&vs=friend");
  await page.keyboard.type("1572");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("3");
  await expect(game.status).toContainText("second digit");
  await page.keyboard.press("Enter");
  await page.locator("#move").fill("36");
  await game.button("Play").click();
  await game.shows("..X.../O...../..X.../....../....../.....O");
});

test.describe("the worker", () => {
  test.use({ serviceWorkers: "block", troubleExpected: true });
  const fetches = (game) => game.site.served.filter(({ path }) => /\/worker/.test(path)).length;

  test("is not fetched for 3×3, or for a level that does not search", async ({ game }) => {
    await game.open("#vs=perfect&values=on");
    await game.playOut();
    await expect(game.review).toContainText("move");
    await game.open("#board=6x6&vs=medium");
    await game.play(15);
    expect(fetches(game)).toBe(0);
    await game.open("#board=6x6&vs=hard&you=o");
    await game.settled();
    expect(fetches(game)).toBeGreaterThan(0);
  });

  for (const [name, cancel] of Object.entries({
    "New game": (game) => game.button("New game").click(),
    "a change of board": (game) => game.choose("Classic"),
  })) {
    test(`is stopped by ${name}`, async ({ game, page, context }) => {
      await context.route("**/worker-loader.js", (route) =>
        route.fulfill({ contentType: "text/javascript", body: "" }),
      );
      await game.open("#board=5x5&vs=perfect");
      await game.freeze();
      const [worker] = await Promise.all([page.waitForEvent("worker"), game.tile(1).click()]);
      await expect(game.status).toContainText("O is thinking");
      await Promise.all([worker.waitForEvent("close"), cancel(game)]);
      await expect(page.locator(".tile:not(.free)")).toHaveCount(0);
    });
  }

  for (const file of ["worker-loader.js", "worker.js", "worker_bg.wasm"]) {
    test(`is reported when ${file} fails to load, and the game goes on`, async ({ game, context }) => {
      await context.route(`**/${file}`, (route) => route.abort());
      await game.open("#board=5x5&vs=perfect");
      await game.play(13);
      await expect(game.status).toContainText("deep search has stopped");
      expect(await game.playOut()).toMatch(/won|draw/);
    });
  }

  test("is reported when it dies in silence, and the game goes on", async ({ game, page }) => {
    await game.open("#board=5x5&vs=hard");
    await game.play(13);
    await page.workers()[0].evaluate(() => void setTimeout(close));
    await page.locator(".tile.free").first().click();
    await expect(game.status).toContainText("deep search has stopped");
    await expect(page.locator(".O-play")).toHaveCount(2);
  });
});
