import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Game, expect, test } from "./support/fixtures.js";
import { host } from "./support/host.js";
import {
  buildOf,
  cached,
  developmentBuild,
  goOffline,
  nextRelease,
  runningBuild,
  tryToUpdate,
} from "./support/releases.js";

const DATA = {
  "notes.txt": "Notes",
  "extra.js": "export default 7;",
  "languages/aa.txt": "First",
  "languages/bb.txt": "Second",
  "languages/cc.txt": "Third",
};

const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Fetches a data file as the app does, and gives its text, or null. */
const fetchData = (page, name) =>
  page.evaluate(
    (name) =>
      fetch(document.getElementById("app").dataset.files + name).then(
        (file) => file.text(),
        () => null,
      ),
    name,
  );

/** Visits once to fetch the host's build, and again to open it. */
async function update(game) {
  await game.reload();
  await cached(game);
  await game.reload();
  expect(await runningBuild(game.page)).toBe(buildOf(game.site.folder));
}

test("only the page, the icons, the manifest and the service worker keep their addresses", ({
  site,
}, info) => {
  const folder = nextRelease(site.folder, info.outputPath("data"), DATA);
  const build = buildOf(folder);
  expect(readdirSync(folder).filter((name) => !name.startsWith("icon"))).toEqual([
    build,
    "index.html",
    "manifest.webmanifest",
    "service-worker.js",
  ]);
  for (const [name, text] of Object.entries(DATA))
    expect(readFileSync(join(folder, build, name), "utf8")).toBe(text);
});

test("the site runs at the root of a host", async ({ page }) => {
  const site = await host({ base: "/" });
  const game = await new Game(page, site).open("#board=4x4&vs=hard");
  await game.play(6);
  await cached(game);
  expect(site.missing).toEqual([]);
  site.close();
});

for (const sandbox of ["", 'sandbox="allow-scripts allow-same-origin allow-forms"']) {
  test(`the site runs in a frame ${sandbox}, without stealing the focus`, async ({ game, page, site }) => {
    const frame = `<iframe ${sandbox} src="${site.url}#board=4x4&vs=hard" width="360" height="640"></iframe>`;
    site.pages["/class.html"] = `<!doctype html><link rel="icon" href="data:,"><input autofocus>${frame}`;
    await page.goto(`${site.origin}/class.html`);
    const inner = new Game(page.frameLocator("iframe"), game.site);
    await inner.started();
    await expect(page.locator("input")).toBeFocused();
    await inner.play(6);
    await expect(inner.status).toHaveText(/Ember played \d+, .*Your turn.\s*$/);
  });
}

