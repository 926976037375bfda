import { expect, test } from "./support/fixtures.js";

test("a link opens on load, the computer moves, and a reload resumes the play since", async ({
  game,
  page,
}) => {
  await game.open("#board=5x5&vs=perfect&you=o&moves=13,7&values=on");
  await expect(page.locator(".X-play")).toHaveCount(2);
  await expect(page.locator("[data-value]")).toHaveCount(22);
  const played = await game.picture();
  await game.reload();
  expect(await game.picture()).toBe(played);
});

test("a pasted link opens, and the game in progress is one click away", { tag: "@everywhere" }, async ({ game }) => {
  await game.open();
  await game.play(5);
  const own = await game.picture();
  await game.paste("#board=4x4&vs=friend&moves=6");
  await game.shows("..../.X../..../....");
  await game.button("Undo").click();
  await game.shows(own);
});

test("a pasted link is drawn by its hashchange, though timers stand still", async ({ game }) => {
  await game.openFrozen();
  await game.paste("#board=4x4&vs=friend&moves=6");
  await game.shows("..../.X../..../....");
});

test("a mangled link opens as the clean one does", async ({ game }) => {
  await game.open("#BOARD=Misère&amp;vs = friend&utm=1&moves=5%2C 1, 9.");
  await game.shows("O../.X./..X");
  await expect(game.board).toHaveAccessibleName("Misère board");
});

test("a bad link names its cause, as text, and leaves the game alone", async ({ game, page }) => {
  await game.open("#moves=5,1");
  for (const [fragment, cause] of [
    ["#board=<img src=x>", "unknown board, “<img src=x>”"],
    ["#moves=2,2", "square 2 twice"],
    ["#moves=1,4,2,5,3,6", "after the end"],
    ["#moves=%E0%A4%A", "encoding"],
    [`#moves=2&x=${"a".repeat(2000)}`, "too long"],
  ]) {
    await game.paste(fragment);
    await expect(game.status).toContainText(cause);
    await game.shows("O../.X./...");
    await expect(page.locator("img")).toHaveCount(0);
  }
  await page.goto("about:blank");
  await game.open("#board=9x9");
  await expect(game.status).toContainText("unknown board");
  await game.shows("O../.X./...");
});

test("a newer build is asked for when a link has something unknown, and only then", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.unknown = [];
    addEventListener("unknown-link", ({ detail }) => window.unknown.push(detail));
  });
  await game.open("#board=7x7");
  for (const fragment of ["#moves=5,1", "#shape=round"]) await game.paste(fragment);
  expect(await page.evaluate(() => window.unknown)).toEqual(["#board=7x7", "#shape=round"]);
});

test("Back undoes pasted links in turn", async ({ game, page }) => {
  await game.open();
  for (const square of [1, 2]) await game.paste(`#vs=friend&moves=${square}`);
  await game.shows(".X./.../...");
  for (const picture of ["X../.../...", ".../.../..."]) {
    await page.goBack();
    await game.shows(picture);
  }
});

test("a fragment that is no link is ignored, and what a chat app adds does no harm", async ({ game }) => {
  await game.open("#50%off");
  await expect(game.status).toHaveText("You are X. Choose a square.");
  await game.paste('#vs=friend&moves=5,2?fbclid=abc"');
  await game.shows(".O./.X./...");
});
