import { expect, test } from "./support/fixtures.js";

test("the first screen has the game's name, a character with its level, and a friend in one tap", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  await expect(page.locator(".logo")).toHaveText("Noughts & Crosses");
  await expect(page.locator(".seat").last()).toHaveAccessibleName(/^Biscuit Medium 0 wins/);
  await game.button("Play a friend").click();
  await game.button(/^Here with me/).click();
  await expect(page.locator("#score")).toContainText("Player 2");
});

test("each ending has its own face and its own effect", async ({ game, page }) => {
  await game.useClock();
  await game.open();
  for (const [moves, square, feeling, ending] of [
    ["1,4,2,5", 3, "lost", "win"],
    ["1,4,2,5", 9, "won", "loss"],
    ["5,1,9,3,2,8,4,6", 7, "drew", "draw"],
  ]) {
    await game.paste(`#moves=${moves}`);
    await game.play(square);
    await expect(page.locator(".seat .face")).toHaveAttribute("data-feeling", feeling);
    await expect(page.locator(".board")).toHaveAttribute("data-ending", ending);
  }
});

test("a draw with Perfect is a moment, and its trophy in Progress shows that it took hints", async ({ game, page }) => {
  await game.useClock();
  await game.open("#vs=perfect");
  while ((await game.board.getAttribute("data-state")) === "playing") await game.play(await game.hintedSquare());
  await expect(game.status).toContainText("A silver trophy!");
  await expect(page.locator(".fanfare")).toBeAttached();
  await game.button(/^A silver trophy/).click();
  await expect(page.locator("#trophies [data-board][data-level]")).toHaveCount(32);
  const earned = page.locator("#trophies [data-earned]");
  await expect(earned).toHaveAccessibleName("Draw with Hoot at Classic. Silver: with hints, values or Undo");
  await expect(earned).toHaveAttribute("data-earned", "helped");
  await page.locator("#trophies [data-board=misere][data-level=hard]").click();
  await expect(page.locator("#change-game")).toContainText("Misère");
  await expect(page.locator("#score")).toContainText("Hard");
});

test("the morning after a daily has a new board, with today's puzzle and the streak", async ({ game, page }) => {
  await page.clock.setFixedTime(new Date("2027-03-01T20:00"));
  await game.open("#daily=today");
  await game.solve();
  await page.clock.setFixedTime(new Date("2027-03-02T08:00"));
  await game.reload();
  await game.shows(".../.../...");
  await page.locator("nav .has-news").click();
  await expect(page.locator("#puzzles .primary")).toHaveText(/^Daily puzzle.*2 Mar 2027.*Streak: 1 day/);
});

test("Progress names each character's level", async ({ game, page }) => {
  await game.open();
  for (const name of ["History", "Progress"]) await game.button(name).click();
  for (const [board, top] of [
    ["Classic", "HootPerfect"],
    ["Ultimate", "HootChampion"],
    ["Five in a row", "HootChampion"],
  ]) {
    const headings = page.getByRole("table").filter({ hasText: board }).getByRole("columnheader");
    await expect(headings).toHaveText(["Board", "PipEasy", "BiscuitMedium", "EmberHard", top]);
  }
  await expect(game.button(/Try this next/)).toHaveAccessibleName("Beat Pip at Classic Try this next Easy");
});

test("in the dark theme, the way to Progress is as gold as a star", async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await game.open();
  await game.button("History").click();
  const gold = "rgb(255, 205, 87)";
  await expect(game.button("Progress")).toHaveCSS("border-color", gold);
  await expect(game.button("Progress").locator("svg")).toHaveCSS("color", gold);
});

/** Stores Ultimate games against a level, one for each result, and opens Progress. */
async function showRating(game, level, results) {
  const lines = results.map((result, id) => `@41 game ${id} 7 gone ultimate ${level} x ${result} once ${id + 9}`);
  await game.button("History").click();
  await game.restore(["noughts-and-crosses copy 4", "player 41 41 cat 1 0 9 name=Red", ...lines, "end", ""].join("\n"));
  await game.button("Progress").click();
}

test("a rating appears in Progress after a game of Ultimate, as a guess, and offers a game", async ({ game, page }) => {
  const card = page.locator("[data-rating=ultimate]");
  await game.useClock();
  await game.open("#board=ultimate&vs=easy");
  for (const name of ["History", "Progress"]) await game.button(name).click();
  await expect(page.locator("#trophies")).toBeVisible();
  await expect(card).toHaveCount(0);

  await page.locator("#trophies [data-board=ultimate][data-level=easy]").click();
  await game.playOut();
  await expect(page.locator("body")).not.toContainText(/rating/i);
  for (const name of ["History", "Progress"]) await game.button(name).click();
  await expect(card).toContainText(/Your rating at Ultimate(266|500|700)Still a guessRated games: 1/);
  await card.getByRole("button", { name: /Your best match/ }).click();
  await expect(page.locator("#change-game")).toContainText("Ultimate");
  await expect(page.locator("#score")).toContainText(/Pip|Biscuit/);
});

test("a rating of 5,000 games is no guess, and a screen reader gets a few lines for its chart", async ({ game, page }) => {
  const card = page.locator("[data-rating=ultimate]");
  await game.open();
  await showRating(game, "medium", Array(5000).fill("draw"));
  await expect(card).toContainText("Rated games: 5000");
  await expect(card).not.toContainText("Still a guess");
  const strength = await card.locator(".rating-now b").textContent();
  await expect(card.getByRole("listitem")).toHaveText([
    ...[1, 2, 3, 4, 5].map((thousands) => `After game ${thousands}000: ${strength}`),
    "Pip is rated 500",
    `Biscuit is rated ${strength}`,
    /^Ember is rated/,
    /^Hoot is rated/,
  ]);
  await expect(card.getByRole("button")).toHaveAccessibleName("Play Biscuit Your best match Medium");
});
