import { Game, expect, test } from "./support/fixtures.js";
import { SCREENS, cutOff, visit } from "./support/screens.js";

const FIXED = [".board", "#score", ".suggestions", "#undo", "#share", "nav"];
const boxes = (page) => Promise.all(FIXED.map((selector) => page.locator(selector).boundingBox()));

/** The buttons that leave their row, and the players' names that take two lines. */
const spoilt = (page) =>
  page.evaluate(() => {
    const box = (element) => element.getBoundingClientRect();
    const all = (selector) => [...document.querySelectorAll(selector)];
    return [
      ...all(".suggestions button").filter((button) => box(button).left < box(button.parentNode).left - 1),
      ...all(".seat b span").filter((name) => name.getClientRects().length > 1),
    ].map((element) => element.textContent);
  });

// 640×400 and 960×540 are laptops at 200% zoom.
const SIZES = "320x568 568x320 360x640 640x360 750x350 844x390 640x400 960x540 600x600 820x1180 1024x768 1280x1024 1920x1080 2560x1440";

for (const [width, height] of SIZES.split(" ").map((size) => size.split("x").map(Number))) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, contextOptions: { reducedMotion: "reduce" }, serviceWorkers: "block" });

    test("all is in view together, and nothing moves whatever is said", async ({ game, page }) => {
      await game.open("#vs=friend&moves=1,4,2,5");
      const start = await boxes(page);
      for (const [step, said] of [
        [() => game.paste("#board=nonsense"), "unknown board"],
        [() => game.play(5), "already taken"],
        [() => game.play(3), "Player 1 wins!"],
      ]) {
        await step();
        await expect(game.status).toContainText(said);
        expect(await boxes(page), said).toEqual(start);
      }
      await expect(game.review).toHaveText(/\S/);
      for (const part of [...FIXED, "#status", "#review", "#play-again"]) {
        await expect(page.locator(part), part).toBeInViewport({ ratio: 0.99 });
      }
      if (width >= 1.25 * height) expect(start[0].height / height).toBeGreaterThanOrEqual(0.75);
      await game.button("Play again").click();
      await game.shows(".../.../...");
    });
  });
}

for (const name of ["the first screen", "a review", "Ultimate"]) {
  test(`the panel beside ${name} holds its words whole, however square the window`, async ({ game, page }) => {
    await visit(game, SCREENS[name]);
    for (const size of "667x375 720x600 750x350 800x500 800x600 900x620 1024x640 1024x768 1180x820 1280x1024".split(" ")) {
      const [width, height] = size.split("x").map(Number);
      await page.setViewportSize({ width, height });
      expect.soft([...(await cutOff(page)), ...(await spoilt(page))], size).toEqual([]);
    }
  });
}

test("a long name breaks neither itself nor the count of draws", async ({ game, page }) => {
  await visit(game, SCREENS["the choice of game"]);
  await page.getByLabel("Player 1’s name").fill("Christopher");
  await page.getByLabel("Player 2’s name").fill("Alexandria");
  await game.button("Let’s play").click();
  const lines = (spans) => spans.map((span) => new Set([...span.getClientRects()].map(({ top }) => top)).size);
  for (const width of [320, 360, 390]) {
    await page.setViewportSize({ width, height: 640 });
    expect(await page.locator("#score :is(b, small) span").evaluateAll(lines), `${width}`).toEqual([1, 1, 1, 1]);
  }
});

test("a name of 16 letters leaves the other card's name whole", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await visit(game, SCREENS["the choice of game"]);
  await page.getByLabel("Player 1’s name").fill("Wolfeschlegelste");
  await page.getByLabel("Player 2’s name").fill("Fox");
  await game.button("Let’s play").click();
  await expect(page.locator(".seat b")).toHaveText(["Wolfeschlegelste", "Fox"]);
  expect(await cutOff(page)).toEqual([]);
  expect(await spoilt(page)).not.toContain("Fox");
});

