// A returning player's build cannot go on, or the browser's cache has failed.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { RELEASED, buildOf, cached, goOffline, nextRelease, runningBuild, tryToUpdate } from "./support/releases.js";

test.use({ troubleExpected: true });

const runsHostsBuild = ({ page, site }) =>
  expect(page.locator("#app")).toHaveAttribute("data-files", `${buildOf(site.folder)}/`, { timeout: 50_000 });

/** Starts another visit, even if only the fragment differs. */
async function returnTo({ page, site }, fragment = "") {
  await page.goto("about:blank");
  await page.goto(site.url + fragment, { waitUntil: "commit" });
}

test.describe("after a new build has replaced the cached one on the host", () => {
  test.beforeEach(async ({ game, site }, info) => {
    await game.open();
    await cached(game);
    site.folder = nextRelease(site.folder, info.outputPath("second"));
  });

  for (const [habit, intercept] of Object.entries({
    "with 404": null,
    "with its page": ({ url }, response, { folder }) =>
      url.endsWith("es.txt") && !url.includes(buildOf(folder)) && response.end(readFileSync(join(folder, "index.html"))),
  })) {
    test(`a link to a language opens in it, on a host that answers a missing file ${habit}`, async ({ game, page, site }) => {
      site.intercept = (request, response) => intercept?.(request, response, site);
      await returnTo(game, "#lang=es&lesson=fork");
      await runsHostsBuild(game);
      await expect(page.locator("html")).toHaveAttribute("lang", "es");
      await expect(page.locator("nav [aria-current]")).toHaveText("Aprender");
    });
  }

  test("a language from the menu opens, and the game goes on", async ({ game, page }) => {
    await game.paste("#vs=friend&moves=5,1");
    await page.locator("#menu").click();
    await game.radio("Español").click();
    await runsHostsBuild(game);
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await game.shows("O../.X./...");
  });

  for (const file of ["page_bg.wasm", "page.js", "app.css", "worker_bg.wasm"]) {
    test(`a cache that has lost ${file} leads to the new build`, async ({ game, page, context }) => {
      await page.evaluate(async (file) => {
        const cache = await caches.open((await caches.keys())[0]);
        await cache.delete((await cache.keys()).find(({ url }) => url.endsWith(file)));
      }, file);
      await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
      await returnTo(game, "#board=4x4&vs=hard&you=o");
      await runsHostsBuild(game);
      await expect(page.locator(".X-play")).toHaveCount(1);
    });
  }
});

test("a tab of the last release opens a link that it does not know in this build", async ({ game, site }) => {
  const current = site.folder;
  site.folder = RELEASED;
  await game.open();
  await cached(game);
  site.folder = current;
  await game.paste("#vs=friend&moves=1,2&future=on");
  await runsHostsBuild(game);
  await game.shows("XO./.../...");
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a page from the browser's cache whose language is gone leads to the new build", async ({ game, page, site }, info) => {
    await game.open();
    site.folder = nextRelease(site.folder, info.outputPath("second"));
    await page.locator("#menu").click();
    await game.radio("Español").click();
    await runsHostsBuild(game);
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
  });

  test("a host whose servers disagree on the page causes one reload, and no loop", async ({ game, page, site }) => {
    let visits = 0;
    site.intercept = ({ url, headers }, response) => {
      if (url.endsWith("es.txt")) return response.writeHead(404).end();
      if (headers["sec-fetch-mode"] === "navigate") visits++;
      else if (url.endsWith("/")) return response.end('<div id="app" data-files="build-other/">');
    };
    await page.goto(`${site.url}#lang=es`, { waitUntil: "commit" });
    await expect(game.status).toContainText("Español could not be loaded");
    expect(visits).toBe(2);
  });
});

test.describe("once the site has been built with another relay", () => {
  const INVITATION = `#vs=live&topic=${"0123456789abcdef".repeat(2)}`;

  /** Seals a release whose relay is the test's own host, which answers it with 404. */
  function releaseWithRelay(from, to, relay) {
    const before = process.env.RELAY_URL ?? "";
    process.env.RELAY_URL = relay;
    try {
      return nextRelease(from, to);
    } finally {
      process.env.RELAY_URL = before;
    }
  }

  for (const [link, fragment, hadRelay] of [
    ["an invitation", INVITATION, false],
    ["a link to a new live game", "#vs=live", false],
    ["an invitation", INVITATION, true],
  ]) {
    test(`${link} opens in the new build, if the cached one had ${hadRelay ? "an old" : "no"} relay`, async ({ game, page, site }, info) => {
      const original = site.folder;
      if (hadRelay) site.folder = releaseWithRelay(original, info.outputPath("first"), site.origin.replace("127.0.0.1", "localhost"));
      await game.open();
      await cached(game);
      site.folder = releaseWithRelay(original, info.outputPath("second"), site.origin);
      const subscribed = page.waitForRequest((request) => request.resourceType() === "eventsource" && request.url().startsWith(site.origin));
      await returnTo(game, fragment);
      await runsHostsBuild(game);
      await game.button(fragment === INVITATION ? "Join" : "Share").click();
      await subscribed;
    });
  }
});

