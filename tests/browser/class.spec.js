// A teacher, tablets that children share, and a child at home. Each device is a browser context.

import { Game, expect, test } from "./support/fixtures.js";

test.use({ serviceWorkers: "block" });

const card = (game, name) => game.page.locator(`#players [data-player="${name}"]`);

async function device({ site }, browser, link = "") {
  const game = new Game(await browser.newPage({ serviceWorkers: "block" }), site);
  return game.open(link && new URL(link).hash);
}

async function openClass(game) {
  await game.button("Learn").click();
  await game.button("Class").click();
}

async function addClass(game, list) {
  await openClass(game);
  await game.page.getByLabel("Names to add").fill(list);
  await game.button("Add").click();
}

/** Expects these rows, each as "Red 3". */
function expectRows(game, rows) {
  const read = (all) => all.map(({ dataset }) => `${dataset.player} ${dataset.stars}`);
  return expect.poll(() => game.page.locator("#class [data-player]").evaluateAll(read)).toEqual(rows);
}

/** Does the lesson Block, which is on the board, with no slip. */
async function earnThreeStars(game) {
  for (const square of [9, 8, 7, 2, 7]) {
    await game.main.press("Enter");
    await expect(game.board).toHaveAttribute("data-task", "open");
    await game.tile(square).press("Enter");
    await expect(game.board).toHaveAttribute("data-task", "solved");
  }
}

async function linkOf(game, button) {
  await game.button(button).click();
  await expect(game.page.getByRole("img", { name: /QR/ })).toBeVisible();
  return game.page.getByLabel("Link to share").inputValue();
}

async function add(game, link) {
  await game.paste(new URL(link).hash);
  await game.page.getByRole("dialog").getByRole("button", { name: "Add" }).click();
}

test("a pasted list makes a class in the language's order, with a picture each and no empty row", async ({ game, page }) => {
  await game.open();
  await addClass(game, Array.from({ length: 49 }, (_, index) => `Child ${index}`).join());
  await expect(game.status).toContainText("more than 48 names");
  await expect(page.getByLabel("Names to add")).toHaveValue(/Child 48$/);

  await page.getByLabel("Names to add").fill("Zinc\nÁmbar, <b>Blue\r\nChild 10,Child 9\n");
  await game.button("Add").dblclick();
  await expectRows(game, ["<b>Blue 0", "Ámbar 0", "Child 9 0", "Child 10 0", "Zinc 0"]);
  const pictures = await page.locator("#class tr .avatar").evaluateAll((all) => all.map((it) => it.outerHTML));
  expect(new Set(pictures).size).toBe(5);
  await expect(page.getByLabel("Names to add")).toHaveValue("");
});

test("a class goes out to a tablet, its stars come back, and a tablet that forgets gets them again", async ({ game: teacher, page, browser }) => {
  await teacher.open();
  await addClass(teacher, "Red, Blue, Green");
  await teacher.button("Send to a tablet").click();
  await page.getByText("Pupils in the link: 3 of 3").click();
  await page.getByRole("checkbox", { name: "Green" }).uncheck();
  await expect(page.getByText("Pupils in the link: 2 of 3")).toBeVisible();
  const tablet = await device(teacher, browser, await page.getByLabel("Link to share").inputValue());
  await teacher.button("Close").click();
  await tablet.button("Add").click();
  await expectRows(tablet, ["Blue 0", "Red 0"]);

  await tablet.paste("#lesson=block");
  await expect(tablet.page.getByRole("dialog", { name: "Who is playing?" }).locator("[data-player]")).toHaveText(["Blue", "Red"]);
  await card(tablet, "Red").click();
  await earnThreeStars(tablet);
  await tablet.reload();
  await expect(tablet.page.locator("#player")).toContainText("Red");
  await expect(tablet.page.locator("#player")).toBeInViewport();
  await tablet.button("Learn").click();
  const link = await linkOf(tablet, "Hand in");

  await teacher.paste(new URL(link).hash);
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/Red.*\+3/]);
  await page.getByRole("dialog").getByRole("button", { name: "Add" }).dblclick();
  await expectRows(teacher, ["Blue 0", "Green 0", "Red 3"]);
  await teacher.paste(new URL(link).hash);
  await expect(page.getByRole("dialog")).toContainText("nothing to add");
  await teacher.button("Close").click();

  const wiped = await device(teacher, browser, await linkOf(teacher, "Send to a tablet"));
  await wiped.button("Add").click();
  await expectRows(wiped, ["Blue 0", "Green 0", "Red 3"]);
  await Promise.all([tablet, wiped].map((game) => game.page.close()));
});

test("a child at home gives a name as they hand in, and a link that is cut short gets the reason", async ({ game: home, page, browser }) => {
  await home.catchShares();
  await home.open("#lesson=block");
  await earnThreeStars(home);
  await home.button("Learn").click();
  await home.button("Hand in").click();
  await page.getByLabel("Your name, for your teacher").fill("Red");
  await home.button("Send…").click();
  const { url } = await home.shared();

  const teacher = await device(home, browser, url.slice(0, -5));
  await expect(teacher.status).toContainText("cut short");
  await addClass(teacher, "Red, Blue");
  await add(teacher, url);
  await expectRows(teacher, ["Blue 0", "Red 3"]);
  await teacher.page.close();
});

test("a class that is too big for one link is told so, and fits once some are left out", async ({ game, page }) => {
  await game.open();
  await addClass(game, Array.from({ length: 30 }, (_, index) => "长".repeat(14) + index).join());
  await game.button("Send to a tablet").click();
  await expect(page.getByRole("dialog")).toContainText("too many pupils for one link");
  await page.getByText("Pupils in the link").click();
  await game.button("Everyone").click();
  await page.getByRole("checkbox").first().check();
  await expect(page.getByLabel("Link to share")).toHaveValue(/#stars=/);
});

test("Restore on Class takes several files, names a bad one, and changes no setting", async ({ game, page }) => {
  const copy = (lines) => `noughts-and-crosses copy 3\n${lines}\nsetting language :ar\nsetting values :on\nend`;
  await game.open();
  await openClass(game);
  await game.pickFiles({
    "one.txt": copy("player 7 7 cat 1 0 5 name=Red\n@7 stars win 2 earned"),
    "two.txt": copy("stars exam 3 earned"),
    "notes.txt": "Bring pencils",
  });
  await expectRows(game, [" 3", "Red 2"]);
  await expect(game.status).toContainText("notes.txt: That file is not a copy");
  await game.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", /^en/);
  await expect(page.locator("[data-value]")).toHaveCount(0);
  await game.button("Learn").click();
  await expect(game.button(/^Certificate/)).toHaveCount(0);
});

test("the worksheet is the same after a reload", async ({ game, page }) => {
  const sheet = async () => {
    await game.button("Learn").click();
    await game.button("Worksheet").click();
    return page.locator(".sheet").last().innerHTML();
  };
  await game.open();
  const first = await sheet();
  await game.reload();
  expect(await sheet()).toBe(first);
});
