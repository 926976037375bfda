// Lighthouse's mobile scores. It is large, so it is fetched here and not with the tests' packages.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tests/browser/support/browsers.js";
import { host } from "../../tests/browser/support/host.js";

const site = await host();
const flags = [
  "--headless",
  "--disable-background-networking",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];
const env = { ...process.env, CHROME_PATH: chromiumOptions.executablePath ?? chromium.executablePath() };
try {
  for (let run = 0; run < 3; run++) {
    const args = [
      "--yes",
      "lighthouse@12.2.3",
      site.url,
      "--quiet",
      "--output=json",
      "--no-enable-error-reporting",
    ];
    const { stdout } = await promisify(execFile)("npx", [...args, `--chrome-flags=${flags.join(" ")}`], {
      env,
      maxBuffer: 1e8,
    });
    const { categories, audits } = JSON.parse(stdout);
    console.log(
      Object.values(categories)
        .map(({ title, score }) => `${title} ${Math.round(score * 100)}`)
        .join(", "),
    );
    for (const { id, score } of Object.values(audits))
      if (score !== null && score < 0.9) console.log(`  ${id}: ${score}`);
  }
} finally {
  site.close();
}
