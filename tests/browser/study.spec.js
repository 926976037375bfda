import { expect, test } from "./support/fixtures.js";

test.use({ serviceWorkers: "block" });

async function openPaste(game) {
  await game.open();
  await game.button("Learn").click();
  await game.button("Paste a game").click();
  return game.page.locator("#paste");
}

test("a position is set up by quick taps, studied, and played on from", async ({ game, page }) => {
  await game.open();
  await game.button("Learn").click();
  await game.button("Set up a position").click();
  await game.tile(1).click();
  await game.tile(9).click();
  await expect(game.status).toContainText("X has 2 and O has 0");
  await game.tile(5).dblclick();
  await page.keyboard.type("33");
  await game.shows("X.O/.O./..X");
  await game.button("Study").click();
  await expect(page.locator("[data-grade=best]")).toHaveId("square7");
  await game.button(/^X wins in 2 moves: 7/).click();
  await game.shows("X.O/.O./X.X");
  await game.button("Step back").click();
  await game.play(2);
  await page.reload();
  await expect(page.getByRole("list", { name: "Variation 1" }).getByRole("button")).toHaveCount(1);
  await game.button("More").click();
  await game.button("Play the computer").click();
  await game.play(7);
  await expect(game.status).toContainText("You win!");
});

test("pasted text is read as it is typed, and the player picks a reading", async ({ game, page }) => {
  const field = await openPaste(game);
  const { y } = await field.boundingBox();
  await field.fill("5-3 <b>");
  await expect(page.locator("#paste-verdict")).toContainText("“<b>” is not a move");
  await game.button("Open").click();
  await expect(field).toBeFocused();
  await field.fill("Round 2\n1. a1 2. b2");
  await expect(page.locator("#readings")).toContainText("Left out: Round 2");
  expect((await field.boundingBox()).y).toBe(y);
  const reading = game.button(/^Misère 2 moves Letter and row, from the bottom/);
  await expect(reading.locator(".picture")).toBeVisible();
  await reading.click();
  await game.shows(".../.O./X..");
  await expect(game.status).toContainText("Opened for study: Misère");
});

test("five in a row is pasted by its names, and prints with letters along its edges", async ({ game, page }) => {
  const field = await openPaste(game);
  await field.fill("Piskvorky 20x20, 11:11, 0\n10,10,0");
  await expect(page.locator("#paste-verdict")).toContainText("for a 20×20 board");
  await field.fill("h8i9o15");
  await game.button(/^Five in a row 3 moves Letter and row, from the bottom X has h8 and o15/).click();
  await expect(game.tile(113)).toHaveClass(/X-play/);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("img", { name: "X has o15 and h8. O has i9." }).locator("text")).toHaveCount(30);
});

test("a long text is read when the typing pauses, and offers no older reading meanwhile", async ({ game, page }) => {
  await page.clock.install();
  const field = await openPaste(game);
  await field.fill("53 37");
  await expect(game.button(/^Ultimate 2 moves/)).toBeVisible();
  await page.clock.pauseAt(Date.now() + 60_000);
  await field.fill(`53 37 75 {${"a long comment ".repeat(1000)}}`);
  await page.clock.runFor(100);
  await expect(page.locator("#paste-verdict")).toContainText("not ready yet");
  await expect(page.locator("#readings button")).toHaveCount(0);
  await page.clock.resume();
  await expect(game.button(/^Ultimate 3 moves/)).toBeVisible();
});

test("a position that takes a long search is opened by the worker, from a link and from Paste", async ({ game, page }) => {
  const position = "XO..XX.OO/OO.OOOOX./.OOXO.O.O/XXXX..XXX/X.X.OO..O/..OXXOO.X/.OXXX.XXX/..XOX..../.OO..OX..-0";
  const field = await openPaste(game);
  await field.fill(position);
  await expect(game.button(/^Ultimate . to move/)).toBeVisible();
  await page.goto("about:blank");
  await game.open(`#position=${position}`);
  await expect(game.status).toContainText("Opened for study: Ultimate");
});

