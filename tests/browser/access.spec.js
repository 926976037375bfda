import axe from "axe-core";
import { expect, test } from "./support/fixtures.js";

const click = (name) => (game) => game.button(name).click();

/** Every kind of screen: a link, then what to do there. */
const SCREENS = {
  "first screen": [""],
  "a refusal": ["#moves=5,1", (game) => game.play(5)],
  "settings and a kept game": ["#moves=5,1", (game) => game.choose("Misère"), click("Reset score")],
  help: ["", (game) => game.unfold("How to play")],
  "a hint, with values on 6×6": [
    "#board=6x6&moves=15,1&values=on",
    (game) => game.unfold("Learn"),
    (game) => game.hintedSquare(),
  ],
  "a review": [
    "#you=o&moves=1,2,5,9,7,4,3",
    click("Move 3: X 5"),
    (game) => expect(game.review).toContainText("first move"),
  ],
  "a failed puzzle": ["#moves=1,2,5,9&puzzle=2", (game) => game.play(3)],
  "a link to copy": [
    "",
    (game) => game.page.evaluate(() => void (navigator.share = navigator.clipboard.writeText = undefined)),
    click("Share"),
  ],
};

async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ rules: { "target-size": { enabled: true } } }),
  );
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
}

/** Whatever sticks out of the window, or out of its own box. */
const overflowing = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("html, body *:not(svg *, .tile *, input)")]
      .filter((element) => element.checkVisibility())
      .filter(
        (element) =>
          element.getBoundingClientRect().right > innerWidth + 1 ||
          (element.matches("html, p, summary, label, :is(.controls, .actions) button") &&
            element.scrollWidth > element.clientWidth + 1 &&
            element.clientWidth > 0),
      )
      .map((element) => element.outerHTML.slice(0, 80)),
  );

for (const [name, [link, ...steps]] of Object.entries(SCREENS)) {
  test(`${name} passes axe in light and dark, and fits 320 px and 200% text`, async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await game.open(link);
    for (const step of steps) await step(game);
    for (const [colorScheme, width] of [
      ["light", 1280],
      ["dark", 1280],
      ["light", 320],
      ["dark", 320],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 640 });
      expect(await violations(page)).toEqual([]);
      expect(await overflowing(page)).toEqual([]);
    }
    await page.evaluate(() => void (document.documentElement.style.fontSize = "200%"));
    for (const width of [320, 1280]) {
      await page.setViewportSize({ width, height: 640 });
      expect(await overflowing(page)).toEqual([]);
    }
  });
}

test("at 360×640 the status, board and New game fit, and the board never moves", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  const place = await game.board.boundingBox();
  for (const step of [
    () => game.hintedSquare(),
    () => game.play(5, 5),
    () => game.playOut(),
    () => game.open("#board=nonsense"),
  ]) {
    await step();
    expect(await game.board.boundingBox()).toEqual(place);
    for (const part of [game.status, game.board, game.button("New game")])
      await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test("6×6 has tiles of 44 px at 320 px, and a double tap does not zoom", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("#board=6x6");
  expect((await game.tile(36).boundingBox()).width).toBeGreaterThanOrEqual(44);
  await expect(game.tile(1)).toHaveCSS("touch-action", "manipulation");
  await expect(page.locator("meta[name=viewport]")).not.toHaveAttribute("content", /scalable|maximum/);
});

test("the board is a grid with one tab stop, and its tiles are named", async ({ game, page }) => {
  await game.open("#moves=5,1");
  await expect(page.getByRole("grid").getByRole("row").getByRole("gridcell").getByRole("button")).toHaveCount(
    9,
  );
  await expect(game.tile(1)).toHaveAccessibleName("Square 1, top left, O, last move");
  for (const [key, focused] of [
    ["Tab", 1],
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
  await expect(game.button("New game")).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await expect(game.tile(9)).toBeFocused();
});

test("each move and result is announced once, and a repeated refusal again", async ({ game, page }) => {
  await game.open("#moves=1,4,2,3,5,9");
  await game.status.evaluate((status) => {
    window.heard = [];
    new MutationObserver((changes) => {
      const nodes = changes.flatMap((change) =>
        change.type === "childList" ? [...change.addedNodes] : change.target,
      );
      const outermost = nodes.filter((node) => !nodes.includes(node.parentNode));
      window.heard.push(...outermost.map((node) => node.textContent.trim()));
    }).observe(status, { childList: true, characterData: true, subtree: true });
  });
  await game.play(1, 1, 8);
  await expect(game.review).not.toBeEmpty();
  await game.unfold("Learn");
  await page.getByLabel("Show values").check();
  const taken = "Square 1 is already taken by X. Choose another square.";
  expect(await page.evaluate(() => window.heard)).toEqual([
    taken,
    taken,
    "You played 8. You win! Play again?",
  ]);
});

test("a game, its review and a puzzle can be done by keyboard alone, and the focus is never lost", async ({
  game,
  page,
}) => {
  const press = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await game.settled();
      await expect(page.locator("main:focus-within")).toHaveCount(1);
    }
  };
  const activate = async (target) => {
    const key = (await target.evaluate((node) => node.compareDocumentPosition(document.activeElement) & 4))
      ? "Shift+Tab"
      : "Tab";
    for (
      let tabs = 0;
      tabs < 30 && !(await target.evaluate((node) => node === document.activeElement));
      tabs++
    )
      await press(key);
    await expect(target).toBeFocused();
    await press("Enter");
  };

  await game.open("#vs=friend");
  await press("Tab", "Enter", "ArrowRight", "Space", "5", "9", "7", "4", "3");
  await activate(game.button("Try again from here"));
  await press("5");
  await expect(game.status).toContainText("You found it");

  await activate(page.locator("summary", { hasText: "Learn" }));
  await activate(game.button("Start a puzzle"));
  for (let move = 0; move < 2; move++) await press(String(await game.hintedSquare(() => press("h"))));
  await expect(game.status).toContainText("Puzzle solved");
  await activate(game.button("Back to my game"));
  await game.shows("X../.O./...");
});

test("the focus stays on the board when the board shrinks under it", async ({ game, page }) => {
  await game.open("#board=6x6");
  await game.tile(36).focus();
  await game.open("#board=classic");
  await expect(page.locator(".tile:focus")).toHaveCount(1);
});

test("reduced motion stops the pen, and forced colours keep the marks", async ({ game, page }) => {
  await game.open("#moves=1,4,2,5");
  const mark = page.locator(".last path").first();
  await expect(mark).toHaveCSS("animation-name", "draw");
  await page.emulateMedia({ reducedMotion: "reduce", forcedColors: "active" });
  await game.play(3);
  for (const stroke of [mark, page.locator(".strike path")])
    await expect(stroke).toHaveCSS("animation-name", "none");
  await expect(mark).toHaveCSS(
    "stroke",
    await page.locator("h1").evaluate((title) => getComputedStyle(title).color),
  );
});
