import jsQR from "jsqr";
import { Game, expect, test } from "./support/fixtures.js";

test.use({ serviceWorkers: "block" });

const LINK = "#board=classic&vs=medium&moves=5,1";

/** Makes the share sheet fail with this error, or with none, be missing. */
const breakSheet = (page, name) =>
  page.addInitScript((name) => {
    navigator.share = name && (() => Promise.reject(new DOMException("no", name)));
  }, name);

test("Share hands the link to the share sheet", async ({ game, site }) => {
  await game.catchShares();
  await game.open(LINK);
  await game.button("Share").click();
  expect(await game.shared()).toEqual({ url: site.url + LINK });
});

test("a second press while the sheet is open does nothing, and play goes on", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.presses = 0;
    navigator.share = () =>
      window.presses++ ? Promise.reject(new DOMException("open", "InvalidStateError")) : new Promise(() => {});
    navigator.clipboard.writeText = async () => void (window.copied = true);
  });
  await game.open(LINK);
  await game.button("Share").click();
  await game.button("Share").click();
  await game.play(2);
  expect(await page.evaluate(() => [window.presses, window.copied])).toEqual([2, undefined]);
});

test("with nowhere to share to, the link is one tap away", async ({ game, page, site }) => {
  await breakSheet(page, "AbortError");
  await game.open(LINK);
  await game.button("Share").click();
  await game.button("Show link").click();
  await expect(page.getByLabel("Link to share")).toHaveValue(site.url + LINK);
});

test("with no sheet the link is copied", async ({ game, page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await breakSheet(page);
  await game.open(LINK);
  await game.button("Share").click();
  await expect(game.status).toContainText("Link copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(site.url + LINK);
});

test("the link is shown when the sheet and the clipboard both refuse", async ({ game, page, site }) => {
  await breakSheet(page, "NotAllowedError");
  await page.addInitScript(() => void (navigator.clipboard.writeText = navigator.share));
  await game.open(LINK);
  await game.button("Share").click();
  await expect(page.getByLabel("Link to share")).toHaveValue(site.url + LINK);
});

test("the QR code scans as the link, and needs nothing more from the host", async ({ game, page, site }) => {
  await game.open(LINK);
  site.down = true;
  await game.pick("Show link");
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
  await game.choose("Friend by link");
  const links = [];
  for (const [turn, square] of [1, 4, 2, 5, 3].entries()) {
    const [mover, other] = [friends[turn % 2], friends[1 - (turn % 2)]];
    await mover.play(square);
    await mover.button("Send your move").click();
    links.push((await mover.shared()).url);
    await other.page.goto(links.at(-1));
    await expect(other.status).toContainText(turn < 4 ? `You are ${"OX"[turn % 2]}` : "X wins");
  }
  await friends[1].page.goto(links[0]);
  await expect(friends[1].status).toContainText("old one");
  await friends[0].scores([1, 0, 0]);
  await friends[1].scores([0, 0, 1]);
  for (const friend of friends) await friend.lists(["classic 1,4,2,5,3 x-won"]);
  await friends[1].page.close();
});

test("a move that is sent takes along neither the values nor the address's query", async ({ game }) => {
  await game.catchShares();
  await game.open("?fbclid=secret#vs=apart&values=on");
  await game.play(5);
  await game.button("Send your move").click();
  expect((await game.shared()).url).toMatch(/\/#board=classic&vs=apart&game=\d+&you=o&moves=5$/);
});
