import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { hold, openSlowly } from "./support/loading.js";

test.use({ serviceWorkers: "block" });

test("the wasm is asked for before the page has all arrived, and only once", async ({ game, page, site }) => {
  const html = await (await page.request.get(site.url)).text();
  const cut = html.indexOf("<body>");
  const downloads = () => site.served.filter(({ path }) => path.endsWith("page_bg.wasm"));
  let finish;
  site.intercept = (_, response) => {
    site.intercept = null;
    response.writeHead(200, { "content-type": "text/html" }).write(html.slice(0, cut));
    return (finish = () => response.end(html.slice(cut)));
  };
  await page.goto(site.url, { waitUntil: "commit" });
  await expect.poll(downloads).toHaveLength(1);
  finish();
  await game.started();
  expect(downloads()).toHaveLength(1);
});

test("a host's stylesheet in the head overrides the page's own styles", async ({ game, page }) => {
  const html = await (await page.request.get(game.site.url)).text();
  const path = new URL(game.site.url).pathname;
  // The page has the first of these rules inline, and the second in its stylesheet.
  game.site.pages[`${path}own.css`] = ".tile.last { background-color: lavender; } nav { background: lavender; }";
  game.site.pages[`${path}own.html`] = html.replace("<body>", '<link rel="stylesheet" href="own.css">$&');
  await game.open("own.html#vs=friend&moves=5");
  await expect(game.tile(5)).toHaveCSS("background-color", "rgb(230, 230, 250)");
  await expect(page.locator("nav")).toHaveCSS("background-color", "rgb(230, 230, 250)");
});

test("the first board is painted without the app's stylesheet, and the app waits for it", async ({ game, page }) => {
  const release = await hold(page, "**/app.css");
  await page.addInitScript(() => {
    addEventListener("app-drawn", () => (window.sheetAtStart = document.querySelector("#app-styles").sheet?.media.mediaText));
  });
  const wasm = page.waitForEvent("requestfinished", (request) => request.url().endsWith(".wasm"));
  await page.goto(game.site.url, { waitUntil: "commit" });
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
  await wasm;
  await game.tile(5).click();
  await expect(page.locator("#first-board .O-play")).toHaveCount(1);
  release();
  await game.started();
  expect(await page.evaluate(() => window.sheetAtStart)).toBe("all");
});

test("the app starts in a tab that draws nothing", async ({ game, page }) => {
  await page.addInitScript(() => (window.requestAnimationFrame = () => 0));
  await game.open();
  await game.play(5);
  await expect(page.locator(".O-play")).toHaveCount(1);
});

/** Starts the app, and sends it a tap on square 5 or a key while the effects of its first render are put off. */
async function actBeforeEffects(game, fragment, key) {
  const start = await openSlowly(game, fragment);
  await game.slowDown();
  await game.page.evaluate((key) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[data-state=playing]")) return;
      observer.disconnect();
      if (key) dispatchEvent(new KeyboardEvent("keydown", { key }));
      else document.querySelector("#square5").click();
    }).observe(document.body, { subtree: true, childList: true });
  }, key);
  await start();
}

test("an arrow key that comes between the app's first render and its effects keeps its square", async ({ game, page }) => {
  await actBeforeEffects(game, "#vs=friend", "ArrowRight");
  await expect(game.status).toContainText("Link opened"); // the last thing that an effect brings
  await page.keyboard.press("Enter");
  await game.shows(".X./.../...");
});

test("a tap that comes between the app's first render and its effects leaves one cross", async ({ game, page }) => {
  await actBeforeEffects(game, "");
  await expect(page.locator(".O-play")).toHaveCount(1);
  await expect(game.tile(5).locator("svg")).toHaveCount(1);
  await game.button("New game").click();
  await expect(page.locator(".tile svg")).toHaveCount(0);
});

test("a language that only this tab knows of hides the English words after a reload", async ({ game }) => {
  await game.open("#lang=es");
  const start = await openSlowly(game);
  await expect(game.status).toBeHidden();
  await start();
  await expect(game.page.locator("html")).toHaveAttribute("lang", "es");
});

