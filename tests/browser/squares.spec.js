// The numbers and tints, which are figures on the board and no part of a tile.

import { expect, test } from "./support/fixtures.js";

/** What a figure has drawn on each tile: for each pen that it used there, the shapes in order. */
const drawn = (page, figure) =>
  page.locator(`[data-figure=${figure}] path`).evaluateAll((paths) => {
    const found = {};
    for (const [pen, path] of paths.entries()) {
      for (const [, x, y, shape] of path.getAttribute("d").matchAll(/M(\d+) (\d+)([^M]+)/g)) {
        const point = new DOMPoint(Number(x) + 3, Number(y) + 3).matrixTransform(path.getScreenCTM());
        const number = document.elementFromPoint(point.x, point.y).closest(".tile").id.replace("square", "");
        ((found[number] ??= {})[["win", "plain", "loss", "bold"][pen]] ??= []).push(shape);
      }
    }
    return found;
  });

/** Learns the ten digits from an empty 4×4 board, and gives a function that reads any board by them. */
async function learnToRead(game) {
  await game.open("#board=4x4&vs=friend");
  const squares = await drawn(game.page, "numbers");
  const digits = [10, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((number) => squares[number].plain.at(-1));
  expect(new Set(digits).size).toBe(10);
  const read = (shapes) => shapes.map((shape) => "0123456789"[digits.indexOf(shape)] ?? "%").join("");
  const mapped = (object, change) => Object.fromEntries(Object.entries(object).map(([key, it]) => [key, change(it)]));
  return async () => mapped(await drawn(game.page, "numbers"), (pens) => mapped(pens, read));
}

test("a square shows its own number while it is free or was played last, on every board", async ({ game, page }) => {
  const read = await learnToRead(game);
  for (const [link, shown] of [
    ["board=classic&moves=5,1", ".free, .last"],
    ["board=5x5&moves=13,7,25", ".free, .last"],
    ["board=6x6&moves=36,1,20", ".free, .last"],
    ["board=ultimate&moves=59", ".playable"],
  ]) {
    await game.paste(`#vs=friend&${link}`);
    await expect(page.locator(".last")).toHaveId(`square${link.match(/\d+$/)}`);
    await game.settled();
    const numbers = await page.locator(shown).evaluateAll((tiles) => tiles.map(({ id }) => id.replace("square", "")));
    expect(await read()).toEqual(Object.fromEntries(numbers.map((number) => [number, { plain: number }])));
  }
});

test("a value has its count and its tint, and a hinted square a bold number", async ({ game, page }) => {
  const read = await learnToRead(game);
  await game.paste("#board=classic&vs=friend&moves=1,5,9,3&values=on");
  await expect(game.tile(7)).toHaveAttribute("data-in", "2");
  expect(await game.hintedSquare()).toBe(7);
  expect(await read()).toMatchObject({ 7: { bold: "7", win: "2" }, 2: { plain: "2", loss: "1" } });
  const tints = Object.entries(await drawn(page, "tints")).map(([number, pens]) => `${number} ${Object.keys(pens)}`);
  expect(tints).toEqual(["2 loss", "4 loss", "6 loss", "7 win", "8 loss"]);
});

test.describe("on Ultimate", () => {
  test.use({ hasTouch: true });

  test("the playable squares are tinted, but not beside a hint", async ({ game, page }) => {
    await game.open("#board=ultimate&vs=friend&moves=55,51,15");
    expect(Object.keys(await drawn(page, "tints"))).toEqual(["52", "53", "54", "56", "57", "58", "59"]);
    await game.hintedSquare();
    expect(await drawn(page, "tints")).toEqual({});
  });

  test("a chance takes the number's place, and a first touch the chance's", async ({ game, page }) => {
    const read = await learnToRead(game);
    await game.paste("#board=ultimate&vs=friend&moves=55,51&values=on");
    await expect(page.locator("[data-chance]")).toHaveCount(9);
    await expect(async () => {
      expect((await read())[13]).toEqual({ bold: `${await game.tile(13).getAttribute("data-chance")}%` });
    }).toPass();
    await game.tile(13).tap();
    await expect(game.tile(13)).toHaveAttribute("data-ghost");
    expect(await read()).not.toHaveProperty("13");
  });
});
