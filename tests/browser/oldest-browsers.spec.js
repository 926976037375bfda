// No old browser is at hand, so this looks each feature up in MDN's compatibility data.

import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "./support/fixtures.js";
import { buildOf } from "./support/releases.js";

const load = () => createRequire(import.meta.url)("@mdn/browser-compat-data");

/** As in docs/deploy.md. */
const OLDEST = { chrome: 111, firefox: 121, safari: 16.4, safari_ios: 16.4 };

/** Features that a browser may lack, wholly or in part, and why nothing is lost that the game needs. */
const OPTIONAL = {
  "@page": "the browser's own margins are used",
  ":-webkit-slider-thumb": "the browser's own thumb is drawn",
  ":-moz-range-thumb": "it is for Firefox alone",
  "-webkit-tap-highlight-color": "it turns off what only those browsers do",
  "text-size-adjust": "it turns off what only phones do",
  "forced-color-adjust": "Safari has no forced colours",
  "text-wrap": "lines break as usual",
  "animation-timeline": "it is inside @supports",
  "scroll()": "it is inside @supports",
  "font-family: ui-monospace": "monospace follows it",
  "overscroll-behavior": "it works on whatever can scroll",
  "AbortSignal.timeout": "only the name of its error differs",
  cursor: "an iPhone has no pointer",
  resize: "an iPhone has no pointer",
};

/** The oldest browsers that lack a feature. A prefixed form counts if `hasPrefixed` says that it is used too. */
function lacking(feature, hasPrefixed = () => false) {
  const has = ([browser, version]) =>
    [feature.__compat.support[browser] ?? []].flat().some(({ version_added: added, version_removed: removed, ...how }) => {
      const isInVersion = added && parseFloat(added.replace("≤", "")) <= version && !(parseFloat(removed) <= version);
      const isWhole = !how.flags && !how.alternative_name && !how.partial_implementation;
      return isInVersion && isWhole && (!how.prefix || hasPrefixed(how.prefix));
    });
  return Object.entries(OLDEST).filter((oldest) => !has(oldest)).map(([browser]) => browser);
}

/** Each of `uses` is a name, MDN's entry for it if there is one, and a test for its prefixed form. */
function unsupported(uses) {
  const known = uses.filter(([name, feature]) => feature?.__compat && !(name in OPTIONAL) && !(name.split(": ")[0] in OPTIONAL));
  const gaps = known.map(([name, feature, hasPrefixed]) => [name, lacking(feature, hasPrefixed)]);
  return [...new Set(gaps.filter(([, browsers]) => browsers.length > 0).map(([name, browsers]) => `${name}: ${browsers}`))];
}

/** The first entry of this name, at any depth. */
function search(tree, name) {
  const branches = Object.entries(tree).filter(([key]) => key !== "__compat");
  return tree[name] ?? branches.map(([, branch]) => search(branch, name)).find(Boolean);
}

function cssFeatures(text) {
  const { css } = load();
  const names = (pattern, source = text) => [...new Set([...source.matchAll(pattern)].map(([, name]) => name))];
  const uses = [
    ...names(/@([a-z-]+)/g).map((name) => [`@${name}`, css["at-rules"][name]]),
    ...names(/[(]([a-z-]+):/g).map((name) => [`(${name})`, css["at-rules"].media[name]]),
    ...names(/:([a-z-]+)/g).map((name) => [`:${name}`, css.selectors[name]]),
    ...names(/[ (]([a-z-]+)\(/g).map((name) => [`${name}()`, search(css.types, name)]),
    ...names(/\d([a-z]+)\b/g).map((unit) => [unit, css.types.length[unit]]),
  ];
  for (const block of names(/\{([^{}]*)\}/g)) {
    for (const [, property, value] of block.matchAll(/([\w-]+):([^;]+);/g)) {
      const feature = css.properties[property];
      uses.push([property, feature, (prefix) => block.includes(`${prefix}${property}:`)]);
      for (const word of names(/([a-z-]+)/g, value)) uses.push([`${property}: ${word}`, feature?.[word]]);
    }
  }
  return uses;
}

/** Uses TypeScript to find which built-in each name in these scripts refers to. */
function scriptFeatures(files) {
  const { api, javascript } = load();
  const program = ts.createProgram(files, { allowJs: true, lib: ["lib.esnext.full.d.ts", "lib.webworker.d.ts"], types: [] });
  const checker = program.getTypeChecker();
  const entry = (name) => javascript.builtins[name] ?? api[name] ?? api.Window[name];
  const uses = [];
  const visit = (node) => {
    if (ts.isPropertyAccessExpression(node)) {
      const owner = checker.getNonNullableType(checker.getTypeAtLocation(node.expression));
      const declarer = checker.getSymbolAtLocation(node.name)?.declarations?.[0]?.parent.name?.text;
      for (const name of [checker.getApparentType(owner).symbol?.name, declarer, node.expression.getText()]) {
        const type = entry(name?.replace(/^Readonly|Constructor$/g, ""));
        uses.push([`${name}.${node.name.text}`, type?.[node.name.text] ?? type?.[`${node.name.text}_static`]]);
      }
    } else if (ts.isIdentifier(node) && node.parent.name !== node) {
      const source = checker.getSymbolAtLocation(node)?.declarations?.[0]?.getSourceFile();
      if (source && program.isSourceFileDefaultLibrary(source)) uses.push([node.text, entry(node.text)]);
    }
    ts.forEachChild(node, visit);
  };
  for (const file of files) visit(program.getSourceFile(file));
  return uses;
}

test("the oldest browsers have every feature of the styles", ({ site }) => {
  const inline = readFileSync(join(site.folder, "index.html"), "utf8").match(/(?<=<style[^>]*>).*?(?=<\/style>)/gs);
  const linked = readFileSync(join(site.folder, buildOf(site.folder), "styles/app.css"), "utf8");
  expect(unsupported(cssFeatures([...inline, linked].join("").replace(/\/\*.*?\*\//gs, "")))).toEqual([]);
  expect(unsupported(cssFeatures("a { mask: none; }"))).toEqual(["mask: chrome"]);
});

test("the oldest browsers have every feature of the scripts", () => {
  const files = readdirSync("static", { recursive: true }).filter((name) => name.endsWith(".js"));
  const uses = scriptFeatures(files.map((name) => join("static", name)));
  expect(unsupported(uses)).toEqual([]);
  expect(uses.filter(([, feature]) => feature).map(([name]) => name)).toEqual(expect.arrayContaining(["AbortSignal.timeout", "reportError"]));
});
