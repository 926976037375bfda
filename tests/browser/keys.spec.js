import { expect, test } from "./support/fixtures.js";

const send = (game, press) => game.tile(2).dispatchEvent("keydown", { ...press, bubbles: true });

test("the move field plays numbers, and refuses the rest with a reason", async ({ game, page }) => {
  await game.open("#vs=friend");
  const field = page.locator("#move");
  for (const [text, said, left] of [
    [" ５ ", "Player 1 played 5", ""],
    ["5", "already taken by X", "5"],
    ["10", "not on the board", "10"],
    ["<b>n</b>", "“<b>n</b>” is not a number", "<b>n</b>"],
    ["٩", "Player 2 played 9", ""],
  ]) {
    await field.focus();
    await page.keyboard.type(text);
    await field.press("Enter");
    await expect(game.status).toContainText(said);
    await expect(field).toHaveValue(left);
  }
  await game.shows(".../.X./..O");
});

test("digits play from any layout and the number pad, but not with Ctrl", async ({ game, page }) => {
  await game.open("#vs=friend");
  await page.keyboard.press("5");
  await page.keyboard.press("Numpad9");
  await send(game, { key: "1", code: "Digit1", ctrlKey: true });
  await game.shows(".../.X./..O");
  await send(game, { key: "&", code: "Digit1" });
  await game.shows("X../.X./..O");
});

test("every digit of a number pad plays its square with NumLock off", async ({ game }) => {
  await game.open("#vs=friend");
  const keys = { 5: "Clear", 1: "End", 9: "PageUp", 3: "PageDown", 2: "ArrowDown", 8: "ArrowUp", 4: "ArrowLeft", 6: "ArrowRight", 7: "Home" };
  for (const digit of [5, 1, 9, 3, 2, 8, 4, 6, 7]) await send(game, { key: keys[digit], code: `Numpad${digit}` });
  await game.shows("OXO/XXO/XOX");
});

test("Undo, Redo, Hint and New game have keys, on a Russian layout too", async ({ game, page }) => {
  await game.open("#vs=friend&moves=5,1");
  for (const [undo, redo] of [
    [() => page.keyboard.press("Control+z"), () => page.keyboard.press("Control+y")],
    [() => page.keyboard.press("Meta+z"), () => page.keyboard.press("Meta+Shift+Z")],
    [
      () => send(game, { key: "я", code: "KeyZ", ctrlKey: true }),
      () => send(game, { key: "н", code: "KeyY", ctrlKey: true }),
    ],
  ]) {
    await undo();
    await game.shows(".../.X./...");
    await redo();
    await game.shows("O../.X./...");
  }
  await game.hintedSquare(() => send(game, { key: "р", code: "KeyH" }));
  await send(game, { key: "т", code: "KeyN" });
  await game.shows(".../.../...");
});

test("keys work as soon as the page is there, wherever it was clicked", async ({ game, page }) => {
  await game.open("#vs=friend");
  await page.keyboard.press("ArrowRight");
  await expect(game.tile(2)).toBeFocused();
  await game.status.click();
  await page.keyboard.press("5");
  await game.shows(".../.X./...");
});

test("the letter and number keys can be turned off", async ({ game, page }) => {
  await game.open("#vs=friend&moves=5");
  await game.pick("Letter and number keys");
  await page.keyboard.press("Escape");
  await page.keyboard.type("1n");
  await game.play(2);
  await game.shows(".O./.X./...");
});

test("Backspace takes back a digit that is waiting for a second", async ({ game, page }) => {
  await game.open("#board=4x4&vs=friend");
  for (const key of ["1", "Backspace", "2"]) await page.keyboard.press(key);
  await game.shows(".X../..../..../....");
});

test("one Enter too many on Undo plays no move, and Redo is still there", async ({ game, page }) => {
  await game.open("#vs=friend&moves=5");
  await game.button("Undo").press("Enter");
  await expect(page.locator(".suggestions")).toBeFocused();
  await page.keyboard.press("Enter");
  await game.button("Redo").click();
  await game.shows(".../.X./...");
});

