// What is written and tinted on the squares.

import { expect, test } from "./support/fixtures.js";

const NO_TINT = "rgba(0, 0, 0, 0)";
const tint = (tile) => tile.evaluate((element) => getComputedStyle(element).backgroundColor);

test("a square shows its own number while it is free or was played last, on every board", async ({ game, page }) => {
  await game.open();
  for (const [link, shown] of [
    ["board=classic&moves=5,1", ".free, .last"],
    ["board=5x5&moves=13,7,25", ".free, .last"],
    ["board=6x6&moves=36,1,20", ".free, .last"],
    ["board=ultimate&moves=59", ".playable"],
  ]) {
    await game.paste(`#vs=friend&${link}`);
    await expect(page.locator(".last")).toHaveId(`square${link.match(/\d+$/)}`);
    const numbers = await page.locator(shown).evaluateAll((tiles) => tiles.map(({ id }) => id.replace("square", "")));
    await expect(page.locator(".tile .number")).toHaveText(numbers);
  }
});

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
    expect(await game.tile(13).evaluate((it) => it.firstChild.dataset.text === `${it.dataset.chance}%`)).toBe(true);
    await game.tile(13).tap();
    await expect(game.tile(13)).toHaveClass(/preview/);
    await expect(game.tile(13).locator(".chance")).toHaveCount(0);
  });
});
