import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";

async function solve(game) {
  await game.settled();
  while (!(await game.status.textContent()).includes("solved")) await game.play(await game.hintedSquare());
}

test("a hint gives the idea, then the square with its line drawn", async ({ game, page }) => {
  await game.open("#moves=1,5,9,2");
  await game.button("Hint").click();
  await expect(game.status).toHaveText("O is about to win. Can you see where?");
  await expect(page.locator(".hinted, .hint-lines")).toHaveCount(0);
  await game.button("Hint").click();
  await expect(game.status).toHaveText("Play square 8. It blocks O’s line.");
  await expect(game.tile(8)).toHaveAccessibleName(/hint/);
  await expect(page.locator(".hint-lines path")).toHaveCount(1);
  await game.play(8);
  await expect(page.locator(".hinted, .hint-lines")).toHaveCount(0);
});

test("in a lost position the hint offers the way back", async ({ game }) => {
  await game.open("#you=o&moves=1,2,5,9,7");
  await game.button("Hint").click();
  await expect(game.status).toContainText("tough spot");
  await game.button("Go back to when it was safe").click();
  await game.shows("X../.../...");
});

test("values show by sign, name and attribute, with a legend, until they are turned off", async ({
  game,
  page,
}) => {
  await game.open("#moves=1,5,9,3");
  await expect(page.locator("[data-value]")).toHaveCount(0);
  await game.unfold("Learn");
  await page.getByLabel("Show values").check();
  await expect(game.tile(7)).toHaveAccessibleName("Square 7, bottom left, free, win in 2 moves");
  const read = ({ dataset }) => [dataset.value, dataset.in, dataset.badge];
  expect(await game.tile(7).evaluate(read)).toEqual(["win", "2", "+2"]);
  expect(await game.tile(2).evaluate(read)).toEqual(["loss", "1", "−1"]);
  await expect(page.getByRole("list", { name: "What the values mean" })).toBeVisible();
  await page.getByLabel("Show values").uncheck();
  await expect(page.locator("[data-value], [data-in]")).toHaveCount(0);
});

test.describe("with a slow worker", () => {
  test.use({ serviceWorkers: "block" });

  test("values say that they are unproved, then fill in, and never hold up play", async ({
    game,
    page,
    context,
  }) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await context.route("**/worker_bg.wasm", (route) => held.then(() => route.continue()).catch(() => {}));
    await game.open("#board=5x5&vs=friend&values=on");
    await expect(game.tile(1)).toHaveAccessibleName(/not proved/);
    await game.play(13);
    await expect(page.locator("[data-value=unknown]")).toHaveCount(24);
    release();
    await expect(page.locator("[data-value=loss][data-in]")).toHaveCount(20);
    await expect(page.locator("[data-value=draw]")).toHaveCount(4);
  });
});

test("the review names and marks the turning point, and a second try is judged", async ({ game, page }) => {
  await game.open("#you=o&vs=perfect&moves=1,2,5,9,7,4,3");
  await expect(game.review).toHaveText(
    "Your first move, square 2, gave X a way to win. Square 5 would have held the draw.",
  );
  await expect(page.locator(".mistake")).toHaveAccessibleName("Move 2: O 2, threw away a draw");
  await expect(page.getByRole("img")).toHaveAccessibleName(
    "Who stood to win. From the start: nobody. From move 2: X.",
  );
  for (const [square, verdict] of [
    [3, "Not quite"],
    [5, "You found it"],
  ]) {
    await game.button("Try again from here").click();
    await game.shows("X../.../...");
    await expect(game.review).toBeEmpty();
    await game.play(square);
    await expect(game.status).toContainText(verdict);
  }
});

test("faultless play is called so", async ({ game }) => {
  await game.open("#moves=5,1,9,3,2,8,4,6,7");
  await expect(game.review).toContainText("Faultless");
  await expect(game.button("Try again from here")).toHaveCount(0);
});

test("a wrong puzzle move is shown to fail, and the right one solves it", async ({ game }) => {
  await game.open("#moves=1,2,5,9&puzzle=2");
  await game.play(3);
  await expect(game.status).toContainText("Not square 3: O blocks at 7");
  await game.shows("XOX/.X./O.O");
  await game.button("Try again").click();
  await game.shows("XO./.X./..O");
  await solve(game);
});

test("puzzles get harder, are saved, and leave the game and score alone", async ({ game, page }) => {
  await game.open();
  await game.play(5);
  const own = await game.picture();
  await game.unfold("Learn");
  await game.button("Start a puzzle").click();
  for (let solved = 0; solved < 2; solved++) {
    await expect(game.status).toContainText("Win in 2 moves");
    await solve(game);
    await game.button("Next puzzle").click();
  }
  await expect(game.status).toContainText("Win in 3 moves");
  const puzzle = await game.picture();
  await game.reload();
  await game.shows(puzzle);
  await game.unfold("Learn");
  await expect(page.getByText("You have solved 2 puzzles")).toBeVisible();
  await game.button("Back to my game").click();
  await game.shows(own);
  await game.scores([0, 0, 0]);
});

test("a puzzle link whose claim is false says so", async ({ game }) => {
  await game.open("#board=5x5&moves=13,7&puzzle=3");
  await expect(game.status).toContainText("That puzzle is wrong: X cannot force a win in 3.");
});

// The native tests read the same file.
for (const [date, link] of readFileSync("tests/fixtures/daily.txt", "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" "))) {
  test(`the daily puzzle of ${date} is the one made natively, and shares by link`, async ({ game, page }) => {
    await page.clock.setFixedTime(new Date(`${date}T12:00`));
    await page.addInitScript(() => void (navigator.share = async ({ url }) => void (window.shared = url)));
    await game.open();
    await game.unfold("Learn");
    await game.button("Daily puzzle").click();
    await expect(game.status).toContainText("Daily puzzle");
    await game.button("Share").click();
    expect(await page.evaluate(() => window.shared)).toBe(game.site.url + link);
    await solve(game);
    await expect(page.getByText("Today’s is done")).toBeVisible();
  });
}
