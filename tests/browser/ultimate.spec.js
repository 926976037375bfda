import { expect, test } from "./support/fixtures.js";
import { ULTIMATE } from "./support/screens.js";

test.beforeEach(({ game }) => game.useClock());

/** The small boards that are outlined as where a square would send the other side. */
function outlined(page) {
  const dashed = (boards) => boards.flatMap((it, index) => (getComputedStyle(it).outlineStyle === "dashed" ? index + 1 : []));
  return expect.poll(() => page.locator(".small-board").evaluateAll(dashed));
}

test("two digits play a square, and a refusal names the board to play in", async ({ game, page }) => {
  await game.open("#board=ultimate&vs=friend");
  await expect(page.locator(".playable")).toHaveCount(81);
  await page.keyboard.type("53");
  await expect(game.tile(53)).toHaveClass(/X-play/);
  await expect(page.locator(".playable").first()).toHaveId("square31");
  await expect(game.tile(37)).toHaveAccessibleName("Square 37, bottom left, free, sends to board 7");
  await game.play(11);
  await expect(game.status).toContainText("You must play in board 3.");
});

test("the focus stays on the board when that becomes Ultimate", async ({ game, page }) => {
  await game.open();
  await game.tile(5).focus();
  await game.paste("#board=ultimate&vs=friend");
  await expect(page.locator(".playable:focus")).toHaveCount(1);
});

test("won boards show one mark, a free choice is announced, and the big board can be read out", async ({
  game,
  page,
}) => {
  await game.open(`#board=ultimate&vs=friend&moves=${ULTIMATE}`);
  await expect(page.locator(".small-board [data-icon=o]")).toHaveCount(1);
  await game.play(75);
  await expect(game.status).toContainText("Free choice");
  await page.keyboard.press("r");
  await expect(game.status).toContainText("O has won board 5.");
});

test("the mouse and the keyboard take turns to outline one board", async ({ game, page }) => {
  await game.open("#board=ultimate&vs=friend&moves=55");
  await game.tile(53).hover();
  await outlined(page).toEqual([3]);
  await page.keyboard.press("Tab");
  await game.tile(57).focus();
  await page.keyboard.press("ArrowRight");
  await outlined(page).toEqual([8]);
  await game.tile(52).hover();
  await outlined(page).toEqual([2]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a slip of the finger costs no move, and a first touch shows where it sends", async ({ game, page }) => {
    await game.open("#board=ultimate&vs=friend&moves=55");
    await game.tile(52).tap();
    await game.tile(53).tap();
    await expect(page.locator(".small-boards > :nth-child(3)")).toHaveCSS("outline-style", "dashed");
    await expect(page.locator(".O-play")).toHaveCount(0);
    await game.tile(53).tap();
    await expect(page.locator(".O-play")).toHaveId("square53");
  });

  test("a second tap that just misses leaves one board outlined", async ({ game, page }) => {
    await game.open("#board=ultimate&vs=friend&moves=55");
    const { x, y, width, height } = await game.tile(52).boundingBox();
    await page.touchscreen.tap(x + width - 6, y + height / 2);
    await page.touchscreen.tap(x + width + 7, y + height / 2);
    // A slow second tap moves the preview, and a quick one is ignored.
    await outlined(page).toEqual([Number((await page.locator(".preview").getAttribute("id")).at(-1))]);
  });

  test("a finger leaves no outline where it last touched", async ({ game, page }) => {
    await game.open("#board=ultimate&vs=friend&moves=55");
    await game.tile(52).tap();
    await outlined(page).toEqual([2]);
    await game.button("Undo").dispatchEvent("click");
    await outlined(page).toEqual([]);
  });
});

