import { expect, test } from "./support/fixtures.js";

test("the page opens on an empty grid, and the computer answers a click", async ({ game, page }) => {
  await game.open();
  await game.shows(".../.../...");
  await expect(game.status).toContainText("Choose a square");
  await game.play(5);
  await expect(game.tile(5)).toHaveClass("tile X-play");
  await expect(page.locator(".O-play")).toHaveClass("tile O-play last");
  await expect(page.locator(".free")).toHaveCount(7);
});

test("the reply waits for its pause, and two quick clicks play one X", async ({ game, page }) => {
  await game.open();
  await game.freeze();
  await game.tile(1).click();
  await game.tile(2).click();
  await expect(game.status).toContainText("not your turn");
  await page.clock.runFor(350);
  await game.shows("X../.../...");
  await expect(game.board).toHaveAttribute("data-state", "thinking");
  await page.clock.runFor(100);
  await expect(page.locator(".O-play")).toHaveCount(1);
});

test("New game before the reply leaves the new board empty", async ({ game, page }) => {
  await game.open();
  await game.freeze();
  await game.tile(1).click();
  await game.button("New game").click();
  await page.clock.runFor(2000);
  await game.shows(".../.../...");
});

test("a win is announced and struck through, stays up, and one key starts again", async ({ game, page }) => {
  await game.open("#moves=1,4,2,5");
  await game.freeze();
  await game.tile(3).click();
  await page.clock.runFor(2000);
  await expect(game.board).toHaveAttribute("data-state", "x-won");
  await expect(game.status).toContainText("You win!");
  await expect(page.locator(".winning")).toHaveCount(3);
  await expect(page.locator(".strike path")).toHaveCount(1);
  await game.tile(9).click();
  await expect(game.status).toContainText("The game is over");
  await game.shows("XXX/OO./...");
  await page.keyboard.press("n");
  await game.shows(".../.../...");
});

test("a full board with no line is a draw, and with one is a win", async ({ game }) => {
  await game.open("#vs=friend");
  await game.play(5, 1, 9, 3, 2, 8, 4, 6, 7);
  await expect(game.board).toHaveAttribute("data-state", "draw");
  await expect(game.status).toContainText("draw");
  await game.button("New game").click();
  await game.play(1, 2, 3, 4, 8, 6, 5, 9, 7);
  await expect(game.status).toContainText("X wins!");
});

test("the move field plays numbers, and refuses the rest with a reason", async ({ game, page }) => {
  await game.open("#vs=friend");
  const field = page.locator("#move");
  for (const [text, said, left] of [
    [" ５ ", "X played 5", ""],
    ["5", "already taken by X", "5"],
    ["10", "not on the board", "10"],
    ["<b>n</b>", "“<b>n</b>” is not a number", "<b>n</b>"],
    ["1", "O played 1", ""],
  ]) {
    await page.keyboard.press("Escape");
    await field.focus();
    await page.keyboard.type(text);
    await field.press("Enter");
    await expect(game.status).toContainText(said);
    await expect(field).toHaveValue(left);
  }
  await game.shows("O../.X./...");
});

test("digits play from any layout and the number pad, but not with Ctrl", async ({ game, page }) => {
  await game.open("#vs=friend");
  await page.keyboard.press("5");
  await page.keyboard.press("Numpad9");
  await game.tile(2).dispatchEvent("keydown", { key: "1", code: "Digit1", ctrlKey: true, bubbles: true });
  await game.shows(".../.X./..O");
  await game.tile(2).dispatchEvent("keydown", { key: "&", code: "Digit1", bubbles: true });
  await game.shows("X../.X./..O");
});

test("single keys do nothing while the focus is outside the game", async ({ game, page }) => {
  await game.open("#vs=friend&moves=5");
  await page.locator("h1").click();
  await page.keyboard.type("1n");
  await game.shows(".../.X./...");
});

test("the computer opens when the player is O", async ({ game, page }) => {
  await game.open();
  await game.choose("O");
  await expect(page.locator(".X-play")).toHaveCount(1);
  await expect(game.status).toContainText("Your turn");
});

test("changing a setting keeps the game in progress one click away", async ({ game, page }) => {
  await game.open();
  await game.play(5);
  const before = await game.picture();
  await game.choose("Hard");
  await expect(game.status).toContainText("kept");
  await game.choose("4×4");
  await game.button(/Back to your game Classic/).click();
  await game.shows(before);
  await expect(page.getByRole("radio", { name: /^Medium/ })).toBeChecked();
});
