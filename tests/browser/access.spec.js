import axe from "axe-core";
import { expect, test } from "./support/fixtures.js";
import { SCREENS, cutOff, violations, visit } from "./support/screens.js";

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`${name} passes axe in light and dark, and nothing is cut off`, async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await visit(game, screen);
    for (const [colorScheme, width, height] of [
      ["light", 1280, 720],
      ["dark", 320, 568],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height });
      expect(await cutOff(page)).toEqual([]);
      expect(await violations(page)).toEqual([]);
    }
  });
}

/** Starts to note each text that comes into a live region, and gives a function that reads them. */
async function listen(page) {
  await page.addInitScript(() => {
    window.heard = [];
    new MutationObserver((changes) => {
      const news = changes.filter(({ target }) => target.closest?.("[aria-live]"));
      const nodes = news.flatMap((change) => [...change.addedNodes]);
      // A region that comes with its words already in it is not spoken.
      const isLive = window.region?.isConnected;
      window.region = document.querySelector("[data-state]:not([data-state=loading])") && document.querySelector("#status");
      const outermost = nodes.filter((node) => isLive && !nodes.includes(node.parentNode));
      window.heard.push(...outermost.map((node) => node.textContent.trim()).filter(Boolean));
    }).observe(document, { childList: true, subtree: true });
  });
  return () => page.evaluate(() => window.heard.splice(0));
}

test("each move and result is announced once, and a repeated refusal again", async ({ game, page }) => {
  const heard = await listen(page);
  await game.open("#moves=1,4,2,3,5,9");
  await expect(game.status).toContainText("Link opened");
  await heard();
  await game.play(1, 1, 8);
  await expect(game.review).not.toBeEmpty();
  await game.pick(/^Values/);
  const taken = "Square 1 is already taken by X. Choose another square.";
  expect((await heard()).join("|").split("|").sort()).toEqual(
    [
      taken,
      taken,
      "You played 8.",
      "You win!",
      "Games from a link don’t count for the score.",
      (await game.review.textContent()).trim(),
    ].sort(),
  );
});

test("a bad link is announced, after the live region is in place", async ({ game, page }) => {
  const heard = await listen(page);
  await game.open("#board=9x9");
  await expect(game.status).toContainText("unknown board");
  expect(await heard()).toEqual([expect.stringContaining("unknown board")]);
});

test("a game, its review, a lesson and a puzzle can be done by keyboard, with the focus never lost", async ({
  game,
  page,
}) => {
  const press = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await game.settled();
      await expect(page.locator(".app :focus")).toHaveCount(1);
    }
  };
  const activate = async (target) => {
    const isBehind = await target.evaluate((node) => node.compareDocumentPosition(document.activeElement) & 4);
    const hasFocus = () => target.evaluate((node) => node === document.activeElement);
    for (let tabs = 0; tabs < 40 && !(await hasFocus()); tabs++) await press(isBehind ? "Shift+Tab" : "Tab");
    await expect(target).toBeFocused();
    await press("Enter");
  };

  await game.open("#vs=friend");
  await press("ArrowLeft", "Enter", "ArrowRight", "Space", "5", "9", "7", "4", "3");
  await activate(game.button("Review"));
  await activate(game.button("Try again"));
  await press("5");
  await expect(game.status).toContainText("You did it");

  await activate(game.button("Learn"));
  await activate(game.button(/^Block/));
  await activate(game.button("My turn"));
  await press("9");
  await activate(game.button("Next"));
  await expect(page.locator("#score")).toContainText("Step 2 of 5");

  await activate(game.button("Puzzles"));
  await activate(game.button(/^Start a puzzle/));
  await page.keyboard.type(String(await game.hintedSquare(() => press("h"))));
  await press("Enter");
  await expect(game.status).toContainText("Puzzle solved");
  await activate(game.button("Back to my game"));
  await game.shows("XOX/OX./X.O");

  await activate(page.locator("#change-game"));
  await press("Tab", "ArrowRight", "Escape");
  await game.shows("XOX/OX./X.O");
  await activate(page.locator("#change-game"));
  await press("Tab");
  await expect(game.radio("Classic")).toBeFocused();
  while (!(await game.radio("Four in a row").isChecked())) await press("ArrowRight");
  await press("Tab");
  await press("ArrowLeft");
  await activate(game.button("Let’s play"));
  await expect(page.locator(".tile")).toHaveCount(16);
});

test("the focus is not lost on a device so slow that one drawing overtakes another", async ({ game, page }) => {
  await game.open();
  await game.button("Puzzles").click();
  await game.button(/^Start a puzzle/).focus();
  // Yew pauses a drawing that seems to have taken a whole frame, and news comes meanwhile.
  await page.evaluate(() => {
    let time = Date.now();
    Date.now = () => (time += 20);
    const watcher = new MutationObserver(() => {
      if (document.querySelector("#puzzles")) return;
      watcher.disconnect();
      dispatchEvent(new Event("visibilitychange"));
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
  await page.keyboard.press("Enter");
  await expect(game.status).toContainText("Win in 1");
  await expect(page.locator(".tile:focus")).toHaveCount(1);
});

test("the choices are radio groups in a named dialog, and History and the calendar are a list and a table", async ({
  game,
  page,
}) => {
  await game.open("#vs=friend&moves=5");
  await page.locator("#change-game").click();
  const dialog = page.getByRole("dialog", { name: "Choose a game" });
  for (const [name, chosen] of [["Board", /^Classic/], ["Opponent", "Two players"], ["Who starts", "Take turns"]]) {
    await expect(dialog.getByRole("radiogroup", { name }).getByRole("radio", { checked: true })).toHaveAccessibleName(chosen);
  }
  await page.keyboard.press("Escape");
  await expect(page.locator("#change-game")).toBeFocused();
  await game.button("History").click();
  await expect(page.locator("#history").getByRole("listitem")).toHaveCount(1);
  await game.button("Puzzles").click();
  await game.button("Pick a day").press("Enter");
  await expect(game.button("Pick a day")).toHaveAttribute("aria-expanded", "true");
  await expect(page.getByRole("table").getByRole("columnheader")).toHaveCount(7);
});

test("reduced motion stops every animation, and forced colours keep the marks", async ({ game, page }) => {
  await game.open("#moves=1,4,2,5");
  const mark = page.locator(".last svg");
  await expect(mark).toHaveCSS("animation-name", "draw");
  await page.emulateMedia({ reducedMotion: "reduce", forcedColors: "active" });
  await game.play(3);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(mark).toHaveCSS("stroke", await game.status.evaluate((it) => getComputedStyle(it).color));
});

for (const colorScheme of ["light", "dark"]) {
  test(`the grid and the winning line have a contrast of 3:1 in ${colorScheme}`, async ({ game, page }) => {
    await page.emulateMedia({ colorScheme });
    await game.open("#vs=friend&moves=1,4,2,5,3");
    await page.evaluate(axe.source);
    const contrasts = await page.evaluate(() => {
      const { Color, getContrast } = window.axe.commons.color;
      const colour = (selector, property, part) =>
        new Color().parseString(getComputedStyle(document.querySelector(selector), part)[property]);
      const lines = [colour("[role=row] + *", "borderTopColor", "::before"), colour(".strike path", "stroke")];
      return lines.map((line) => getContrast(colour(".board", "backgroundColor"), line));
    });
    expect(Math.min(...contrasts)).toBeGreaterThanOrEqual(3);
    // A browser's automatic dark mode leaves such a page alone.
    await expect(page.locator("html")).toHaveCSS("color-scheme", colorScheme === "dark" ? "dark" : /only/);
  });
}
