// Trunk's last step in a release build. It works from the final bytes, and
// - moves the code into a folder named after them, so that no cache can mix two builds;
// - puts a content security policy in the page, with the hashes of its inline script and style;
// - writes the service worker, with the list of files to keep offline.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("Trunk runs this script. Use scripts/build.");

/** @param {string} path */
const read = (path) => readFileSync(join(site, path));

/** @param {string | Buffer} content */
const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/**
 * The policy's sources for every inline `tag` element.
 * @param {string} html
 * @param {string} tag
 */
const inlineHashes = (html, tag) =>
  [...html.matchAll(new RegExp(`<${tag}\\b[^>]*>([^]*?)</${tag}>`, "g"))]
    .map(([, content]) => `'${integrity(content)}'`)
    .join(" ");

/**
 * @param {string} html
 * @param {RegExp} pattern
 * @param {string} addition
 */
const insertAfter = (html, pattern, addition) => {
  if (!pattern.test(html)) throw new Error(`The page has nothing like ${pattern}.`);
  return html.replace(pattern, (found) => found + addition);
};

let page = read("index.html").toString();
// `trunk serve --release` adds a reload script, which a policy would block and a cache would hide.
if (page.includes("__TRUNK_ADDRESS__")) process.exit(0);

const serviceWorker = readFileSync("static/service-worker.js", "utf8");
const names = readdirSync(site).sort();
const digest = createHash("sha256").update(serviceWorker);
for (const name of names) digest.update(name).update(read(name));
const build = `build-${digest.digest("hex").slice(0, 12)}`;

/** @type {Record<string, string>} */
const files = {};
mkdirSync(join(site, build));
for (const name of names.filter((name) => name !== "index.html")) {
  const path = /\.(js|wasm)$/.test(name) ? `${build}/${name}` : name;
  renameSync(join(site, name), join(site, path));
  page = page.replace(new RegExp(`(?<![\\w-])${name.replaceAll(".", "\\.")}`, "g"), path);
  files[path] = integrity(read(path));
}

// Trunk puts its preloads after the inline style and script, which would hold the downloads up.
const PRELOAD = /<link[^>]*preload[^>]*>/g;
page = insertAfter(page.replace(PRELOAD, ""), /<meta charset[^>]*>/, (page.match(PRELOAD) ?? []).join(""));

const policy = [
  "default-src 'none'",
  `script-src 'self' 'wasm-unsafe-eval' ${inlineHashes(page, "script")}`,
  `style-src 'self' ${inlineHashes(page, "style")}`,
  "img-src 'self' data:",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
page = insertAfter(
  page,
  /<meta charset[^>]*>/,
  `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
);
page = insertAfter(page, /<html/, " data-release");

writeFileSync(join(site, "index.html"), page);
writeFileSync(
  join(site, "service-worker.js"),
  `const BUILD = "${build}";\nconst FILES = ${JSON.stringify(files)};\n${serviceWorker}`,
);
