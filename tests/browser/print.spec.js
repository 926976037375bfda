import { expect, test } from "./support/fixtures.js";

test.use({ serviceWorkers: "block", colorScheme: "dark" });

/** Checks what is on the paper, and how many pages it takes. */
async function expectPrint(page, pages, text) {
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText(text).filter({ visible: true }).first()).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(page.locator("button:visible, select:visible, input:visible")).toHaveCount(0);
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(pages);
  }
  await page.emulateMedia({ media: "screen" });
}

for (const code of ["en", "ru", "ar"]) {
  test(`a worksheet is one page and its answers another, in ${code}`, async ({ game, page }) => {
    await game.open(`#lang=${code}`);
    await page.locator("nav button").nth(1).click();
    await page.locator("#learn [data-icon=print]").click();
    for (const index of [2, 8]) {
      await page.locator("select").selectOption({ index });
      await expect(page.locator(index === 8 ? ".sheet .diagram.fine" : ".sheet .diagram")).toHaveCount(12);
      await expectPrint(page, 2, /[XO]/);
    }
  });
}

test("any position prints on one page, with a dialog open too", async ({ game, page }) => {
  await page.addInitScript(() => (window.print = () => (window.printed = true)));
  await game.open("#position=X../.O./...&board=classic");
  await game.button("More").click();
  await game.button("Print").click();
  await page.waitForFunction(() => window.printed);
  await expectPrint(page, 1, "X to move.");
});

test("the table has every player, and a pass has its certificate", async ({ game, page }) => {
  await game.open();
  await game.button("Learn").click();
  for (const name of ["Red", "<i>Blue"]) {
    await page.locator("#player").click();
    await page.locator("#new-player").fill(name);
    await page.keyboard.press("Enter");
    await expect(page.locator("#player")).toContainText(name);
  }
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage).filter((it) => /^noughts2 player [1-9]/.test(it))) {
      const stars = localStorage[key].includes("Red") ? 2 : 3;
      localStorage[`noughts2 @${key.split(" ")[2]} stars exam ${stars}`] = "earned";
    }
  });
  await page.reload();
  await game.button("Learn").click();
  await game.button(/^Certificate/).click();
  await expectPrint(page, 1, "<i>Blue");
  await page.goBack();
  await game.button("Class").click();
  await expect(page.getByRole("row", { name: /Red/ })).toContainText("Not yet");
  await expect(page.getByRole("row", { name: /Blue/ })).toContainText("Passed");
  await expectPrint(page, 1, "Red");
});
