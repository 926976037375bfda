import { readFileSync } from "node:fs";
import { FILM_MS, expect, test } from "./support/fixtures.js";

test("Puzzles opens on three choices, and leads a newcomer to a puzzle that they can do", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.clock.setFixedTime("2026-12-31T12:00");
  await game.open();
  await game.button("Puzzles").click();
  await expect(page.locator("#puzzles button:not(#player)")).toHaveText([
    /^Start a puzzle.*level 1 of 10/,
    /^Daily puzzle.*Hard: level 6 of 10/,
    /^From my games/,
    "Pick a theme",
    "Pick a board",
    "Pick a day",
  ]);
  await expect(game.button("Pick a day")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".has-news")).toHaveCount(0);
  await page.locator("#puzzles .primary").click();
  await expect(game.status).toContainText("Win in 1 move");
});

test("a wrong move is refuted on the board, and the answer can be shown", async ({ game, page }) => {
  await game.useClock();
  await game.open("#moves=1,2,5,9&puzzle=2");
  await game.play(3);
  await expect(game.status).toContainText("O blocks at 7");
  await game.shows("XOX/.X./O.O");
  await game.button("Show the answer").click();
  await game.settled();
  await game.skip(FILM_MS);
  await expect(page.locator(".winning.X-play")).toHaveCount(3);
  await game.button("Try again").click();
  await game.shows("XO./.X./..O");
  await game.solve();
  await expect(game.main).toHaveText("Next puzzle");
});

test("the menu offers a study and values only of the game on the board", async ({ game, page }) => {
  for (const [link, count] of [["#moves=5,1", 2], ["#moves=1,2,5,9&puzzle=2", 0], ["#lesson=win", 0]]) {
    await game.open(link);
    await page.locator("#menu").click();
    await expect(game.button("Type square numbers")).toBeVisible();
    await expect(game.button(/Study this game|Which squares win/)).toHaveCount(count);
  }
});

test("a defence puzzle opens from a link, and a false claim says so", async ({ game }) => {
  await game.open("#moves=1&puzzle=save");
  await game.play(5);
  await expect(game.board).toHaveAttribute("data-task", "solved");
  await game.paste("#board=5x5&moves=13,7&puzzle=3");
  await expect(game.status).toContainText("That puzzle is wrong");
});

test("puzzles resume, can be made harder, and leave the game and score alone", async ({ game, page }) => {
  await game.useClock();
  await game.open();
  await game.play(5);
  const own = await game.picture();
  await game.button("Puzzles").click();
  await game.button(/^Start a puzzle/).click();
  await expect(game.status).toContainText("Win in 1 move");
  await game.solve();
  await game.button("Next puzzle").click();
  await game.button("Harder").click();
  await game.settled();
  const puzzle = await game.picture();
  await game.reload();
  await game.shows(puzzle);
  await expect(page.locator("#score")).toHaveText(/^Puzzle level 2 of 10.*Puzzles solved: 1$/);
  await game.button("Back to my game").click();
  await game.shows(own);
  await game.scores([0, 0, 0]);
});

for (const [section, choice, board] of [
  ["Pick a theme", "Stop a fork", /board/],
  ["Pick a board", "Misère", "Misère board"],
  ["Pick a board", "Ultimate", "Ultimate board"],
]) {
  test(`a puzzle can be picked by “${choice}”, and Back returns to that choice`, async ({ game, page }) => {
    await game.useClock();
    await game.open();
    await game.button("Puzzles").click();
    await game.button(section).click();
    await game.button(choice).click();
    await game.solve();
    await expect(game.board).toHaveAccessibleName(board);
    await page.goBack();
    await expect(game.button(new RegExp(`^${choice}`))).toBeInViewport();
  });
}

// The native tests read the same file.
for (const line of readFileSync("tests/fixtures/daily.txt", "utf8").trim().split("\n")) {
  const [date, link] = line.split(" ");
  test(`the daily of ${date} is the pinned one, and its result can be sent`, async ({ game, page, site }) => {
    await page.clock.setFixedTime(new Date(`${date}T12:00`));
    await game.catchShares();
    await game.open(link);
    await game.settled();
    const pinned = await game.picture();
    await game.button("Back to my game").click();
    await game.button("Puzzles").click();
    await game.button(/^Daily puzzle/).click();
    await game.settled();
    await game.shows(pinned);
    await game.solve();
    await game.button("Send result").click();
    // On iOS, Copy would leave out a link that came apart from the words.
    const { text, url } = await game.shared();
    expect(text).toMatch(/^Noughts & Crosses daily \d+, .*\n(💡)+✅\nTries: 1 · Hints: \d+\nhttp\S+$/u);
    expect([text.split("\n").at(-1), url]).toEqual([`${site.url}#daily=${date}`, undefined]);
  });
}

test.describe("east of Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the day is the player's own, and a past day can be played but mends no streak", async ({ game, page }) => {
    await page.clock.setFixedTime(new Date("2027-02-28T12:00Z"));
    await game.open("#daily=today");
    await expect(page.locator("#score")).toContainText("1 Mar 2027");
    await game.solve();
    await game.button("Puzzles").click();
    await game.button("Pick a day").click();
    await game.button("Earlier month").click();
    await game.button("28 Feb 2027").click();
    await game.solve();
    await game.button("Puzzles").click();
    await expect(game.button(/^Daily puzzle/)).toContainText("Streak: 1 day");
  });
});

test("the calendar's weeks run from Monday to Sunday", async ({ game, page }) => {
  await page.clock.setFixedTime("2026-11-20T12:00");
  await game.open();
  await game.button("Puzzles").click();
  await game.button("Pick a day").click();
  await expect(page.getByRole("columnheader")).toHaveText([..."MTWTFSS"]);
  const weeks = page.locator(".calendar tbody tr");
  await expect(weeks.first().getByRole("cell")).toHaveText(["", "", "", "", "", "", "1"]);
  await expect(weeks.last().getByRole("cell")).toHaveText(["30"]);
});

test("a page left open overnight offers the new day's puzzle", async ({ game, page }) => {
  await page.clock.install({ time: new Date("2026-11-20T23:50") });
  await game.open();
  await game.button("Puzzles").click();
  await expect(game.button(/^Daily puzzle/)).toContainText("20 Nov 2026");
  await page.clock.fastForward("15:00");
  await expect(game.button(/^Daily puzzle/)).toContainText("21 Nov 2026");
});

test("Back from a past daily finds the calendar where it was", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.clock.install({ time: new Date("2026-06-20T12:00") });
  await game.open();
  await game.button("Puzzles").click();
  await game.button("Pick a day").click();
  const day = page.locator(".calendar td button").nth(14);
  await expect(day).not.toBeInViewport();
  await game.button("Earlier month").click();
  await day.click();
  await expect(game.board).toHaveAttribute("data-task", "open");
  await page.goBack();
  await expect(page.locator("#month")).toHaveText("May 2026");
  await expect(day).toBeInViewport();
});