test("after the New game button, a digit takes the focus to the board", async ({ game, page }) => {
  await game.open("#vs=friend&moves=1");
  await game.button("New game").click();
  for (const key of ["5", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await game.shows(".../.XO/...");
});

test("keys that come faster than the page is drawn still go to the right square", async ({ game, page }) => {
  await game.open("#vs=friend");
  await page.evaluate(() => {
    for (const key of ["5", "ArrowRight"]) dispatchEvent(new KeyboardEvent("keydown", { key }));
    document.activeElement.click();
  });
  await game.shows(".../.XO/...");
});

test("two quick digits never take two turns by surprise", async ({ game, page }) => {
  for (const [link, digits] of [
    ["#board=4x4&vs=friend", "20"],
    ["#board=6x6&vs=friend", "45"],
  ]) {
    await game.open(link);
    await page.keyboard.type(digits);
    await expect(game.status).toContainText("not on the board");
    await expect(page.locator(".tile:not(.free)")).toHaveCount(0);
  }
  await page.keyboard.type("153");
  await expect(game.status).toContainText("second digit");
  await page.keyboard.press("Enter");
  await page.keyboard.type("7");
  await game.shows("..O.../X...../..X.../....../....../......");

  await game.open("#vs=friend");
  await page.keyboard.type("10");
  await expect(game.status).toContainText("not on the board");
  await game.shows("X../.../...");
});

test("Enter presses the button that has the focus, though a digit was waiting", async ({ game, page }) => {
  await game.open("#board=5x5&vs=friend");
  await page.keyboard.press("1");
  await expect(game.status).toContainText("second digit");
  await page.locator("#menu").press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(page.locator(".tile:not(.free)")).toHaveCount(0);
});

test("the board is a grid with one tab stop, and its tiles are named", async ({ game, page }) => {
  await game.open("#moves=5,1");
  const tiles = page.getByRole("grid").getByRole("row").getByRole("gridcell").getByRole("button");
  await expect(tiles).toHaveCount(9);
  await expect(game.tile(1)).toHaveAccessibleName("Square 1, top left, O, last move");
  for (const [key, focused] of [
    ["ArrowLeft", 1],
    ["ArrowDown", 4],
    ["ArrowRight", 5],
    ["End", 6],
    ["ArrowUp", 3],
    ["Home", 1],
    ["Control+End", 9],
  ]) {
    await page.keyboard.press(key);
    await expect(game.tile(focused)).toBeFocused();
  }
  await page.keyboard.press("Tab");
  await expect(page.locator(".describe")).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await expect(game.tile(9)).toBeFocused();
});

test("the arrows follow a board that has changed its size", async ({ game, page }) => {
  await game.open();
  await game.tile(1).focus();
  await game.paste("#daily=2026-01-01");
  await expect(game.board).toHaveAttribute("data-task", "open");
  await game.tile(13).focus();
  await page.keyboard.press("ArrowRight");
  await expect(game.tile(14)).toBeFocused();
  await game.paste("#board=classic");
  await expect(page.locator(".tile:focus")).toHaveCount(1);
});

test("the board is one Tab away, a new game puts the focus on it, and R reads it out", async ({ game, page }) => {
  await game.open("#vs=friend&moves=5,1");
  for (const key of ["Tab", "r"]) await page.keyboard.press(key);
  await expect(page.locator(".tile:focus")).toHaveCount(1);
  await expect(game.status).toContainText("X has 5. O has 1. Free: 2, 3, 4, 6, 7, 8 and 9.");
  await game.button("New game").press("Enter");
  await expect(page.locator(".tile:focus")).toHaveCount(1);
});

test("a second Enter in the field leaves the result, and the switch puts the field away", async ({ game, page }) => {
  await game.open("#moves=1,4,2,5");
  await page.locator("#move").fill("3");
  for (let presses = 0; presses < 2; presses++) await page.keyboard.press("Enter");
  await expect(game.status).toContainText("You win!");
  await game.pick("Type square numbers");
  await expect(game.button("Type square numbers")).toHaveAttribute("aria-pressed", "false");
  await expect(page.locator(".move-field")).toHaveCSS("clip-path", "inset(50%)");
});