test("Play again is in one place after a win, a loss and a draw, and Undo and Hint keep theirs", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.useClock();
  await game.open("#vs=friend&moves=5,1");
  const edges = () => Promise.all(["#undo", "#hint"].map((it) => page.locator(it).boundingBox()));
  const start = await edges();
  await game.button("Undo").press("Enter");
  await expect(game.button("Redo")).toBeVisible();
  expect(await edges()).toEqual(start);

  const places = new Set();
  for (const moves of ["1,4,2,5,3", "1,4,2,5,9,6", "5,1,9,3,2,8,4,6,7"]) {
    await game.paste(`#vs=medium&moves=${moves}`);
    await expect(game.review).toHaveText(/\S/);
    places.add(JSON.stringify(await page.locator("#play-again").boundingBox()));
  }
  expect(places.size).toBe(1);
});

test("a study of Ultimate with its values has every button in view on a phone", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(game, SCREENS["a study of Ultimate"]);
  await expect(game.button("Think longer")).toBeVisible();
  for (const button of await page.locator(":is(.suggestions, .best-lines, .header) button").all()) {
    await expect(button).toBeInViewport({ ratio: 0.99 });
  }
});

test("a lesson's praise has a line of its own", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open("#lesson=win");
  await game.button("My turn").click();
  await game.solve();
  const sentences = page.locator(".report > span");
  await expect(sentences.last()).toHaveText("You did it!");
  const [before, praise] = await Promise.all([-2, -1].map((index) => sentences.nth(index).boundingBox()));
  expect(praise.y).toBeGreaterThanOrEqual(before.y + before.height - 3);
});

test("a refused number is cleared from the field by the next game", async ({ game, page }) => {
  await game.open("#vs=friend&moves=5");
  const field = page.getByLabel("Type a square’s number");
  await field.fill("5");
  await page.keyboard.press("Enter");
  await expect(game.status).toContainText("already taken");
  await expect(field).toHaveValue("5");
  await game.button("New game").click();
  await expect(field).toHaveValue("");
});

test("the focus is never under a dialog's footer", async ({ game, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await visit(game, SCREENS["the choice of game"]);
  const footer = page.locator(".footer");
  for (const control of await page.locator("#setup input").all()) {
    await control.focus();
    const { y, height } = await control.boundingBox();
    expect(y + height / 2).toBeLessThan((await footer.boundingBox()).y);
  }
});

test("with text at 200%, a refusal does not move the board", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open("#vs=friend&moves=5");
  await page.evaluate(() => void (document.documentElement.style.fontSize = "200%"));
  const place = () => game.board.evaluate((board) => board.getBoundingClientRect().top + scrollY);
  const start = await place();
  await game.play(5);
  await expect(game.status).toContainText("already taken");
  expect(await place()).toBe(start);
});

test("Back closes a dialog, then a page, then a lesson, then its list, and then leaves", async ({ game, page, site }) => {
  site.pages["/before.html"] = '<!doctype html><link rel="icon" href="data:,">';
  await page.goto(`${site.origin}/before.html`);
  await game.open();
  await game.button("Learn").click();
  await game.button(/^Block/).click();
  await game.button("History").click();
  await expect(page.locator("#history")).toBeVisible();
  await page.goBack();
  await expect(game.button("My turn")).toBeVisible();
  await page.locator("#menu").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.goBack();
  await expect(page.locator("#learn")).toBeVisible();
  await page.goBack();
  await expect(game.board).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/before/);
});

