import { readFileSync } from "node:fs";
import { Game, expect, test } from "./support/fixtures.js";

const GAMES = ["4x4 6,7 unfinished", "classic 1,4,2,5,3 x-won"];

async function playTwoGames(game) {
  await game.open("#vs=friend");
  await game.play(1, 4, 2, 5, 3);
  await game.choose("Four in a row", "4×4");
  await game.play(6, 7);
  await game.lists(GAMES);
}

test("a short History is its games, and the rest waits until it is needed", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open("#vs=friend");
  await game.play(1, 4, 2, 5, 3);
  await game.lists([GAMES[1]]);
  const controls = page.locator("#history :is(button, select)");
  await expect(controls).toHaveText([/Me/, "Progress", "Copies and score", /Player 1 won/, "Delete"]);
  await expect(page.getByText("Safari")).toHaveCount(0);
  await game.button("Copies and score").click();
  const dialog = page.getByRole("dialog", { name: "Copies and score" });
  await expect(dialog.getByRole("button")).toHaveText(["Save a copy", "Restore", "Reset score", "Close"]);
  await expect(dialog).toContainText("Safari");
  await page.goBack();
  await expect(game.button("Copies and score")).toBeFocused();
  await game.multiply(9);
  await game.button("History").click();
  await expect(page.locator("#history").getByRole("combobox")).toHaveCount(3);
});

test("each game shows its opponent, result and date, and a tap opens it", async ({ game, page }) => {
  await page.clock.setFixedTime(new Date("2027-03-04T12:00"));
  await playTwoGames(game);
  const won = page.locator("#history [data-result=x-won]");
  await expect(won).toHaveAccessibleName("Classic · Two players Player 1 won 4 Mar 2027");
  await won.click();
  await game.shows("XXX/OO./...");
  await expect(game.review).toContainText("That was a good game!");
  await game.button("History").click();
  await page.locator("#history [data-result=unfinished]").click();
  await game.play(1);
  await game.lists(["4x4 6,7,1 unfinished", GAMES[1]]);
});

test("a long History is read whole, and listed a page at a time", async ({ game, page }) => {
  await playTwoGames(game);
  await game.multiply(2999);
  await game.paste("#vs=friend");
  await game.scores([3000, 0, 0]);
  await game.button("History").click();
  await game.button("Show more").click();
  await expect(page.locator("#history [data-moves]")).toHaveCount(100);
});

test("deleting lasts, and can be undone", async ({ game }) => {
  await playTwoGames(game);
  await game.button("Delete").last().click();
  await game.button("Bring it back").click();
  await game.lists(GAMES);
  await game.button("Delete").first().click();
  await game.reload();
  await game.lists([GAMES[1]]);
  await game.button("Deleted games").click();
  await game.button("Bring it back").click();
  await game.lists(GAMES);
  await expect(game.button("Deleted games")).toHaveCount(0);
});

test("a copy takes everything to another browser, once", async ({ game, page, browser, site }) => {
  await playTwoGames(game);
  await game.button("Copies and score").click();
  const [download] = await Promise.all([page.waitForEvent("download"), game.button("Save a copy").click()]);
  expect(download.suggestedFilename()).toMatch(/^noughts-and-crosses-[0-9a-f]{4}-\d{4}-\d\d-\d\d\.txt$/);
  const copy = readFileSync(await download.path(), "utf8");

  const other = await new Game(await browser.newPage(), site).open("#vs=friend");
  await other.lists([]);
  for (const [content, said] of [
    [`\ufeff${copy.replaceAll("\n", "\r\n")}`, "Games added: 2"],
    [copy, "here already"],
  ]) {
    expect(await other.restore(content)).toContain(said);
    await other.lists(GAMES);
  }
  await other.scores([1, 0, 0]);
  await other.page.close();
});

test("a copy that the browser refuses is not said to be saved, and can be tried again", async ({ game, page }) => {
  await playTwoGames(game);
  await page.evaluate(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = () => {
      URL.createObjectURL = createObjectURL;
      throw new Error("refused");
    };
  });
  await game.button("Copies and score").click();
  await game.button("Save a copy").click();
  const notices = page.locator("dialog [aria-live]");
  await expect(notices).toHaveText("The copy could not be saved: this browser refused the download.");
  await Promise.all([page.waitForEvent("download"), game.button("Save a copy").press("Enter")]);
  await expect(notices).toContainText("check your downloads. Games in it: 2.");
});

test("a wrong, cut or oversized file is refused with its cause", async ({ game }) => {
  await playTwoGames(game);
  for (const [content, cause] of [
    [readFileSync("static/icon-192.png"), "not a copy"],
    [readFileSync("tests/fixtures/copy-v2.txt").subarray(0, 300), "cut short"],
    [Buffer.alloc(12_000_001), "at most 12 MB"],
  ]) {
    expect(await game.restore(content)).toContain(cause);
    await game.lists(GAMES);
  }
});

test("the filters, the scroll and the focus are kept while a game is open, and Back returns to them", async ({ game, page }) => {
  await playTwoGames(game);
  await game.multiply(70);
  await game.button("History").click();
  await page.getByLabel("Result").selectOption("Unfinished");
  await expect(page.locator("#history [data-moves]")).toHaveCount(1);
  await page.getByLabel("Board").last().selectOption("Classic");
  await expect(page.locator("#history")).toContainText("No game matches.");
  await page.getByLabel("Result").selectOption("Won");
  await game.button("Show more").click();
  const row = page.locator("#history [data-moves]").nth(60);
  await row.scrollIntoViewIfNeeded();
  const place = await row.boundingBox();
  await row.click();
  await game.shows("XXX/OO./...");
  await page.goBack();
  await expect(row).toBeFocused();
  expect(await row.boundingBox()).toEqual(place);
  await expect(page.getByLabel("Result")).toHaveValue("Won");
});

test("a copy brings back a score that was reset", async ({ game }) => {
  await game.open("#vs=friend");
  await game.play(1, 4, 2, 5, 3);
  await game.button("History").click();
  await game.button("Copies and score").click();
  await expect(game.button("Reset score")).toBeInViewport();
  const copy = await game.download("Save a copy");
  await game.button("Reset score").click();
  await game.reload();
  await game.scores([0, 0, 0]);
  await game.button("History").click();
  expect(await game.restore(copy)).toContain("Results back in the score: 1.");
  await game.scores([1, 0, 0]);
});

test("a copy that the browser has no room for leaves no trace", async ({ game, page }) => {
  await playTwoGames(game);
  await page.evaluate(() => localStorage.setItem("other app", "x".repeat(5_200_000)));
  const stored = () => page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.startsWith("noughts2 ")).sort());
  const before = await stored();
  const line = (_, id) => `game ${id} 2541651190 classic easy x off 1,4,2,5,3 5 x-won once 9 9\n`;
  expect(await game.restore(`noughts-and-crosses copy 3\n${Array.from({ length: 3000 }, line).join("")}end`)).toContain("does not fit");
  expect(await stored()).toEqual(before);
  await game.lists(GAMES);
});
