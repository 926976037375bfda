import { expect, test } from "./support/fixtures.js";

test.beforeEach(({ game }) => game.useClock());

test("the mark that goes next fades, is named, and refuses a move", async ({ game, page }) => {
  await game.open("#board=vanishing&vs=friend&moves=1,5,2,3,7,4");
  await expect(page.locator(".fading")).toHaveId("square1");
  await expect(game.tile(1)).toHaveAccessibleName("Square 1, top left, X, goes next");
  await game.play(1);
  await expect(game.status).toContainText("Square 1 is free only after this move.");
  await game.play(6);
  await game.shows(".XO/OOX/X..");
  await expect(game.status).toContainText("The X on 1 has gone.");
  await expect(page.locator(".fading")).toHaveId("square5");
});

test("the other side's oldest mark has a look and a name of its own", async ({ game, page }) => {
  await game.open("#board=vanishing&vs=friend&moves=1,5,2,3,7,4");
  const stroke = (svg) => getComputedStyle(svg).strokeWidth + getComputedStyle(svg).strokeDasharray;
  const look = (number) => game.tile(number).locator("svg").evaluate(stroke);
  await expect(page.locator(".oldest")).toHaveId("square5");
  await expect(game.tile(5)).toHaveAccessibleName("Square 5, centre, O, oldest mark");
  expect(new Set([await look(1), await look(5), await look(3)]).size).toBe(3);
  await game.play(6);
  await expect(page.locator(".oldest")).toHaveId("square2");
  expect(new Set([await look(5), await look(2), await look(7)]).size).toBe(3);
});

test("Perfect says its riddle in the chooser, and wins when it starts", async ({ game, page }) => {
  await game.open();
  await page.locator("#change-game").click();
  for (const name of ["Vanishing", "Perfect", "They start"]) await game.radio(name).check();
  await expect(page.getByRole("dialog")).toContainText("Perfect wins whenever it starts.");
  await game.button("Let’s play").click();
  expect(await game.playOut()).toBe("x-won");
});

test("Four in a row is one choice, with a size", async ({ game, page }) => {
  await game.open();
  await page.locator("#change-game").click();
  await expect(page.getByRole("radiogroup", { name: "Board" }).getByRole("radio")).toHaveCount(6);
  await expect(game.radio("6×6")).toHaveCount(0);
  for (const name of ["Four in a row", "6×6"]) await game.radio(name).check();
  await expect(game.radio("Four in a row")).toBeChecked();
  await game.button("Let’s play").click();
  await expect(game.board).toHaveAttribute("data-size", "6");
});