test("it can be installed", async ({ game, page, context }) => {
  await game.open();
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const icon of JSON.parse(data).icons)
    expect((await page.request.get(game.site.url + icon.src)).ok()).toBe(true);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test.describe("with things going wrong", () => {
  test.use({ troubleExpected: true });

  test("the security policy stops a script that is not ours", async ({ game, page }) => {
    await game.open();
    await page.evaluate(() =>
      document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })),
    );
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });

  test("after one visit everything works offline, boards not yet opened included", async ({
    game,
    page,
    site,
  }) => {
    await game.open();
    await cached(game);
    await goOffline(game);
    await page.goto("about:blank");
    await page.goto(`${site.url}?from=home#board=6x6&vs=perfect&you=o`);
    await expect(page.locator(".X-play")).toHaveCount(1);
    expect(await game.playOut()).toBe("x-won");
    for (const link of ["#lesson=win", "#daily=2026-01-01"]) {
      await game.paste(link);
      if (link.includes("lesson")) await game.button("My turn").click();
      await game.solve();
    }
    await game.button("Share").click();
    await expect(page.getByAltText("QR code of the link")).toBeVisible();
  });

  test("a returning player gets a new build whole, and keeps their game", async ({
    game,
    page,
    context,
    site,
  }, info) => {
    await game.open();
    await page.evaluate(() => caches.open("another app"));
    await game.play(5);
    await cached(game);
    const [own, first] = [await game.picture(), site.folder];
    const oldTab = await new Game(await context.newPage(), site).open();

    site.folder = nextRelease(first, info.outputPath("second"));
    await update(game);
    await game.shows(own);

    // The host no longer has the old build's worker, and the tab that runs it still needs one.
    await oldTab.open("#board=5x5&vs=hard&you=o");
    await expect(oldTab.page.locator(".X-play")).toHaveCount(1);
    expect(await runningBuild(oldTab.page)).toBe(buildOf(first));

    site.folder = nextRelease(first, info.outputPath("third"));
    await update(game);
    await expect.poll(() => cacheNames(page)).toHaveLength(3);
    expect(await cacheNames(page)).toContain("another app");
    site.down = true;
    await game.reload();
    expect(await runningBuild(page)).toBe(buildOf(site.folder));
    await game.shows(own);
  });

  test("a return visit opens and plays while the host hangs", async ({ game, page, context, site }) => {
    await game.open();
    await cached(game);
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    // With its timers stopped, a service worker that waits for the host can never give up.
    await context.serviceWorkers()[0].evaluate(() => {
      self.setTimeout = () => 0;
      AbortSignal.timeout = () => new AbortController().signal;
    });
    site.intercept = () => true;
    await page.goto("about:blank");
    await game.open("#board=4x4&vs=hard");
    await game.play(6);
    await expect(page.locator(".O-play")).toHaveCount(1);
  });

  test("a maintenance page does not replace the game", async ({ game, page, site }) => {
    await game.open();
    await cached(game);
    site.intercept = (_, response) =>
      response.writeHead(200, { "content-type": "text/html" }).end("<h1>Back soon</h1>");
    for (let visit = 0; visit < 2; visit++) {
      await game.reload();
      await expect(tryToUpdate(page)).rejects.toThrow(/MIME type/);
    }
    await game.play(5);
    await expect(page.locator(".O-play")).toHaveCount(1);
  });

  test("an edit to the deployed page reaches a returning player", async ({ game, page, site }) => {
    await game.open();
    await cached(game);
    const html = readFileSync(join(site.folder, "index.html"), "utf8");
    site.pages[`${new URL(site.url).pathname}index.html`] = html.replace("<body>", '<body id="edited">');
    await expect.poll(() => game.reload().then(() => page.locator("#edited").count())).toBe(1);
  });

  const FAULTS = {
    "is missing": (response) => response.writeHead(404).end(),
    "is some other file": (response) => response.end("<!doctype html>Not found"),
    "is cut off": (response) => response.write("\0asm", () => response.destroy()),
  };
  for (const file of ["index.html", "page_bg.wasm", "worker_bg.wasm"]) {
    for (const [fault, answer] of Object.entries(FAULTS)) {
      test(`the old build stays while a new one's ${file} ${fault}`, async ({ game, page, site }, info) => {
        await game.open();
        await cached(game);
        const first = buildOf(site.folder);
        site.folder = nextRelease(site.folder, info.outputPath("second"));
        site.intercept = ({ url }, response) => url.endsWith(file) && (answer(response), true);
        expect(await tryToUpdate(page)).toBe("redundant");
        await game.reload();
        expect(await runningBuild(page)).toBe(first);
      });
    }
  }

  test("an update that stalls at the worker leaves the old build, and ends later", async ({ game, page, site }, info) => {
    await game.open();
    await cached(game);
    const first = buildOf(site.folder);
    site.folder = nextRelease(site.folder, info.outputPath("second"));
    const stalled = new Promise((resolve) => {
      site.intercept = ({ url }) => url.endsWith(`${buildOf(site.folder)}/worker_bg.wasm`) && (resolve(), true);
    });
    await game.reload();
    await stalled;
    await page.goto("about:blank");
    await game.open("#board=4x4&vs=hard");
    expect(await runningBuild(page)).toBe(first);
    await game.play(6);
    await expect(page.locator(".O-play")).toHaveCount(1);

    site.intercept = null;
    site.hangUp();
    await update(game);
  });

  test("a visit refills a cache that another app has cleared", async ({ game, page }) => {
    await game.open();
    await cached(game);
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await game.reload();
    await cached(game);
    await goOffline(game);
    await game.reload();
    await game.play(5);
    await expect(page.locator(".O-play")).toHaveCount(1);
  });

  const HOSTS = {
    "has no directory index": ({ url }, response) => url.endsWith("/") && response.writeHead(403).end(),
    "redirects index.html to its folder": ({ url }, response) =>
      url.endsWith("/index.html") && response.writeHead(308, { location: "./" }).end(),
  };
  for (const [habit, intercept] of Object.entries(HOSTS)) {
    test(`an installed app opens, online and off, on a host that ${habit}`, async ({ game, page, site }) => {
      site.intercept = intercept;
      const manifest = JSON.parse(readFileSync(join(site.folder, "manifest.webmanifest"), "utf8"));
      await game.open(manifest.start_url);
      await cached(game);
      await game.open(manifest.start_url);
      await goOffline(game);
      await game.open(manifest.start_url);
      await game.play(5);
      await expect(page.locator(".O-play")).toHaveCount(1);
    });
  }

  test("data files work offline unasked, and languages once fetched, even after an update", async ({
    game,
    page,
    site,
  }, info) => {
    const original = site.folder;
    const languages = () =>
      Promise.all(["aa", "bb", "cc"].map((code) => fetchData(page, `languages/${code}.txt`)));
    site.folder = nextRelease(original, info.outputPath("first"), DATA);

    // One language comes before there is a service worker, and one after.
    let install;
    const held = new Promise((resolve) => (install = resolve));
    site.intercept = ({ url }, response) =>
      url.endsWith("service-worker.js") &&
      held.then(() =>
        response
          .writeHead(200, { "content-type": "text/javascript" })
          .end(readFileSync(join(site.folder, "service-worker.js"))),
      );
    await game.open();
    await fetchData(page, "languages/aa.txt");
    install();
    await cached(game, `${buildOf(site.folder)}/languages/aa.txt`);
    await fetchData(page, "languages/bb.txt");
    await cached(game, `${buildOf(site.folder)}/languages/bb.txt`);

    await goOffline(game);
    await game.reload();
    expect(await fetchData(page, "notes.txt")).toBe("Notes");
    const module = `${site.url}${buildOf(site.folder)}/extra.js`;
    expect(await page.evaluate(async (url) => (await import(url)).default, module)).toBe(7);
    expect(await languages()).toEqual(["First", "Second", null]);

    // This page has asked for the third language, and would have it cached once the host is back.
    await page.goto("about:blank");
    site.folder = nextRelease(original, info.outputPath("second"), { ...DATA, "languages/aa.txt": "New" });
    site.down = false;
    await game.open();
    await update(game);
    await goOffline(game);
    await game.reload();
    expect(await languages()).toEqual(["New", "Second", null]);
  });

  test("a development build at the same address comes through, and removes the service worker", async ({
    game,
    page,
    site,
  }, info) => {
    await game.open();
    await cached(game);
    await page.evaluate(() => caches.open("another app"));
    site.folder = developmentBuild(site.folder, info.outputPath("development"));
    await page.reload({ waitUntil: "commit" });
    await expect(page.locator("#app")).toHaveAttribute("data-files", "./");
    await game.started();
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    expect(await cacheNames(page)).toEqual(["another app"]);
  });
});