test("estimates are shown as chances, and the top level is not called Perfect", async ({ game, page }) => {
  await game.open("#board=ultimate&vs=perfect&moves=55,51&values=on");
  await expect(page.locator("[data-value=unknown][data-chance]")).toHaveCount(9);
  await expect(page.locator("[data-in]")).toHaveCount(0);
  await expect(page.locator(".legend")).toHaveText("Estimated chances for X");
  await expect(page.locator("#score")).toContainText("Champion");
});

test("values go on from a first look to proofs that it was too short for", async ({ game, page }) => {
  const moves = "73,34,41,18,85,58,89,97,71,17,76,69,92,29,94,43,32,27,78,88,87,74,46,67,75,51,11,14,49,91,15,56,65,57,77,21,19,95,53";
  await page.addInitScript(() => {
    const look = () => (window.guessed ||= Boolean(document.querySelector("[data-chance]")));
    new MutationObserver(look).observe(document, { attributes: true, subtree: true });
  });
  await game.open(`#board=ultimate&vs=friend&values=on&moves=${moves}`);
  await expect(page.locator(".playable[data-value]:not([data-value=unknown])")).toHaveCount(7);
  expect(await page.evaluate(() => window.guessed)).toBe(true);
});

test("Hard wins a whole game against careless play, and it is reviewed", { tag: "@everywhere" }, async ({ game, page }) => {
  await game.open("#board=ultimate&vs=hard");
  expect(await game.playOut()).toBe("o-won");
  await game.button("Review").click();
  await expect(page.locator("[data-coach=better]").first()).toBeVisible({ timeout: 45_000 });
});

test("its lesson teaches the rules by playing", async ({ game }) => {
  await game.open("#board=ultimate");
  await game.button("Learn the rules").click();
  await game.button("My turn").click();
  await game.solve();
  await expect(game.main).toHaveText("Next");
});

test("its numbers appear for the keyboard, whose focus follows the play", async ({ game, page }) => {
  await game.open("#board=ultimate&vs=friend&moves=55");
  await expect(page.locator(".number")).toHaveCount(8);
  const numbers = page.locator(".number:visible");
  await expect(numbers).toHaveCount(0);
  await page.keyboard.press("Tab");
  await expect(numbers).toHaveCount(8);
  await page.keyboard.type("58");
  await expect(page.locator(".playable:focus")).toHaveId("square88");
  await expect(game.tile(11)).toHaveAccessibleName("Square 11, top left, free, cannot be played now");
});

test("a digit typed on New game is not lost to Enter", async ({ game, page }) => {
  await game.open("#board=ultimate&vs=friend&moves=55");
  await game.button("New game").focus();
  for (const key of ["5", "Enter", "3"]) await page.keyboard.press(key);
  await expect(page.locator(".O-play")).toHaveId("square53");
});

test("the move that wins a small board stays in sight", async ({ game, page }) => {
  await game.open("#board=ultimate&vs=friend&moves=55,51,15,52,25,53");
  await expect(page.locator(".small-board.finished")).toHaveCount(1);
  await expect(game.tile(51).locator("svg")).toHaveCSS("opacity", "0.2");
  await expect(game.tile(53).locator("svg")).toHaveCSS("opacity", "1");
});

test("a review shows that it is working, and then what the worst move allowed", async ({ game, page }) => {
  const moves = "89,99,98,88,87,77,79,95,53,33,36,66,65,51,13,35,55,57,75,54,49,91,11,12,25,18,85,15";
  await game.open(`#board=ultimate&vs=perfect&moves=${moves}`);
  // No request reaches the worker until the test lets it.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const released = new Promise((resolve) => (window.release = resolve));
    Worker.prototype.postMessage = function (message) {
      released.then(() => postMessage.call(this, message));
    };
  });
  await game.reload();
  await game.button("Review").click();
  const progress = page.getByRole("progressbar", { name: "The coach is going through the game" });
  await expect(progress).toBeVisible();
  await page.evaluate(() => window.release());
  await expect(game.status).toContainText("You played 75. Now O can win a small board at 54.");
  await expect(progress).toBeHidden();
});
