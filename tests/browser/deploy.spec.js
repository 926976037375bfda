import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Game, expect, test } from "./support/fixtures.js";
import { host } from "./support/host.js";

const buildOf = (folder) => readdirSync(folder).find((name) => name.startsWith("build-"));
const cacheNames = (page) => page.evaluate(() => caches.keys());
const runningBuild = (page) =>
  page
    .locator("#app")
    .getAttribute("data-worker")
    .then((path) => path.split("/")[0]);

async function cached(game, folder = game.site.folder) {
  await expect.poll(async () => (await cacheNames(game.page)).join()).toContain(buildOf(folder));
  await game.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Takes the site back to how trunk left it, in a new folder. */
function unseal(from, to) {
  const build = buildOf(from);
  cpSync(from, to, { recursive: true });
  cpSync(join(from, build), to, { recursive: true });
  for (const name of [build, "service-worker.js"]) rmSync(join(to, name), { recursive: true });
  const page = readFileSync(join(to, "index.html"), "utf8");
  writeFileSync(
    join(to, "index.html"),
    page.replaceAll(`${build}/`, "").replace(/ data-release|<meta http-equiv[^>]*>/g, ""),
  );
  return to;
}

/** Another release, in which only the worker's bytes differ. */
function nextRelease(from, to) {
  appendFileSync(join(unseal(from, to), "worker.js"), `\n// ${to}`);
  execFileSync(process.execPath, ["scripts/seal.mjs"], { env: { TRUNK_STAGING_DIR: to } });
  return to;
}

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
    await expect(inner.status).toHaveText(/^O played \d+. Your turn.\s*$/);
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
    context,
    site,
  }) => {
    await game.open();
    await cached(game);
    site.down = true;
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await page.goto("about:blank");
    await page.goto(`${site.url}?from=home#board=6x6&vs=perfect&you=o`);
    await game.settled();
    await expect(game.status).not.toContainText("deep search");
    expect(await game.playOut()).toBe("x-won");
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
    await game.reload();
    expect(await runningBuild(page)).toBe(buildOf(site.folder));
    await game.shows(own);
    await cached(game);

    // The host no longer has the old build's worker, and the tab that runs it still needs one.
    await oldTab.open("#board=5x5&vs=hard&you=o");
    await oldTab.settled();
    await expect(oldTab.status).not.toContainText("deep search");
    expect(await runningBuild(oldTab.page)).toBe(buildOf(first));

    site.folder = nextRelease(first, info.outputPath("third"));
    await game.reload();
    await cached(game);
    await expect.poll(() => cacheNames(page)).toHaveLength(3);
    expect(await cacheNames(page)).toContain("another app");
    site.down = true;
    await game.reload();
    expect(await runningBuild(page)).toBe(buildOf(site.folder));
    await game.shows(own);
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
    await game.reload();
    await expect(page.locator("html")).not.toHaveAttribute("data-release");
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length))
      .toBe(0);
  });
});
