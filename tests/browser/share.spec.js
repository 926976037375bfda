import jsQR from "jsqr";
import { Game, expect, test } from "./support/fixtures.js";

test.use({ serviceWorkers: "block" });

const LINK = "#board=classic&vs=medium&moves=5,1";

/** Makes the share sheet fail with this error. */
const breakSheet = (page, name) =>
  page.addInitScript((name) => {
    navigator.share = () => Promise.reject(new DOMException("no", name));
  }, name);

async function send(game) {
  await game.button("Share").click();
  await game.button("Send…").click();
}

test("Send hands the link to the device's share sheet", async ({ game, site }) => {
  await game.catchShares();
  await send(await game.open(LINK));
  expect(await game.shared()).toEqual({ url: site.url + LINK });
});

test("a second press while the sheet is open does nothing, and play goes on", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.presses = 0;
    navigator.share = () =>
      window.presses++ ? Promise.reject(new DOMException("open", "InvalidStateError")) : new Promise(() => {});
    navigator.clipboard.writeText = async () => void (window.copied = true);
  });
  await send(await game.open(LINK));
  await game.button("Send…").click();
  await game.button("Close").click();
  await game.play(2);
  expect(await page.evaluate(() => [window.presses, window.copied])).toEqual([2, undefined]);
});

test("with nowhere to share to, it says so beside the link", async ({ game, page, site }) => {
  await breakSheet(page, "AbortError");
  await send(await game.open(LINK));
  await expect(page.getByRole("dialog")).toContainText("Nothing was sent.");
  await expect(page.getByLabel("Link to share")).toHaveValue(site.url + LINK);
});

test("with no sheet, only Copy is offered", async ({ game, page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => delete Navigator.prototype.share);
  await game.open(LINK);
  await game.button("Share").click();
  await expect(page.locator(".footer button")).toHaveText(["Copy"]);
  await game.button("Copy").click();
  await expect(page.getByRole("dialog")).toContainText("Link copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(site.url + LINK);
});

test("a move's link is shown when the sheet and the clipboard both refuse", async ({ game, page }) => {
  await breakSheet(page, "NotAllowedError");
  await page.addInitScript(() => void (navigator.clipboard.writeText = navigator.share));
  await game.open("#vs=apart");
  await game.play(5);
  await game.button("Send by link").click();
  await expect(page.getByLabel("Link to share")).toHaveValue(/#friend=/);
});

test("a study is shared as a puzzle from the same sheet, whose buttons hold still", async ({ game, page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open("#position=X.O/.O./..X&board=classic");
  await game.button("Share").click();
  const places = () => Promise.all([game.radio("Link"), game.button("Copy")].map((it) => it.boundingBox()));
  const start = await places();
  await game.radio("Puzzle").check();
  await expect(page.getByLabel("Link to share")).toHaveValue(`${site.url}#position=X.O/.O./..X&board=classic&puzzle=2`);
  expect(await places()).toEqual(start);
  await game.radio("Position").check();
  await expect(page.getByLabel("The game as text")).toHaveValue("classic\nX.O/.O./..X");
  expect(await places()).toEqual(start);
});

test("the QR code scans as the link, and needs nothing more from the host", async ({ game, page, site }) => {
  await game.open(LINK);
  site.down = true;
  await game.button("Share").click();
  const pixels = await page.getByAltText("QR code of the link").evaluate(async (image) => {
    await image.decode();
    const canvas = new OffscreenCanvas(200, 200).getContext("2d");
    canvas.drawImage(image, 0, 0, 200, 200);
    return [...canvas.getImageData(0, 0, 200, 200).data];
  });
  expect(jsQR(Uint8ClampedArray.from(pixels), 200, 200).data).toBe(site.url + LINK);
});

test("two friends who are apart play one game by links, and each counts it once", async ({
  game,
  browser,
  site,
}) => {
  const friends = [game, new Game(await browser.newPage(), site)];
  for (const friend of friends) await friend.catchShares();
  await game.open();
  await game.button("Play a friend").click();
  await game.button(/^Far away/).click();
  const links = [];
  for (const [turn, square] of [1, 4, 2, 5, 3].entries()) {
    const [mover, other] = [friends[turn % 2], friends[1 - (turn % 2)]];
    await mover.play(square);
    await mover.button("Send by link").click();
    const { url, text } = await mover.shared();
    links.push(url ?? text.split("\n").at(-1));
    await other.page.goto(links.at(-1));
    if (turn === 0) await other.button("Join").click();
    await other.shows(await mover.picture());
  }
  await friends[1].page.goto(links[2]);
  await expect(friends[1].status).toContainText("no new move");
  await friends[0].scores([1, 0, 0]);
  await friends[1].scores([0, 0, 1]);
  for (const friend of friends) await friend.lists(["classic 1,4,2,5,3 x-won"]);
  await friends[1].page.close();
});

test("a move that is sent takes along no query from the address", async ({ game }) => {
  await game.catchShares();
  await game.open("?fbclid=secret#vs=apart");
  await game.play(5);
  await game.button("Send by link").click();
  expect((await game.shared()).text).toMatch(/\/#friend=[\w.-]+&topic=\w+$/);
});
