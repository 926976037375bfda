import { Game, expect, test } from "./support/fixtures.js";

const paste = (page, fragment) => page.evaluate((fragment) => void (location.hash = fragment), fragment);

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

test("a pasted link opens, and the game in progress is one click away", async ({ game, page }) => {
  await game.open();
  await game.play(5);
  const own = await game.picture();
  await paste(page, "#board=4x4&vs=friend&moves=6");
  await game.shows("..../.X../..../....");
  await game.button(/Back to your game Classic/).click();
  await game.shows(own);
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
    await paste(page, fragment);
    await expect(game.status).toContainText(cause);
    await game.shows("O../.X./...");
    await expect(page.locator("img")).toHaveCount(0);
  }
  await page.goto("about:blank");
  await game.open("#board=9x9");
  await expect(game.status).toContainText("unknown board");
  await game.shows("O../.X./...");
});

test("Share prefers the share sheet, and closing it is no failure", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ url }) => {
      window.shared = url;
      throw new DOMException("closed", "AbortError");
    };
  });
  await game.open("#moves=5,1");
  await game.button("Share").click();
  expect(await page.evaluate(() => window.shared)).toBe(`${game.site.url}#board=classic&vs=medium&moves=5,1`);
  await expect(game.status).not.toContainText(/copy|copied/i);
});

test("Share shows the link when the sheet and the clipboard are both denied", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.share = navigator.clipboard.writeText = () =>
      Promise.reject(new DOMException("no", "NotAllowedError"));
  });
  await game.open("#moves=5,1");
  await game.button("Share").click();
  await expect(page.getByLabel("Link to share")).toHaveValue(
    `${game.site.url}#board=classic&vs=medium&moves=5,1`,
  );
});

test("two friends play a whole game by copying links", async ({ game, context, browser, site }) => {
  const elsewhere = await browser.newContext();
  const friends = [await game.open("#vs=friend"), await new Game(await elsewhere.newPage(), site).open()];
  for (const each of [context, elsewhere]) {
    await each.grantPermissions(["clipboard-read", "clipboard-write"]);
  }
  for (const [turn, square] of [1, 4, 2, 5, 3].entries()) {
    const [mover, other] = [friends[turn % 2], friends[1 - (turn % 2)]];
    await mover.page.evaluate(() => void (navigator.share = undefined));
    await mover.play(square);
    await mover.button("Share").click();
    await expect(mover.status).toContainText("Link copied");
    await other.page.goto(await mover.page.evaluate(() => navigator.clipboard.readText()));
    await other.shows(await mover.picture());
  }
  await expect(friends[1].status).toContainText("X wins");
  await elsewhere.close();
});
