import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { Game, expect, test } from "./support/fixtures.js";
import { host } from "./support/host.js";
import { buildOf, nextRelease, unseal } from "./support/releases.js";

const DATA = {
  "notes.txt": "Notes",
  "extra.js": "export default 7;",
  "languages/aa.txt": "First",
  "languages/bb.txt": "Second",
  "languages/cc.txt": "Third",
};

const cacheNames = (page) => page.evaluate(() => caches.keys());
const runningBuild = async (page) => (await page.locator("#app").getAttribute("data-files")).slice(0, -1);

/** Waits until the cache of the build that the host serves holds `path`. The page goes in last. */
async function cached({ page, site }, path = "index.html") {
  const holds = async ([build, path]) => {
    const cacheName = (await caches.keys()).find((name) => name.endsWith(build));
    const { active, installing, waiting } = (await navigator.serviceWorker.getRegistration()) ?? {};
    const inControl = active?.state === "activated" && !installing && !waiting;
    return Boolean(inControl && cacheName && (await caches.match(path, { cacheName })));
  };
  await expect.poll(() => page.evaluate(holds, [buildOf(site.folder), path])).toBe(true);
}

/** Leaves the service worker's caches as the only source of anything. */
async function goOffline({ page, site }) {
  site.down = true;
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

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

/** Reloads until the host's build runs. On a slow machine the cached one may open first. */
const update = (game) =>
  expect
    .poll(() => game.reload().then(() => runningBuild(game.page)), { timeout: 60_000 })
    .toBe(buildOf(game.site.folder));

/** A script's syntax tree, which comments and spaces are no part of. */
function syntax(script) {
  const nodes = [];
  const visit = (node) => {
    nodes.push([ts.SyntaxKind[node.kind], node.text, node.operator]);
    node.forEachChild(visit);
    nodes.push("end");
  };
  ts.createSourceFile("script.js", script, ts.ScriptTarget.Latest).forEachChild(visit);
  return nodes;
}

test("minifying takes only comments and spaces from boot.js", ({ site }) => {
  const source = readFileSync("static/boot.js", "utf8");
  const [, inline] = readFileSync(join(site.folder, "index.html"), "utf8").match(/.*<script>(.*?)<\/script>/s);
  expect(syntax(inline.replace(`${buildOf(site.folder)}/`, ""))).toEqual(syntax(source));
  expect(inline).not.toMatch(/\/\*\*|\n /);
});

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
    await expect(inner.status).toHaveText(/O played \d+. Your turn.\s*$/);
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

  test("the styles are two elements, so that the policy holds two hashes for them", async ({ game, page }) => {
    await game.open();
    await expect(page.locator("style")).toHaveCount(2);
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
    await game.settled();
    await expect(game.status).not.toContainText("stand-in");
    expect(await game.playOut()).toBe("x-won");
    for (const link of ["#lesson=win", "#daily=2026-01-01"]) {
      await game.paste(link);
      if (link.includes("lesson")) await game.button("My turn").click();
      await game.solve();
    }
    await game.pick("Show link");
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
    await cached(game);

    // The host no longer has the old build's worker, and the tab that runs it still needs one.
    await oldTab.open("#board=5x5&vs=hard&you=o");
    await oldTab.settled();
    await expect(oldTab.status).not.toContainText("stand-in");
    expect(await runningBuild(oldTab.page)).toBe(buildOf(first));

    site.folder = nextRelease(first, info.outputPath("third"));
    await update(game);
    await cached(game);
    await expect.poll(() => cacheNames(page)).toHaveLength(3);
    expect(await cacheNames(page)).toContain("another app");
    site.down = true;
    await game.reload();
    expect(await runningBuild(page)).toBe(buildOf(site.folder));
    await game.shows(own);
  });

  test("a new build opens without waiting for its service worker", async ({ game, site }, info) => {
    await game.open();
    await cached(game);
    site.folder = nextRelease(site.folder, info.outputPath("second"));
    site.intercept = ({ url }, response) =>
      url.endsWith("service-worker.js") && response.writeHead(503).end();
    await update(game);
  });

  const FAULTS = {
    "is missing": (response) => response.writeHead(404).end(),
    "is some other file": (response) => response.end("<!doctype html>Not found"),
    "never comes": () => {},
    "stops halfway": (response) => response.write("\0asm"),
  };
  for (const [kind, file] of Object.entries({ wasm: /page[^/]*\.wasm$/, script: /page[^/]*\.js$/ })) {
    for (const [fault, answer] of Object.entries(FAULTS)) {
      test(`the cached build opens when a new one's ${kind} ${fault}`, async ({ game, page, site }, info) => {
        await game.open();
        await cached(game);
        const first = buildOf(site.folder);
        site.folder = nextRelease(site.folder, info.outputPath("second"));
        site.intercept = ({ url }, response) => file.test(url) && (answer(response), true);
        await game.reload();
        expect(await runningBuild(page)).toBe(first);
        await game.play(5);
        await expect(page.locator(".O-play")).toHaveCount(1);
      });
    }
  }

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
    await cached(game);
    await goOffline(game);
    await game.reload();
    expect(await languages()).toEqual(["New", "Second", null]);
  });

  test("a deployment that is only half there never replaces the offline copy", async ({
    game,
    page,
    site,
  }, info) => {
    await game.open();
    await cached(game);
    const first = site.folder;
    site.folder = nextRelease(first, info.outputPath("broken"));
    writeFileSync(join(site.folder, buildOf(site.folder), "worker_bg.wasm"), "half");
    const state = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      if (installing?.state === "installing")
        await new Promise((resolve) => (installing.onstatechange = resolve));
      return installing?.state;
    });
    expect(state).toBe("redundant");
    site.down = true;
    await game.reload();
    expect(await runningBuild(page)).toBe(buildOf(first));
  });

  test("a development build at the same address shows at once and removes the service worker", async ({
    game,
    page,
    site,
  }, info) => {
    await game.open();
    await cached(game);
    site.folder = unseal(site.folder, info.outputPath("development"));
    await expect
      .poll(() => game.reload().then(() => page.locator("html").getAttribute("data-release")))
      .toBeNull();
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length))
      .toBe(0);
  });
});
