import { Game, expect, test } from "./support/fixtures.js";

const WON = ["classic 1,4,2,5,3 x-won"];
const card = (page, name) => page.locator("#players [data-player]", { hasText: name });

test("someone who plays alone is never asked, and a second player starts with nothing", async ({ game, page }) => {
  await game.open("#vs=friend");
  await game.play(1, 4, 2, 5, 3);
  await game.scores([1, 0, 0]);
  await expect(page.locator("#player")).toHaveCount(0);
  await game.lists(WON);
  await game.addPlayer("<b>Cat</b>");
  await game.lists([]);
  await game.reload();
  await expect(page.locator("#score")).toContainText("<b>Cat</b>");
  await page.locator("#player").click();
  await card(page, "Me").click();
  await game.scores([1, 0, 0]);
});

test("with forty players, the last is two taps away, and another tab plays on", async ({ game, page }) => {
  const busy = await game.another("#vs=friend");
  await busy.play(1, 4, 2, 5);
  await game.open();
  await game.button("Learn").click();
  const line = (_, index) => `player ${index + 1} ${index + 1} cat ${index % 4} 0 1 name=Child${index + 1}\n`;
  await game.button("History").click();
  expect(await game.restore(`noughts-and-crosses copy 3\n${Array.from({ length: 39 }, line).join("")}end`)).toContain("Players added: 39.");
  await page.locator("#player").click();
  await expect(page.locator("#players [data-player]")).toHaveCount(40);
  await card(page, "Child9").click();
  await expect(page.locator("#player")).toContainText("Child9");
  await busy.play(3);
  await busy.scores([1, 0, 0]);
  await game.lists([]);
});

test("a player can be renamed, given a picture, removed, and brought back on a later visit", async ({ game, page }) => {
  await game.open();
  await game.button("Learn").click();
  await game.addPlayer("Cat");
  await game.paste("#vs=friend");
  await game.play(1, 4, 2, 5, 3);
  await page.locator("#player").click();
  await page.getByText("Change my name or picture").click();
  await page.getByLabel("My name").fill("Kitten");
  await game.radio("Rocket").check();
  await game.button("Remove Kitten").click();
  await expect(game.status).toContainText("Now playing");
  await expect(card(page, "Kitten")).toHaveCount(0);
  await game.reload();
  await game.lists([]);
  await page.locator("#player").click();
  await game.button("Bring back Kitten").click();
  await card(page, "Kitten").click();
  await game.lists(WON);
  await page.locator("#player").click();
  await page.getByText("Change my name or picture").click();
  await expect(game.radio("Rocket")).toBeChecked();
});

test("a copy of everyone, restored twice, gives each player once", async ({ game, browser, site }) => {
  await game.open("#vs=friend&moves=1,4,2,5,3");
  await game.lists(WON);
  await game.addPlayer("Cat");
  await game.button("Copies and score").click();
  const copy = await game.download("Save all players");
  const other = await new Game(await browser.newPage(), site).open();
  await other.lists([]);
  for (const said of ["Players added: 1. Games added: 1.", "here already"]) {
    expect(await other.restore(copy)).toContain(said);
  }
  await other.page.locator("#player").click();
  await expect(other.page.locator("#players [data-player]")).toHaveText(["Me", "Cat"]);
  await other.page.close();
});

test("two people play a match under their names, and History keeps them", async ({ game, page }) => {
  await game.open();
  await page.locator("#change-game").click();
  await game.radio("Two players").check();
  await page.getByLabel("Player 1’s name").fill("Cat");
  await page.getByLabel("Player 2’s name").fill("Dog");
  for (const name of ["First to 3", "Player 2"]) await game.radio(name).check();
  await game.button("Let’s play").click();
  for (let round = 1; round <= 3; round++) {
    await game.play(1, 4, 2, 5, 3);
    await expect(game.status).toContainText(round < 3 ? "Dog wins!" : "Dog wins the match, 3–0!");
    await game.main.click();
  }
  await game.scores([0, 0, 3]);
  await game.button("History").click();
  await expect(page.locator("#history [data-moves]").first()).toContainText("Classic · Cat v DogDog won");
});

test("a name that is typed in the chooser changes nothing until the game is started", async ({ game, page }) => {
  await game.open("#vs=friend");
  await page.locator("#change-game").click();
  await page.getByLabel("Player 1’s name").fill("Cat");
  await game.radio("First to 3").check();
  await game.button("Let’s play").click();
  await game.play(1, 4, 2, 5, 3);
  await game.main.click();
  await page.locator("#change-game").click();
  await page.getByLabel("Player 1’s name").pressSequentially("s");
  await game.button("Close").click();
  await expect(game.button(/^Cat 1 win/)).toBeVisible();
});

test("someone who names themselves on a new phone and then restores is one player, until they undo it", async ({ game, browser, site }) => {
  await game.open("#vs=friend&moves=1,4,2,5,3");
  await game.lists(WON);
  await game.rename("R\u00e9d");
  await game.button("Copies and score").click();
  const copy = await game.download("Save a copy");

  const phone = await new Game(await browser.newPage(), site).open();
  await phone.lists([]);
  await phone.rename("Re\u0301d");
  await phone.button("Copies and score").click();
  await phone.pickFiles({ "copy.txt": copy });
  await expect(phone.page.getByRole("dialog", { name: "Is this you?" })).toContainText("Games: 1");
  await phone.button("Yes, the same").click();
  await phone.reload();
  await phone.lists(WON);
  await phone.page.locator("#player").click();
  const cards = phone.page.locator("#players [data-player]");
  await expect(cards).toHaveText(["R\u00e9d"]);

  await phone.page.getByText("Two players are one person").click();
  await phone.button(/^Separate/).click();
  await expect(cards).toHaveText(["R\u00e9d", "R\u00e9d (2)"]);
  await phone.button("Make one player").click();
  await expect(cards).toHaveCount(1);
  await phone.page.close();
});

test("two of the players are picked for a game, which is in both their Histories", async ({ game, page }) => {
  await game.open();
  await game.button("Learn").click();
  for (const name of ["Cat", "Dog", "Owl"]) await game.addPlayer(name);
  await game.button("Play").click();
  await page.locator("#change-game").click();
  await game.radio("Two players").check();
  const pick = (seat, name) => page.getByRole("group", { name: seat }).getByRole("button", { name }).click();
  await pick("Player 1", "Cat");
  await pick("Player 2", "Cat");
  await game.button("Let’s play").click();
  await expect(page.getByRole("dialog")).toContainText("Both players are called Cat.");
  await pick("Player 2", "Dog");
  await expect(page.getByLabel("Player 2’s name")).toHaveValue("Dog");
  await game.button("Let’s play").click();
  await game.play(1, 4, 2, 5, 3);
  for (const [name, games] of [["Dog", WON], ["Owl", []], ["Cat", WON]]) {
    await page.locator("#player").click();
    await card(page, name).click();
    await game.lists(games);
  }
});
