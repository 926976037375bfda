// What is written and tinted on the squares.

import { expect, test } from "./support/fixtures.js";

const NO_TINT = "rgba(0, 0, 0, 0)";
const tint = (tile) => tile.evaluate((element) => getComputedStyle(element).backgroundColor);

const numbers = (page) => page.locator(".tile .number:visible");

test("on 3×3 a square shows its number while it is free or was played last", async ({ game, page }) => {
  await game.open("#vs=friend&moves=5,1");
  await expect(numbers(page)).toHaveText(["1", "2", "3", "4", "6", "7", "8", "9"]);
});

for (const [board, moves, count] of [["4x4", "1,6", 14], ["6x6", "36,1,20", 33], ["ultimate", "59", 9]]) {
  test(`on ${board} the squares that can be played show numbers only for the keyboard`, async ({ game, page }) => {
    await game.open(`#vs=friend&board=${board}&moves=${moves}`);
    await expect(page.locator(".number")).toHaveCount(count);
    await expect(numbers(page)).toHaveCount(0);
    await page.keyboard.press("Tab");
    await expect(numbers(page)).toHaveCount(count);
    await page.locator("#move").focus();
    await expect(numbers(page)).toHaveCount(count);
  });
}

for (const [board, moves, square] of [["6x6", "1,31,8,32,22,6", 15], ["ultimate", "55,51,15,52,25", 53]]) {
  test(`on ${board} a number that the coach gives is shown, above the marks and the lines`, async ({ game, page }) => {
    await game.open(`#vs=friend&board=${board}&moves=${moves}`);
    expect(await game.hintedSquare()).toBe(square);
    await expect(page.locator(".dotted path").first()).toBeAttached();
    await expect(numbers(page)).toHaveText([`${square}`]);
    // Pointer events are turned on so that the browser will say what is on top.
    const isOnTop = await numbers(page).evaluate((number) => {
      for (const it of [number, document.querySelector(".dotted")]) it.style.pointerEvents = "all";
      const { x, y, width, height } = number.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === number;
    });
    expect(isOnTop).toBe(true);
  });
}

test("a value has its count and its tint, and a hinted square a bold number", async ({ game }) => {
  await game.open("#board=classic&vs=friend&moves=1,5,9,3&values=on");
  await expect(game.tile(7).locator(".distance")).toHaveAttribute("data-text", "2");
  await expect(game.tile(2).locator(".distance")).toHaveAttribute("data-text", "1");
  expect(new Set([await tint(game.tile(7)), await tint(game.tile(2)), NO_TINT]).size).toBe(3);
  expect(await game.hintedSquare()).toBe(7);
  await expect(game.tile(7).locator(".number")).toHaveCSS("font-weight", "700");
});

test.describe("on Ultimate", () => {
  test.use({ hasTouch: true });

  test("only the small board to play in is lit", async ({ game, page }) => {
    await game.open("#board=ultimate&vs=friend&moves=55,51,15");
    const look = (number) =>
      page.locator(`.small-board:nth-child(${number})`).evaluate((it) => getComputedStyle(it).backgroundColor);
    expect(await look(1)).toBe(await look(9));
    expect(await look(5)).not.toBe(await look(9));
  });

  test("a chance takes the number's place, and a first touch the chance's", async ({ game, page }) => {
    await game.open("#board=ultimate&vs=friend&moves=55,51&values=on");
    await expect(page.locator("[data-chance]")).toHaveCount(9);
    expect(await game.tile(13).evaluate((it) => it.firstChild.dataset.text === it.dataset.chance)).toBe(true);
    await game.tile(13).tap();
    await expect(game.tile(13)).toHaveClass(/preview/);
    await expect(game.tile(13).locator(".chance")).toHaveCount(0);
  });
});
