import { expect, test } from "./support/fixtures.js";
import { FIVE } from "./support/screens.js";

test.beforeEach(({ game }) => game.useClock());

test("a link takes numbers or names, and five in a row wins @everywhere", async ({ game, page }) => {
  await game.open("#board=15x15&vs=friend&moves=113,H9,114,j10,j8,f11,k8,g8");
  await expect(page.locator(".tile")).toHaveCount(225);
  await expect(game.tile(113)).toHaveAccessibleName("Square h8, X");
  await game.play(117);
  await expect(game.board).toHaveAttribute("data-state", "x-won");
  await expect(page.locator(".winning")).toHaveCount(5);
});

test("the computer replies near the play, at every level", async ({ game, page }) => {
  for (const level of ["easy", "medium", "hard", "perfect"]) {
    await game.open(`#board=15x15&vs=${level}`);
    await game.play(113);
    await expect(page.locator(".O-play")).toHaveAccessibleName(/^Square [f-j](6|7|8|9|10), O, last move$/);
  }
});

test("a square's name is typed, H and N are columns, and a question mark gives a hint", async ({ game, page }) => {
  await game.open("#board=15x15&vs=friend");
  await page.keyboard.type("h8n12");
  await expect(game.tile(113)).toHaveClass(/X-play/);
  await expect(game.tile(59)).toHaveClass(/O-play/);
  await expect(game.tile(59)).toBeFocused();
  await page.keyboard.type("a1");
  await page.keyboard.press("Enter");
  await expect(game.tile(211)).toHaveClass(/X-play/);
  await page.locator("#move").fill("I 9");
  await page.keyboard.press("Enter");
  await expect(game.tile(99)).toHaveClass(/O-play/);
  await game.tile(99).focus();
  await game.hintedSquare(() => page.keyboard.press("?"));
});

test("the keyboard starts in the middle, and R reads the threats and the marks nearby", async ({ game, page }) => {
  await game.open("#board=15x15&vs=friend&moves=h8,a1,i8,g9,j8");
  await page.keyboard.press("ArrowLeft");
  await expect(game.tile(112)).toBeFocused();
  await expect(page.locator(".coordinates .aimed")).toHaveText(["g", "8"]);
  await page.keyboard.press("r");
  await expect(game.status).toContainText("X has an open three: h8, i8 and j8. Near g8: X has h8 and i8. O has g9.");
});

test("a study has values on five squares, and lines that are written with names", async ({ game, page }) => {
  await game.open(`#board=15x15&vs=friend&moves=${FIVE}`);
  await game.pick("Study this game");
  await expect(page.locator(".best-lines li")).toHaveCount(3);
  await expect(page.locator(".tile[data-value]")).toHaveCount(5);
  await expect(page.locator(".best-lines .line").first()).toHaveText(/^([a-o]\d+ ?)+$/);
});

test("a review draws the threat that a mistake allowed, and gives a second try", async ({ game, page }) => {
  await game.open("#board=15x15&vs=easy&you=o&moves=h8,i9,i8,h9,j8,f11,k8,g8,l8");
  await game.button("Review").click();
  await expect(game.status).toContainText("You played f11. Now X can make an open four");
  await expect(page.locator(".dotted path")).toHaveCount(1);
  await game.button("Try again").click();
  await game.solve();
});

test("the course's last lesson and a puzzle are solved by their hints", async ({ game, page }) => {
  await game.open("#lesson=chain");
  await game.button("My turn").click();
  await game.solve();
  await game.button("Puzzles").click();
  await game.button("Pick a board").click();
  await page.getByRole("button", { name: /Five in a row/ }).click();
  await expect(game.board).toHaveAttribute("data-size", "15");
  await game.solve();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("the whole board is in view, and a slip of the finger costs no move", async ({ game, page }) => {
    await game.open(`#board=15x15&vs=friend&moves=${FIVE}`);
    await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
    expect((await game.tile(1).boundingBox()).width).toBeGreaterThanOrEqual(21);
    await game.tile(65).tap();
    await game.tile(80).tap();
    await expect(game.status).toContainText("Tap e10 again to play it.");
    await expect(page.locator(".coordinates .aimed")).toHaveText(["e", "10"]);
    await expect(game.tile(65)).toHaveClass(/free/);
    await game.tile(80).tap();
    await expect(game.tile(80)).toHaveClass(/O-play last/);
  });
});
