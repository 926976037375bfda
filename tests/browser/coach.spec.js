import { FILM_MS, expect, test } from "./support/fixtures.js";

test.beforeEach(({ game }) => game.useClock());

const LOST = "#you=o&vs=perfect&moves=1,2,5,9,7,4,3";
const DOTTED = ".dotted path";

test("a hint gives the idea, then the square with its line drawn", async ({ game, page }) => {
  await game.open("#moves=1,5,9,2");
  await game.button("Hint").click();
  await expect(game.status).toHaveText("O is about to win. Can you see where?");
  await expect(page.locator(`[data-coach], ${DOTTED}`)).toHaveCount(0);
  await game.button("Hint").click();
  await expect(game.status).toContainText("Play square 8.");
  await expect(game.tile(8)).toHaveAccessibleName(/hint/);
  await expect(page.locator(DOTTED)).toHaveCount(1);
  await game.play(8);
  await expect(game.tile(8)).toHaveClass(/X-play/);
  await expect(page.locator(`[data-coach], ${DOTTED}`)).toHaveCount(0);
});

test("values show by face, name and attribute, and say whose they are", async ({ game, page }) => {
  await game.open("#moves=1,5,9,3");
  await expect(game.status).toContainText("Link opened");
  await expect(page.locator("[data-value]")).toHaveCount(0);
  await game.pick(/^Values/);
  await game.button("Close").click();
  await expect(game.tile(7)).toHaveAccessibleName("Square 7, bottom left, free, X wins in 2 moves");
  /** A tile's attributes, and the name that the legend gives to its face. */
  const read = (tile) => {
    const key = document.querySelector(`.legend [data-icon=${tile.querySelector("svg").dataset.icon}]`);
    return [tile.dataset.value, tile.dataset.in, key.closest("li").textContent];
  };
  expect(await game.tile(7).evaluate(read)).toEqual(["win", "2", "X wins"]);
  expect(await game.tile(2).evaluate(read)).toEqual(["loss", "1", "X loses"]);
  await expect(page.locator(".legend li")).toHaveText(["X wins", "draw", "X loses"]);
  await game.pick(/^Values/);
  await expect(page.locator("[data-value], [data-in]")).toHaveCount(0);
});

test("every square of a hard 6×6 position gets its proved value", async ({ game, page }) => {
  await game.open("#board=6x6&vs=friend&values=on&moves=3,7");
  await expect(page.locator("[data-value]:not([data-value=unknown])")).toHaveCount(34, { timeout: 60_000 });
});

test("the browser's Back goes from a second try to its review, and then to the game", async ({ game, page }) => {
  await game.open(LOST);
  await game.button("Review").click();
  await game.button("Try again").click();
  await game.shows("X../.../...");
  await page.goBack();
  await expect(page.locator("[data-coach=better]")).toHaveId("square5");
  await page.goBack();
  await game.shows("XOX/OX./X.O");
});

test("on a phone the review is drawn on the board, which stays in view", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open(LOST);
  await game.button("Review").click();
  await expect(page.locator("[data-coach=mistake]")).toHaveId("square2");
  await expect(page.locator("[data-coach=better]")).toHaveId("square5");
  await expect(game.tile(2)).toHaveAccessibleName(/mistake/);
  await expect(game.status).toContainText(/You played 2.*With 5/);
  await game.button("Show me").click();
  await expect(page.locator("[data-coach=threat]").first()).toBeVisible();
  await game.skip(FILM_MS);
  await expect(game.board).toHaveAttribute("data-state", "x-won");
  await game.button("Step back").click();
  await game.button("Step forward").click();
  await game.shows("XO./.X./...");
  await page.getByRole("slider").click({ position: { x: 2, y: 10 } });
  await game.shows(".../.../...");
  await expect(game.board).toBeInViewport({ ratio: 1 });
});

test("a study branches, and leaves the game as it was", async ({ game, page }) => {
  await game.open("#moves=1,5");
  await game.pick("Study this game");
  await game.play(9, 3);
  await expect(page.locator("[data-value=win]")).toHaveId("square7");
  await game.button("Best line").click();
  await game.skip(FILM_MS);
  await expect(game.board).toHaveAttribute("data-state", "x-won");
  await game.button("Back to my game").click();
  await game.shows("X../.O./...");
  await game.lists(["classic 1,5 unfinished"]);
});

test("a lesson shows its idea, answers a wrong move, and keeps its stars", async ({ game, page }) => {
  await game.open("#lesson=block");
  await expect(page.locator("[data-coach=threat]")).toHaveId("square3");
  await game.button("My turn").click();
  await game.play(1);
  await expect(game.board).toHaveAttribute("data-task", "failed");
  await game.skip(FILM_MS);
  await expect(page.locator(".winning")).toHaveCount(3);
  await game.button("Try again").click();
  for (const square of [9, 8, 7, 2, 7]) {
    await game.play(square);
    await game.button("Next").click();
  }
  await expect(game.status).toContainText("2 stars");
  await game.reload();
  await game.button("Learn").click();
  await expect(game.button("Block: 2 stars of 3")).toBeVisible();
});
