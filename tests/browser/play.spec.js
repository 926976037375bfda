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
  await game.openFrozen();
  await game.tile(1).click();
  await game.tile(2).click();
  await expect(game.status).toContainText("not your turn");
  await game.skip(350);
  await game.shows("X../.../...");
  await expect(game.board).toHaveAttribute("data-state", "thinking");
  await game.skip(100);
  await expect(page.locator(".O-play")).toHaveCount(1);
});

test("New game before the reply leaves the new board empty", async ({ game }) => {
  await game.openFrozen();
  await game.tile(1).click();
  await game.button("New game").click();
  await game.skip(2000);
  await game.shows(".../.../...");
});

test("a win is announced and struck through, stays up, and one key starts again", async ({ game, page }) => {
  await game.openFrozen("#moves=1,4,2,5");
  await game.tile(3).click();
  await game.skip(2000);
  await expect(game.board).toHaveAttribute("data-state", "x-won");
  await expect(game.status).toContainText("You win!");
  await expect(page.locator(".winning")).toHaveCount(3);
  await expect(page.locator(".strike path")).toHaveCount(1);
  await game.tile(9).click();
  await expect(game.status).toContainText(/The game is over.*You win!/);
  await game.shows("XXX/OO./...");
  await page.keyboard.press("n");
  await game.shows(".../.../...");
});

test("a full board with no line is a draw, and with one is a win", async ({ game }) => {
  await game.open("#vs=friend");
  await game.play(5, 1, 9, 3, 2, 8, 4, 6, 7);
  await expect(game.board).toHaveAttribute("data-state", "draw");
  await expect(game.status).toContainText("draw");
  await game.button("Play again").click();
  await game.play(1, 2, 3, 4, 8, 6, 5, 9, 7);
  await expect(game.status).toContainText("Player 2 wins!");
});

test("a win is celebrated, and a loss is not", async ({ game, page }) => {
  await game.useClock();
  for (const [square, bursts] of [
    [3, 1],
    [9, 0],
  ]) {
    await game.open("#vs=perfect&moves=1,4,2,5");
    await game.play(square);
    await expect(game.main).toHaveText("Play again");
    await expect(page.locator(".confetti")).toHaveCount(bursts);
  }
});

test("Undo works while the computer thinks, and after the end", async ({ game }) => {
  await game.openFrozen("#moves=1,4,2,5");
  for (const square of [9, 3]) {
    await game.tile(square).click();
    await game.button("Undo").click();
    await game.skip(2000);
    await game.shows("XX./OO./...");
  }
});

test("three quick clicks of Undo or Redo are three steps", async ({ game }) => {
  await game.open("#vs=friend");
  await game.play(1, 2, 3, 4);
  await game.button("Undo").click({ clickCount: 3 });
  await game.shows("X../.../...");
  await game.button("Redo").click({ clickCount: 3 });
  await game.shows("XOX/O../...");
});

test("the move list jumps to any position, and playing from there branches", async ({ game, page }) => {
  await game.useClock();
  await game.open("#moves=1,5,9,2");
  await game.button("Move 1: X 1").click();
  await game.shows("X../.../...");
  await expect(game.main).toHaveText("Let O play on");
  await game.button("Move 2: O 5").click();
  await game.play(3);
  await game.shows("XOX/.O./...");
  await expect(page.locator(".moves button")).toHaveText(["1", "5", "3", "2"]);
});

test("the board's rule and the player's side are in view, and the computer opens for O", async ({
  game,
  page,
}) => {
  await game.open();
  await game.choose("Misère", "They start");
  await expect(page.locator(".X-play")).toHaveCount(1);
  await expect(page.locator("#change-game")).toContainText("Misère3 in a row loses");
  await expect(game.button("You 0 wins, playing O")).toHaveAttribute("aria-current", "true");
});

