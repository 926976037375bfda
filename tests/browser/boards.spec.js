import { expect, test } from "./support/fixtures.js";

test.beforeEach(({ game }) => game.useClock());

// Each is won for X, whatever O does.
for (const [board, squares, moves] of [
  ["classic", 9, "1,2"],
  ["5x5", 25, "13,1"],
  ["6x6", 36, ""],
]) {
  const tag = board === "6x6" ? [] : "@everywhere";
  test(`Perfect wins a won game of ${board}, and it is reviewed`, { tag }, async ({ game, page }) => {
    await game.open(`#board=${board}&vs=perfect&you=o&moves=${moves}`);
    await expect(page.locator(".tile")).toHaveCount(squares);
    expect(await game.playOut()).toBe("x-won");
    await expect(game.review).toContainText(/Good try|X could always win/);
    await expect(game.status).not.toContainText("stand-in");
  });
}

for (const level of ["easy", "medium", "hard", "perfect"]) {
  test(`a whole game of 4x4 against ${level} reaches the score`, async ({ game }) => {
    await game.open(`#board=4x4&vs=${level}`);
    const state = await game.playOut();
    await game.scores(["x-won", "draw", "o-won"].map((result) => Number(result === state)));
  });
}

test("making a line loses at Misère", async ({ game }) => {
  await game.open("#board=misere&moves=1,4,2,5");
  await game.play(3);
  await expect(game.board).toHaveAttribute("data-state", "o-won");
  await expect(game.status).toContainText("That makes a line. Biscuit wins!");
});

test("the places, a sheet and a saved game work", { tag: "@everywhere" }, async ({ game, page }) => {
  await game.open();
  await game.choose("Ultimate", "Two players");
  await game.play(55, 51);
  await expect(page.locator(".playable")).toHaveCount(9);
  await game.reload();
  await game.lists(["ultimate 55,51 unfinished"]);
  await game.button("Learn").click();
  await game.button(/^Block/).click();
  await game.button("My turn").click();
  await game.solve();
});