test.describe("when the browser's cache API throws", () => {
  const BREAK_CACHES = `for (const name of ["keys", "match", "open", "delete"]) {
    CacheStorage.prototype[name] = () => Promise.reject(new DOMException("Unexpected internal error", "UnknownError"));
  }`;

  /** Serves service workers in which every call to the cache fails. */
  function breakNewWorkers(site) {
    site.intercept = ({ url }, response) =>
      url.endsWith("service-worker.js") &&
      response
        .writeHead(200, { "content-type": "text/javascript" })
        .end(`${BREAK_CACHES}\n${readFileSync(join(site.folder, "service-worker.js"))}`);
  }

  async function expectGameFromNetwork(game) {
    await returnTo(game, "#board=4x4&vs=hard&you=o");
    await expect(game.page.locator(".X-play")).toHaveCount(1);
    expect(await runningBuild(game.page)).toBe(buildOf(game.site.folder));
    await game.page.locator("#menu").click();
    await expect(game.page.getByRole("dialog")).toContainText("Not ready to play offline.");
  }

  test("the site comes from the network", async ({ game, context }) => {
    await game.open();
    await cached(game);
    await context.serviceWorkers()[0].evaluate(BREAK_CACHES);
    await expectGameFromNetwork(game);
  });

  test("this build still takes over from the last release, which cannot load", async ({ game, page, context, site }) => {
    const current = site.folder;
    site.folder = RELEASED;
    await game.open();
    await cached(game);
    await context.serviceWorkers()[0].evaluate(BREAK_CACHES);
    site.folder = current;
    breakNewWorkers(site);
    expect(await tryToUpdate(page)).not.toBe("redundant");
    await page.waitForFunction(async () => (await navigator.serviceWorker.ready).waiting === null);
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await expectGameFromNetwork(game);
  });
});

test.describe("a short first visit", () => {
  test("is cached at once, and the menu says when it is ready", async ({ game, page, site }) => {
    // The page's clock hardly moves, so a delay before caching would never end.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    const stalled = new Promise((resolve) => {
      site.intercept = ({ url }, response) => url.endsWith("worker_bg.wasm") && (resolve(response), true);
    });
    await game.open();
    await page.clock.runFor(1);
    const response = await stalled;
    await page.locator("#menu").click();
    await expect(page.getByRole("dialog")).toContainText("Not ready to play offline.");
    response.end(readFileSync(join(site.folder, buildOf(site.folder), "worker_bg.wasm")));
    await expect(page.getByRole("dialog")).toContainText("Ready to play offline.");

    await goOffline(game);
    await game.reload();
    await page.clock.runFor(1);
    await page.locator("#menu").click();
    await expect(page.getByRole("dialog")).toContainText("Ready to play offline.");
  });

  test("is cached with its language, even if the player leaves before that is done", async ({ game, page, site }) => {
    const stalled = new Promise((resolve) => {
      site.intercept = ({ url }, response) => url.endsWith("worker_bg.wasm") && (resolve(response), true);
    });
    await page.addInitScript(() => {
      const { postMessage } = ServiceWorker.prototype;
      ServiceWorker.prototype.postMessage = function (...args) {
        postMessage.apply(this, args);
        window.hasToldWorker = true;
      };
    });
    await game.open("#lang=es");
    const response = await stalled;
    await page.waitForFunction(() => window.hasToldWorker);
    site.pages["/games/noughts/elsewhere.html"] = "<!doctype html>";
    await page.goto(`${site.url}elsewhere.html`);
    response.end(readFileSync(join(site.folder, buildOf(site.folder), "worker_bg.wasm")));
    await cached(game, `${buildOf(site.folder)}/languages/es.txt`);

    await goOffline(game);
    await game.open("#lang=es");
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
  });
});