test("by keyboard, Open leads to the choice, or opens the only likely reading", async ({ game, page }) => {
  const field = await openPaste(game);
  const pressOpen = async () => {
    await field.press("Tab");
    await page.keyboard.press("Enter");
  };
  await field.fill("5 1 (2) 9");
  await expect(page.locator("#paste-verdict")).toContainText("Which game is it?");
  await pressOpen();
  await expect(game.button(/^Classic 3 moves Variations: 1 Square numbers X has 5 and 9/)).toBeFocused();
  await field.fill("classic 5 1 (2) 9");
  await expect(page.locator("#paste-verdict")).toContainText("It reads like this");
  await pressOpen();
  await game.shows("O../.X./..X");
  await expect(page.getByRole("list", { name: "Variation 1" }).getByRole("button")).toHaveCount(1);
});

test("a screen reader hears what pasted text reads as only when the typing pauses", async ({ game, page }) => {
  await page.clock.install();
  const field = await openPaste(game);
  await page.clock.pauseAt(Date.now() + 60_000);
  const spoken = page.locator("dialog [role=status]");
  for (const key of "5-3 3-7") {
    await field.pressSequentially(key);
    await page.clock.runFor(600);
    await expect(spoken).toBeEmpty();
  }
  await page.clock.runFor(2000);
  await expect(spoken).toContainText("Ultimate 2 moves Small board and square");
});

for (const [behaviour, said] of [["takes it", "Copied."], ["refuses", "would not copy"]]) {
  test(`Copy gives the game as text when the clipboard ${behaviour}`, async ({ game, page }) => {
    await page.addInitScript((refuses) => {
      const writeText = async (text) => (refuses ? Promise.reject(new Error("no")) : (window.copied = text));
      Object.defineProperty(navigator, "clipboard", { value: { writeText } });
    }, behaviour === "refuses");
    await game.open("#position=X../.O./...&moves=9");
    await game.button("Share").click();
    await game.radio("Moves").check();
    await game.button("Copy").click();
    await expect(page.locator("dialog")).toContainText(said);
    const text = (await page.evaluate(() => window.copied)) ?? (await page.getByLabel("The game as text").inputValue());
    expect(text).toBe("classic\nX../.O./...\n9");
  });
}

test("Think longer gets deeper until it is stopped, and the page answers meanwhile", async ({ game, page }) => {
  await game.open("#board=ultimate&vs=friend&moves=55,51");
  await page.locator("#menu").click();
  await game.button("Study this game").click();
  await expect(page.locator(".best-lines li")).toHaveCount(3);
  await game.button("Think longer").click();
  const depth = async () => Number((await game.status.textContent()).match(/Looked (\d+)/)?.[1] ?? 0);
  await expect.poll(depth).toBeGreaterThan(0);
  await expect.poll(depth, { timeout: 45_000 }).toBeGreaterThan(await depth());
  await game.button("Stop").click();
  await game.button("Think longer").click();
  await game.play(11);
  await expect(game.status).toContainText("Try any move for O");
  await expect(game.button("Think longer")).toBeVisible();
});

test("the editor's list of boards takes its own keys, and follows Undo", async ({ game, page }) => {
  await game.open();
  await game.button("Learn").click();
  await game.button("Set up a position").click();
  const boards = page.getByRole("combobox").first();
  await boards.focus();
  await page.keyboard.press("ArrowDown");
  await expect(boards).toHaveValue("Misère");
  await expect(boards).toBeFocused();
  for (const board of ["Ultimate", "Classic"]) await boards.selectOption(board);
  await game.button("Undo").click();
  await expect(page.locator(".tile")).toHaveCount(81);
  await expect(boards).toHaveValue("Ultimate");
});

test("Ctrl+Z works from the study's slider", async ({ game, page }) => {
  await game.open("#position=.../.../...&moves=5,1,9");
  await page.getByRole("slider").press("Control+z");
  await game.shows("O../.X./...");
});

test("Learn lists every study, and one that is deleted can be brought back", async ({ game, page }) => {
  await game.open();
  for (let square = 1; square <= 7; square++) await game.paste(`#position=.../.../...&moves=${square}`);
  await game.button("Learn").click();
  const rows = page.locator("#studies li");
  await game.button("Show more").click();
  await expect(rows).toHaveCount(7);
  await rows.first().getByRole("button", { name: "Delete" }).click();
  await expect(rows).toHaveCount(6);
  await game.reload();
  await game.button("Learn").click();
  await game.button("Deleted studies").click();
  await game.button("Bring it back").click();
  await expect(game.button("Deleted studies")).toHaveCount(0);
  await rows.first().getByRole("button").first().click();
  await game.shows(".../.../X..");
});