test("a language that is slow to come takes over from English, and stays chosen", async ({ game, page }) => {
  await page.clock.install();
  const release = await hold(page, "**/es.txt");
  await page.goto(`${game.site.url}#lang=es&vs=friend`, { waitUntil: "commit" });
  await expect.poll(() => page.clock.fastForward(1000).then(() => game.status.textContent())).toContain("Loading Español…");
  await game.play(5);
  await page.clock.fastForward(60_000);
  release();
  await expect(game.status).toContainText("Jugador 1 jugó en la 5, en medio.");
  await expect(game.status).not.toContainText("Español");
  await expect(page.locator("#trouble")).toBeEmpty();
});

test("a language from the menu that is slow to come is waited for", async ({ game, page }) => {
  await page.clock.install();
  const release = await hold(page, "**/es.txt");
  await game.open();
  await page.locator("#menu").click();
  await game.radio("Español").check();
  await expect(page.getByRole("dialog")).toContainText("Loading Español…");
  await page.clock.fastForward(60_000);
  release();
  await expect(page.getByRole("dialog")).toContainText("Cómo se juega");
});

test("a link whose wasm hangs gets a message, which goes if the wasm comes", async ({ game, page }) => {
  await page.clock.install();
  const start = await openSlowly(game, "#vs=friend&moves=1,2");
  await page.clock.fastForward(8000);
  await expect(page.locator("#trouble")).toContainText(/long time.*reload/);
  await start();
  await expect(page.locator("#trouble")).toBeEmpty();
  await game.shows("XO./.../...");
});

test("a game that has started is never said to be slow", async ({ game, page }) => {
  await page.clock.install();
  await game.open();
  await page.clock.fastForward(60_000);
  expect(await page.locator("#trouble").textContent()).toBe("");
});

test.describe("when things break", () => {
  test.use({ troubleExpected: true });

  for (const file of ["page*.wasm", "page*.js", "app.css"]) {
    test(`a failure to load ${file} is explained`, async ({ game, page }) => {
      await page.route(`**/${file}`, (route) => route.abort());
      await page.goto(game.site.url);
      await expect(page.getByRole("alert")).toContainText(/could not load.*reload/);
    });
  }

  test("a panic is explained, and a reload carries on", async ({ game, page }) => {
    await game.open("#vs=friend&moves=5");
    await page.evaluate(() => {
      Element.prototype.setAttribute = () => {
        throw new Error("broken");
      };
    });
    await game.tile(1).click();
    await expect(page.getByRole("alert")).toContainText(/crashed.*Reload/);
    await game.reload();
    await expect(game.tile(5)).toHaveClass(/X-play/);
  });
});

test.describe("without WebAssembly, as in Lockdown Mode", () => {
  test.beforeEach(({ page }) => page.addInitScript(() => delete window.WebAssembly));

  test("the page names the cause and its cure, and takes no move", async ({ game, page, site }) => {
    await page.clock.install();
    await page.goto(site.url);
    await game.tile(5).click();
    await page.clock.fastForward(60_000);
    await expect(page.getByRole("alert")).toContainText(/needs WebAssembly.*Lockdown Mode, turn it off for this site/);
    await game.shows(".../.../...");
  });

  for (const locale of ["es-MX", "fr", "ru", "zh-CN", "ar"]) {
    test.describe(`in a browser set to ${locale}`, () => {
      test.use({ locale });

      test("it says so in that language", async ({ page, site }) => {
        const file = readFileSync(`static/languages/${locale.slice(0, 2)}.txt`, "utf8");
        await page.goto(site.url);
        await expect(page.getByRole("alert")).toHaveText(file.match(/^load_no_wasm = (.+)/m)[1]);
      });
    });
  }
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what to do", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.locator("noscript p")).toBeVisible();
    await expect(page.locator("noscript p")).toContainText("Turn it on");
  });
});