test("every text follows the game on a page that the browser has translated", async ({ game, page }) => {
  await game.open("#vs=friend");
  await page.evaluate(() => {
    const texts = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
    const all = [];
    while (texts.nextNode()) if (texts.currentNode.data.trim()) all.push(texts.currentNode);
    for (const text of all) text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  });
  await game.play(5, 1, 9, 3, 2, 8, 4, 6, 7);
  await expect(page.locator("#score p")).toHaveText("1 draw1draw");
  await expect(game.status).toContainText("It’s a draw");
  await game.choose("Four in a row", "4×4");
  await expect(page.locator("#change-game")).toContainText("4×4");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } });

  /** The time of the last touch, in seconds. Each touch carries its own time, so no test waits. */
  let time;
  test.beforeEach(() => (time = 0));

  /** Two taps on one spot, so many seconds apart, and long after any earlier tap. */
  async function doubleTap(target, seconds = 0.1) {
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    const page = target.page();
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (time += seconds / 2) });
    time = Math.max(time, Date.now() / 1000) + 1;
    for (let taps = 0; taps < 2; taps++) {
      await page.evaluate(() => {
        window.clicked = new Promise((resolve) => addEventListener("click", () => resolve(), { capture: true, once: true }));
      });
      await touch("touchStart", [{ x: x + width / 2, y: y + height / 2 }]);
      await touch("touchEnd", []);
      await page.evaluate(() => window.clicked);
      await new Game(page).drawn();
    }
  }

  test("a first visit has eleven controls besides the squares, and all can be used", async ({ game, page }) => {
    await game.open();
    const controls = page.locator("#app button:not(.tile, .describe, .move-field *)");
    await expect(controls).toHaveCount(11);
    await expect(page.locator("[aria-disabled]")).toHaveCount(0);
  });

  test("6×6 has tiles of 44 px, a double tap does not zoom, and a pinch may", async ({ game, page }) => {
    await game.open("#board=6x6");
    expect((await game.tile(36).boundingBox()).width).toBeGreaterThanOrEqual(44);
    await expect(game.tile(1)).toHaveCSS("touch-action", "manipulation");
    await expect(page.locator("meta[name=viewport]")).not.toHaveAttribute("content", /scalable|maximum/);
  });

  test("the move field is out of sight until it is wanted, and works all the same", async ({ game, page }) => {
    await game.open("#vs=friend");
    await expect(page.locator("form")).toHaveCSS("clip-path", "inset(50%)");
    await page.locator("#move").fill("5");
    await page.keyboard.press("Enter");
    await game.shows(".../.X./...");
    await game.pick("Type square numbers");
    await expect(page.getByText("N starts a new game")).toBeVisible();
    await expect(page.locator("form")).toHaveCSS("clip-path", "none");
  });

  test("a double tap does one thing, but for a control that is meant to repeat", async ({ game, page }) => {
    await game.open("#vs=friend&moves=1,2,5,9,7,4");
    await doubleTap(game.tile(3));
    await expect(game.status).toContainText("Player 1 wins!");
    await expect(game.status).not.toContainText("game is over");
    await doubleTap(game.button("Review"));
    await doubleTap(game.button("Try again"));
    await game.shows("X../.../...");
    await doubleTap(game.button("Back to my game"));
    await doubleTap(page.locator("#change-game"));
    await doubleTap(game.radio("Four in a row"));
    await doubleTap(game.radio("4×4"));
    await doubleTap(game.button("Let’s play"));
    await game.shows("..../..../..../....");
    await game.play(1, 2, 3);
    await doubleTap(game.button("Undo"));
    await game.shows("X.../..../..../....");
    await doubleTap(game.button("History"));
    await doubleTap(game.button("Delete").first());
    await game.lists(["classic 1,2,5,9,7,4,3 x-won"]);
    await doubleTap(game.button("Puzzles"));
    await doubleTap(game.button(/^Daily puzzle/));
    // The goal changes with the weekday. A tap on the board would have replaced it.
    await expect(game.status).toHaveText(/^You are [XO]\. (Win in|Find a move)/);
  });

  test("a slower second tap counts on the same button, but not on one that has just appeared", async ({ game }) => {
    await game.open("#vs=friend&moves=1,2,5,9");
    await doubleTap(game.tile(3), 0.4);
    await expect(game.status).toContainText("already taken");
    await game.button("History").click();
    await doubleTap(game.button("Delete"), 0.4);
    await expect(game.button("Bring it back")).toBeVisible();
    await game.button("Puzzles").click();
    await doubleTap(game.button(/^Start a puzzle/), 0.4);
    await expect(game.status).toHaveText(/^You are [XO]\. Win in/);
  });
});