test.describe("a link that this build does not understand", () => {
  test.use({ troubleExpected: true });

  // Every build here understands it, which shows when it has been opened.
  const LINK = "#vs=friend&moves=1,2";
  const announce = (page) => page.evaluate((detail) => dispatchEvent(new CustomEvent("unknown-link", { detail })), LINK);

  /** Announces the link, and expects the page to stay as it is once the search for a new build has ended. */
  async function expectNoReload({ page }, meanwhile = async () => {}) {
    await page.evaluate(() => {
      const { text } = Response.prototype;
      window.pagesRead = 0;
      Response.prototype.text = function () {
        return text.call(this).finally(() => window.pagesRead++);
      };
    });
    await announce(page);
    await meanwhile();
    // A search reads the page before the update and after it. A reload would put the link back first.
    await page.waitForFunction(() => window.pagesRead === 2);
    expect(await page.evaluate(() => location.hash)).toBe("");
  }

  test.beforeEach(async ({ game }) => {
    await game.open();
    await cached(game);
  });

  test("opens in a newer build on the host", async ({ game, page, site }, info) => {
    site.folder = nextRelease(site.folder, info.outputPath("second"));
    await announce(page);
    await expect(game.tile(2)).toHaveClass(/O-play/);
    expect(await runningBuild(page)).toBe(buildOf(site.folder));
    await expectNoReload(game);
  });

  test("opens in a newer build before the app has drawn", async ({ game, page, site }, info) => {
    const first = buildOf(site.folder);
    site.folder = nextRelease(site.folder, info.outputPath("second"));
    // The first build's app never starts.
    await page.addInitScript(
      ([first, detail]) => {
        const { fetch } = window;
        window.fetch = (url) => {
          if (!url.includes(first)) return fetch(url);
          addEventListener("DOMContentLoaded", () => dispatchEvent(new CustomEvent("unknown-link", { detail })));
          return new Promise(() => {});
        };
      },
      [first, LINK],
    );
    await page.reload({ waitUntil: "commit" });
    await expect(game.tile(2)).toHaveClass(/O-play/);
    expect(await runningBuild(page)).toBe(buildOf(site.folder));
  });

  test("opens in a build that took over under the open tab, even while the host hangs", async ({
    game,
    page,
    site,
  }, info) => {
    const first = buildOf(site.folder);
    site.folder = nextRelease(site.folder, info.outputPath("second"));
    await tryToUpdate(page);
    await cached(game);
    expect(await runningBuild(page)).toBe(first);
    site.intercept = () => true;
    await announce(page);
    await expect(game.tile(2)).toHaveClass(/O-play/);
    expect(await runningBuild(page)).toBe(buildOf(site.folder));
  });

  test("reloads nothing if there is no newer build", ({ game }) => expectNoReload(game));

  test("reloads nothing if the newer build is not whole", async ({ game, site }, info) => {
    site.folder = nextRelease(site.folder, info.outputPath("broken"));
    writeFileSync(join(site.folder, buildOf(site.folder), "worker_bg.wasm"), "half");
    await expectNoReload(game);
  });

  test("is forgotten once another link has been opened", async ({ game, site }, info) => {
    site.folder = nextRelease(site.folder, info.outputPath("second"));
    const held = new Promise((resolve) => {
      site.intercept = ({ url }, response) => url.endsWith("release.txt") && (resolve(response), true);
    });
    await expectNoReload(game, async () => {
      const response = await held;
      await game.paste("#vs=friend&moves=5");
      response.end(readFileSync(join(site.folder, buildOf(site.folder), "release.txt")));
      await cached(game);
    });
  });
});
