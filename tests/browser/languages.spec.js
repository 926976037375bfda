import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { buildOf, cached, goOffline } from "./support/releases.js";
import { cutOff, survey } from "./support/screens.js";

const CODES = ["es", "fr", "ru", "zh", "ar"];
const catalogue = (code) => readFileSync(`static/languages/${code}.txt`, "utf8");
/** A sentence with no placeholder, from a language's own file. */
const word = (code, key) => catalogue(code).match(`\n${key} = (.+)`)[1];

test.describe("in a browser that prefers French", () => {
  test.use({ locale: "fr-CA", serviceWorkers: "block" });

  /** Holds the language's file back, and gives a function that lets it through. */
  async function holdFrench(page) {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route("**/fr.txt", (route) => held.then(() => route.continue()));
    return release;
  }

  /** The app stores its session as soon as it runs, even with no words to draw. */
  const appIsWaiting = (page) => expect.poll(() => page.evaluate(() => sessionStorage.length)).toBe(1);

  test("the page opens in French, by link too, with no flash of English", async ({ game, page }) => {
    // Notes each English text that a frame could show.
    await page.addInitScript(() => {
      const look = () => {
        if (/Choose|New game|Noughts/.test(document.body?.innerText)) window.flashed = true;
        requestAnimationFrame(look);
      };
      look();
    });
    for (const link of ["", "#board=4x4"]) {
      const release = await holdFrench(page);
      await page.goto(game.site.url + link);
      await appIsWaiting(page);
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
      release();
      await expect(game.status).toContainText(word("fr", "you_start").replace("{mark}", "X"));
      await expect(page).toHaveTitle(word("fr", "app_title"));
      expect(await page.evaluate(() => window.flashed)).toBeUndefined();
      await page.evaluate(() => sessionStorage.clear());
      await page.goto("about:blank");
    }
  });

  test("a tap while French is on its way is played", async ({ game, page, site }) => {
    const release = await holdFrench(page);
    await page.goto(site.url);
    await appIsWaiting(page);
    await game.tile(5).click();
    release();
    await expect(page.locator(".O-play")).toHaveCount(1);
  });

  test("a choice wins, and so does a link", async ({ game, page }) => {
    await game.open("#lang=en");
    await game.pick("Sounds");
    await game.radio("Español").check();
    await expect((await game.another()).status).toHaveText(word("es", "you_start").replace("{mark}", "X"));
    await expect(page.locator("#hint")).toHaveText(word("es", "hint"));
  });
});

test.describe("offline, in a browser that prefers Russian", () => {
  test.use({ locale: "ru", troubleExpected: true });

  test("a language that is not cached leaves the last one, and Russian is always there", async ({ game, page }) => {
    await game.open("#lang=en");
    await page.locator("#menu").click();
    await game.radio("Français").check();
    for (const code of ["fr", "ru"]) await cached(game, `${buildOf(game.site.folder)}/languages/${code}.txt`);
    await goOffline(game);
    await game.radio("Español").click();
    await expect(page.getByRole("dialog")).toContainText("Impossible de charger Español");
    await expect(game.radio("Français")).toBeChecked();
    await game.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
    await page.locator("#menu").click();
    await game.radio("Русский").check();
    await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  });
});

test("a link chooses a language for the visit, and an unknown one spoils nothing", async ({ game, page }) => {
  await game.open("#lang=ES-mx");
  await game.reload();
  await expect(page.locator("#hint")).toHaveText(word("es", "hint"));
  const other = await game.another("#lang=tlh&vs=friend&moves=5");
  await other.shows(".../.X./...");
  await expect(other.button("Undo")).toBeVisible();
});

test("Arabic mirrors the layout, but not the board or its numbers", async ({ game, page }) => {
  await game.open("#lang=ar");
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  const left = async (selector) => (await page.locator(selector).boundingBox()).x;
  expect(await left("nav")).toBeGreaterThan(await left(".board"));
  expect(await left("#square1")).toBeLessThan(await left("#square3"));
  await expect(game.tile(3)).toHaveAccessibleName(/3/);
});