test("a change of game destroys nothing, and Undo comes straight back", async ({ game }) => {
  await game.useClock();
  await game.open();
  await game.play(5);
  const before = await game.picture();
  await game.choose("Four in a row", "4×4", "Hard");
  await expect(game.status).toContainText("kept in History");
  await game.button("Undo").click();
  await game.shows(before);
});

test("a drag out of a dialog leaves it open, and a click beside it closes it", async ({ game, page }) => {
  await game.open("#vs=friend");
  await page.locator("#change-game").click();
  await game.radio("Misère").check();
  await page.getByLabel("Player 1’s name").fill("Cat");
  await page.getByLabel("Player 1’s name").hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await game.drawn();
  await expect(game.radio("Misère")).toBeChecked();
  await page.mouse.click(50, 300);
  await expect(page.getByRole("dialog")).toBeHidden();
  await game.shows(".../.../...");
});

test("two players are three taps away, and their names stay text", async ({ game, page }) => {
  await game.open();
  await game.button(/Medium/).click();
  await game.radio("Two players").check();
  await page.getByLabel("Player 1’s name").pressSequentially("<i>Cat n1");
  await page.getByLabel("Player 2’s name").fill("Dog");
  await game.button("Let’s play").click();
  for (const starter of ["<i>Cat n1", "Dog"]) {
    await expect(game.status).toContainText(`${starter} goes first`);
    await game.play(1, 4, 2, 5, 3);
    await game.main.click();
  }
  await game.scores([1, 0, 1]);
  await expect(game.button("<i>Cat n1 1 win, playing X")).toBeVisible();
});

test.describe("sound", () => {
  const notes = (page) => page.evaluate(() => window.notes ?? 0);

  test("is off until it is turned on", async ({ game, page }) => {
    await page.addInitScript(() => {
      const { start } = AudioScheduledSourceNode.prototype;
      AudioScheduledSourceNode.prototype.start = function (when) {
        window.notes = (window.notes ?? 0) + 1;
        start.call(this, when);
      };
    });
    await game.open("#vs=friend");
    await game.play(1);
    expect(await notes(page)).toBe(0);
    await game.pick("Sounds");
    await game.reload();
    await game.play(2);
    expect(await notes(page)).toBe(1);
  });

  test("rests when there is nothing to play, and wakes for the next move", async ({ game, page }) => {
    await game.useClock();
    await page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audio = this;
        }
      };
    });
    const becomes = (state) => page.waitForFunction((state) => window.audio?.state === state, state);
    await game.open("#vs=friend");
    await game.pick("Sounds");
    await game.button("Close").click();
    for (const square of [1, 2]) {
      await Promise.all([becomes("running"), game.play(square)]);
      await game.skip(2000);
      await becomes("suspended");
    }
  });

  for (const [how, standIn] of Object.entries({
    "is missing": () => delete window.AudioContext,
    "is refused": () => void (AudioContext.prototype.resume = () => Promise.reject(new Error("no"))),
    fails: () => void (AudioContext.prototype.createGain = () => JSON.parse("")),
    hangs: () => void (AudioContext.prototype.resume = () => new Promise(() => {})),
  })) {
    test(`that ${how} does not stop play`, async ({ game, page }) => {
      await page.addInitScript(() => Object.defineProperty(AudioContext.prototype, "state", { value: "" }));
      await page.addInitScript(standIn);
      await game.open("#vs=friend");
      await game.pick("Sounds");
      await game.button("Close").click();
      await game.play(1, 4, 2, 5, 3);
      await game.scores([1, 0, 0]);
    });
  }
});

test("a script's presses all count, in order, even when they come faster than the page is drawn", async ({
  game,
  page,
}) => {
  await game.open("#vs=friend&moves=5");
  await game.slowDown();
  await page.evaluate(async () => {
    for (const id of ["square1", "undo", "square9", "square3"]) {
      document.getElementById(id).click();
      await Promise.resolve();
    }
  });
  await game.shows("..X/.X./..O");
});
