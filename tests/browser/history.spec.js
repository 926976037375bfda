import { expect, test } from "./support/fixtures.js";

test("Undo returns to the player's turn and Redo restores the reply, by button and key", async ({
  game,
  page,
}) => {
  await game.open("#vs=easy");
  await game.play(5);
  const replied = await game.picture();
  for (const [undo, redo] of [
    [() => game.button("Undo").click(), () => game.button("Redo").click()],
    [() => page.keyboard.press("Control+z"), () => page.keyboard.press("Control+y")],
    [() => page.keyboard.press("Meta+z"), () => page.keyboard.press("Meta+Shift+Z")],
  ]) {
    await undo();
    await game.shows(".../.../...");
    await expect(game.board).toHaveAttribute("data-state", "playing");
    await redo();
    expect(await game.picture()).toBe(replied);
  }
});

test("Undo works while the computer thinks, and after the end", async ({ game, page }) => {
  await game.open("#moves=1,4,2,5");
  await game.freeze();
  for (const square of [9, 3]) {
    await game.tile(square).click();
    await game.button("Undo").click();
    await page.clock.runFor(2000);
    await game.shows("XX./OO./...");
  }
});

test("the move list jumps to any position, and playing from there branches", async ({ game, page }) => {
  await game.open("#moves=1,5,9,2");
  await game.button("Move 1: X 1").click();
  await game.shows("X../.../...");
  await expect(game.button("Let O play on")).toBeVisible();
  await game.button("Move 2: O 5").click();
  await game.play(3);
  await game.shows("XOX/.O./...");
  await expect(page.locator(".moves button")).toHaveText(["Start", "X 1", "O 5", "X 3", "O 2"]);
});

test("a game counts once, for its own board and opponent, and not from a link with moves", async ({
  game,
  page,
}) => {
  await game.open("#vs=friend");
  await game.play(1, 4, 2, 5, 3);
  await game.button("Undo").click();
  await game.play(9, 6);
  await game.scores([1, 0, 0]);
  await game.button("New game").click();
  await game.play(1, 4, 2, 5, 3);
  await expect(page.locator("#score")).toContainText("Streak: 2 X wins");
  await game.open("#vs=friend&moves=1,4,2,5");
  await game.play(3);
  await game.scores([2, 0, 0]);
  await game.choose("Misère");
  await game.scores([0, 0, 0]);
});

test("resetting the score asks first", async ({ game }) => {
  await game.open("#vs=friend");
  await game.play(1, 4, 2, 5, 3);
  await game.unfold("Change game");
  await game.button("Reset score").click();
  await game.button("No, keep it").click();
  await game.scores([1, 0, 0]);
  await game.button("Reset score").click();
  await game.button("Yes, reset").click();
  await game.reload();
  await game.scores([0, 0, 0]);
});
