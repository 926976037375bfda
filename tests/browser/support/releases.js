// Makes other builds from the one under test, without compiling it again, and watches the offline cache.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "@playwright/test";

/** A real build of the last release, from scripts/released. */
export const RELEASED = "target/released/dist";

/** Longer than a service worker spends on any one event. */
const IDLE_MS = 8000;

/** @param {string} folder */
export const buildOf = (folder) => readdirSync(folder).find((name) => name.startsWith("build-"));

/** @param {import("@playwright/test").Page} page */
export const runningBuild = async (page) => (await page.locator("#app").getAttribute("data-files")).slice(0, -1);

/**
 * Copies a site into a new folder, laid out as trunk left it.
 * @param {string} from
 * @param {string} to
 */
function unseal(from, to) {
  const build = buildOf(from);
  cpSync(from, to, { recursive: true });
  cpSync(join(from, build), to, { recursive: true });
  for (const name of [build, "service-worker.js"]) rmSync(join(to, name), { recursive: true });
  const page = readFileSync(join(to, "index.html"), "utf8")
    .replace(/ data-release| data-relay="[^"]*"|<meta data-needs[^>]*>\n?|<meta http-equiv[^>]*>/g, "")
    .replace(new RegExp(`(\\./)?${build}/`, "g"), "./");
  writeFileSync(join(to, "index.html"), page);
}

/**
 * Runs src/bin/seal as trunk does.
 * @param {string} folder
 * @param {"release" | "debug"} profile
 * @param {string} [relay]
 */
function seal(folder, profile, relay = process.env.RELAY_URL) {
  execFileSync("cargo", ["run", "--quiet", "--no-default-features", "--features=seal", "--bin=seal"], {
    env: { ...process.env, TRUNK_PROFILE: profile, TRUNK_STAGING_DIR: folder, RELAY_URL: relay },
  });
  return folder;
}

/**
 * Seals another release, which differs by a file of its own and by `files`.
 * @param {string} from
 * @param {string} to
 * @param {Record<string, string>} [files] texts by path
 */
export function nextRelease(from, to, files = {}) {
  unseal(from, to);
  for (const [path, text] of Object.entries({ "release.txt": to, ...files })) {
    mkdirSync(dirname(join(to, path)), { recursive: true });
    writeFileSync(join(to, path), text);
  }
  return seal(to, "release");
}

/**
 * Seals the release that a build with `RELAY_URL` gives. Only the seal step reads that variable.
 * @param {string} from
 * @param {string} to
 * @param {string} relay
 */
export function releaseWithRelay(from, to, relay) {
  unseal(from, to);
  return seal(to, "release", relay);
}

/**
 * Lays a site out as `trunk serve` does.
 * @param {string} from
 * @param {string} to
 */
export function developmentBuild(from, to) {
  unseal(from, to);
  return seal(to, "debug");
}

/** Waits until the build that the host serves has taken over, and its cache holds `path`. */
export async function cached({ page, site }, path = "index.html") {
  const holds = async ([build, path]) => {
    const cacheName = (await caches.keys()).find((name) => name.endsWith(build));
    const isThere = cacheName && (await caches.match(path, { cacheName }));
    const { active, installing, waiting } = (await navigator.serviceWorker.getRegistration()) ?? {};
    return Boolean(isThere && active?.state === "activated" && !installing && !waiting);
  };
  let waitingSince;
  const isCached = async () => {
    const isWaiting = await page.evaluate(async () => Boolean((await navigator.serviceWorker.getRegistration())?.waiting));
    waitingSince = isWaiting ? (waitingSince ?? Date.now()) : undefined;
    if (waitingSince && Date.now() - waitingSince > IDLE_MS) {
      waitingSince = undefined;
      await stopServiceWorkers(page);
    }
    return page.evaluate(holds, [buildOf(site.folder), path]);
  };
  await expect.poll(isCached, { intervals: [100], timeout: 50_000 }).toBe(true);
}

/**
 * A new service worker may have to wait until Chromium stops the old one for being idle. Chromium
 * does not stop one that a debugger is attached to, as Playwright is, so the test has to.
 * @param {import("@playwright/test").Page} page
 */
async function stopServiceWorkers(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
  await devtools.detach();
}

/** Has the browser look for a new build now, and gives the state that its service worker ends in. */
export const tryToUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    if (installing?.state === "installing") await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing?.state;
  });

/** Leaves the service worker's caches as the only source of anything. */
export async function goOffline({ page, site }) {
  site.down = true;
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}
