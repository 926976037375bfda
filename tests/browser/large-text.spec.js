import { expect, test } from "./support/fixtures.js";
import { cutOff, spoiltWords, survey } from "./support/screens.js";

test.use({ hasTouch: true, serviceWorkers: "block", viewport: { width: 360, height: 640 } });
test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

async function setFont(page, pixels) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: pixels } });
  await page.waitForFunction((size) => matchMedia(`(width: ${innerWidth / size}em)`).matches, pixels);
}

for (const code of ["en", "es", "fr", "ru", "zh", "ar"]) {
  // Russian has the longest words, and Arabic runs from the right. The others are left to scripts/prove.
  const tag = ["en", "ru", "ar"].includes(code) ? [] : "@survey";
  test(`every screen keeps its words whole in ${code}: at 320 px, at 180 px and at 200% text`, { tag }, async ({ game }) => {
    const look = async (page) => {
      const faults = [];
      for (const [width, height, font] of [[320, 568, 16], [180, 320, 16], [360, 640, 32]]) {
        await page.setViewportSize({ width, height });
        await setFont(page, font);
        faults.push(...[...(await cutOff(page)), ...(await spoiltWords(page))].map((it) => `${width} ${it}`));
      }
      await setFont(page, 16);
      return faults;
    };
    expect(await survey(game, code, look)).toEqual([]);
  });
}

for (const [width, height] of [[360, 640], [390, 844], [844, 390]]) {
  test(`at ${width}×${height}, 200% text leaves the board its size and makes the words larger`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open();
    const sizes = () => Promise.all([".board", "#hint span"].map((it) => page.locator(it).boundingBox()));
    const [board, word] = await sizes();
    await setFont(page, 32);
    const [laterBoard, laterWord] = await sizes();
    expect(laterBoard.width).toBeGreaterThanOrEqual(board.width - 1);
    expect(laterWord.width).toBeGreaterThan(word.width * 1.8);
  });
}

for (const [width, height, font] of [[360, 640, 20], [844, 390, 24], [844, 390, 32]]) {
  test(`at ${width}×${height} with text of ${font} px, the board and whose turn it is are in view`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open("#vs=friend&moves=5");
    await setFont(page, font);
    await expect(game.board).toBeInViewport({ ratio: 0.99 });
    await expect(page.getByText("Player 2’s turn.")).toBeInViewport({ ratio: 0.99 });
    await game.play(5);
    await expect(game.status).toContainText("already taken");
    expect([...(await cutOff(page)), ...(await spoiltWords(page))]).toEqual([]);
  });
}

test("at 400% zoom, the arrows scroll the focus into view", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 170 });
  await game.open("#board=6x6");
  for (const key of [...Array(5).fill("ArrowDown"), ...Array(5).fill("ArrowUp")]) {
    await page.keyboard.press(key);
    await expect(page.locator(".tile:focus")).toBeInViewport({ ratio: 0.9 });
  }
});

test("the chooser shows that there is more below, until there is not", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 512 });
  await game.open();
  await page.locator("#change-game").click();
  const arrow = () => page.locator(".footer").evaluate((it) => getComputedStyle(it, "::before").opacity);
  await expect.poll(arrow).toBe("1");
  await page.locator("dialog .page").evaluate((it) => it.scrollTo(0, it.scrollHeight));
  await expect.poll(arrow).toBe("0");
});
