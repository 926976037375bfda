// Makes other builds from the one under test, without compiling it again.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @param {string} folder */
export const buildOf = (folder) => readdirSync(folder).find((name) => name.startsWith("build-"));

/**
 * Copies a site into a new folder, laid out as trunk left it.
 * @param {string} from
 * @param {string} to
 */
export function unseal(from, to) {
  const build = buildOf(from);
  cpSync(from, to, { recursive: true });
  cpSync(join(from, build), to, { recursive: true });
  for (const name of [build, "service-worker.js"]) rmSync(join(to, name), { recursive: true });
  const page = readFileSync(join(to, "index.html"), "utf8")
    .replace(/ data-release| data-needs="[^"]*"|<meta http-equiv[^>]*>/g, "")
    .replace(new RegExp(`(\\./)?${build}/`, "g"), "./");
  writeFileSync(join(to, "index.html"), page);
  return to;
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
  execFileSync("cargo", ["run", "--quiet", "--no-default-features", "--features=seal", "--bin=seal"], {
    env: { ...process.env, TRUNK_PROFILE: "release", TRUNK_STAGING_DIR: to },
  });
  return to;
}