for (const code of ["ar", "ru"]) {
  test(`a game, its review and a lesson are played in ${code}`, async ({ game, page }) => {
    await game.useClock();
    await game.open(`#lang=${code}&vs=perfect&you=o&moves=1,5,2`);
    await game.play(9);
    await expect(game.review).toHaveText(word(code, "good_try"));
    await game.button(word(code, "review")).click();
    await expect(page.locator("[data-coach=mistake]")).toHaveId("square9");
    await page.locator(".suggestions [data-icon=learn]").locator("..").click();
    await expect(game.status).toHaveText(word(code, "lesson_block"));
    await game.main.click();
    for (const square of [9, 8, 7, 2, 7]) {
      await game.play(square);
      await game.button(word(code, "next")).click();
    }
    await expect(game.status).toHaveText(word(code, "lesson_finished.few").replace("{count}", "3"));
  });
}

test("the tools fit beside the move field in a narrow window, and keep their names", async ({ game, page }) => {
  for (const code of ["en", ...CODES]) {
    await game.open(`#lang=${code}`);
    await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(code));
    for (const width of [320, 360, 400, 433, 480]) {
      await page.setViewportSize({ width, height: 640 });
      expect.soft(await cutOff(page), `${code} at ${width}`).toEqual([]);
      await expect(page.locator("#hint")).toHaveAccessibleName(code === "en" ? "Hint" : word(code, "hint"));
    }
  }
});

test("the places' names fit their rail on a phone held sideways", async ({ game, page }) => {
  for (const code of ["en", ...CODES]) {
    await game.open(`#lang=${code}`);
    await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(code));
    await page.locator("nav button").nth(1).click();
    for (const size of ["568x320", "667x375", "750x350", "844x390", "932x430", "962x600", "1024x768"]) {
      const [width, height] = size.split("x").map(Number);
      await page.setViewportSize({ width, height });
      expect.soft(await cutOff(page), `${code} at ${size}`).toEqual([]);
    }
  }
});

test.describe("at 320 px", () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 568 }, serviceWorkers: "block" });

  test("nothing is cut off sideways in Russian, which has the longest words", async ({ game, page }) => {
    await page.setViewportSize({ width: 568, height: 320 });
    expect(await survey(game, "ru", cutOff)).toEqual([]);
  });

  test("a pseudo-language shows that no text bypasses the catalogue", async ({ game, page }) => {
    // Chinese dates and lists have no Latin letters, and now nor has any message.
    const body = catalogue("zh").replace(/=.*/g, (text) => text.replace(/(\{\w+\})|[^\s=]/g, (_, slot) => slot ?? "□"));
    await page.route("**/zh.txt", (route) => route.fulfill({ body }));
    const latin = () => {
      const names = [...document.querySelectorAll("*")].flatMap((element) =>
        ["aria-label", "aria-valuetext", "alt", "title", "placeholder"].map((name) => element.getAttribute(name)),
      );
      const text = [document.title, document.querySelector("#app").textContent, ...names].join(" ");
      // These are names: of languages, of the players on some screens, and of squares such as h8.
      return text.replace(/English|Español|Français|R[eé]d|Blue|Indigo Violet|(?<![a-z])[a-o](?=\d)/g, "").match(/[a-z]+/g) ?? [];
    };
    expect(await survey(game, "zh", (page) => page.evaluate(latin))).toEqual([]);
  });
});

test.describe("when loading fails", () => {
  test.use({ troubleExpected: true, serviceWorkers: "block" });

  for (const [how, answer] of Object.entries({
    "is missing": (route) => route.abort(),
    "is some other file": (route) => route.fulfill({ body: "<!doctype html>Not found" }),
  })) {
    test(`play goes on in English if a language's file ${how}, and says so`, async ({ game, page }) => {
      await page.route("**/ru.txt", answer);
      await game.open("#lang=ru&vs=friend");
      await expect(game.status).toContainText("Русский could not be loaded");
      await game.play(5);
      await expect(game.status).toHaveText("Player 1 played 5, centre. Player 2’s turn.");
    });
  }

  test("the message is in the player's language", async ({ game, page }) => {
    await page.route("**/page*.wasm", (route) => route.abort());
    await page.goto(`${game.site.url}#lang=ar`);
    await expect(page.getByRole("alert")).toHaveText(word("ar", "load_failed"));
  });
});
