import { expect, test } from "./support/fixtures.js";

test.beforeEach(async ({ game, page }) => {
  await game.useClock();
  await game.open();
  await page.locator("#change-game").click();
});

test("no choice is lost by changing another and back", async ({ game }) => {
  for (const name of ["Four in a row", "6×6", "Hard", "They start", "Two players", "Player 2", "Classic"]) {
    await game.radio(name).check();
  }
  for (const name of ["Hard", "Four in a row"]) await game.radio(name).check();
  await expect(game.radio("They start")).toBeChecked();
  await expect(game.radio("6×6")).toBeChecked();
  await game.radio("Two players").check();
  await expect(game.radio("Player 2")).toBeChecked();
});

test("Enter in a name field starts the game, with the names that were typed", async ({ game, page }) => {
  await game.radio("Two players").check();
  await page.getByLabel("Player 1’s name").fill("Ada");
  for (const name of ["Hard", "Two players"]) await game.radio(name).check();
  await expect(page.getByLabel("Player 1’s name")).toHaveValue("Ada");
  await page.getByLabel("Player 2’s name").fill("Sam");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator("#score")).toContainText(/Ada.*Sam/);
  await game.shows(".../.../...");
});
