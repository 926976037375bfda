// Loading and whole games in WebKit: through WebKitGTK's driver where there is one, else Playwright's build.

import { spawn } from "node:child_process";
import { webKitDriver } from "./support/browsers.js";
import { REPLY_MS, expect, test } from "./support/fixtures.js";
import { freePort } from "./support/ports.js";

/** Runs in the page: pastes a link in which the computer starts, then takes the first free square to the end. */
async function playOut({ link, replyMs }) {
  const state = () => document.querySelector(".tic-tac-toe").dataset.state;
  const said = new Set();
  const changed = () =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => (observer.disconnect(), resolve()));
      observer.observe(document, { attributes: true, childList: true, subtree: true });
    });
  // This driver has no clock of its own, so the computer's pause is cut short here.
  const { setTimeout } = window;
  window.setTimeout = (then, delay) => setTimeout(then, delay === replyMs ? 0 : delay);

  while (state() === "loading") await changed();
  location.hash = link;
  while (!document.querySelector(".X-play")) await changed();
  while (!/won|draw/.test(state())) {
    if (state() === "playing") (document.querySelector(".playable") ?? document.querySelector(".tile.free")).click();
    await changed();
    said.add(document.querySelector("#status").textContent);
  }
  while (!document.querySelector("#review").textContent) await changed();
  return {
    state: state(),
    tile: document.querySelector(".tile").offsetHeight,
    said: [...said].join(""),
    trouble: document.querySelector("#trouble").textContent,
  };
}

/** Gives `use` a tab with Playwright's `goto` and `evaluate`. */
async function throughDriver(use) {
  const port = await freePort();
  const command = ["--auto-servernum", webKitDriver, "--host=127.0.0.1", `--port=${port}`];
  const driver = spawn("xvfb-run", command, { detached: true, stdio: "ignore" });
  const send = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("/status", undefined, "GET")).toPass();
    const { sessionId } = await send("/session", {
      capabilities: { alwaysMatch: { timeouts: { script: 60_000 } } },
    });
    const result = await use({
      goto: (url) => send(`/session/${sessionId}/url`, { url }),
      evaluate: (run, argument = null) =>
        send(`/session/${sessionId}/execute/async`, {
          script: `(${run})(arguments[0]).then(arguments[1])`,
          args: [argument],
        }),
    });
    await send(`/session/${sessionId}`, undefined, "DELETE");
    return result;
  } finally {
    process.kill(-driver.pid); // the group that was started above
  }
}

async function throughPlaywright(playwright, use) {
  const browser = await playwright.webkit.launch();
  try {
    return await use(await browser.newPage());
  } finally {
    await browser.close();
  }
}

const inWebKit = (playwright, use) => (webKitDriver ? throughDriver(use) : throughPlaywright(playwright, use));

test.describe.configure({ mode: "serial" }); // two `xvfb-run`s can pick the same display

for (const board of ["classic", "5x5", "ultimate"]) {
  test(`the top level beats a careless player at ${board}`, async ({ playwright, site }) => {
    const link = `#board=${board}&vs=perfect&you=o`;
    const { state, tile, said, trouble } = await inWebKit(playwright, async (tab) => {
      await tab.goto(site.url);
      return tab.evaluate(playOut, { link, replyMs: REPLY_MS });
    });
    expect(state).toBe("x-won");
    expect(tile).toBeGreaterThan(20);
    expect(said).not.toContain("stand-in");
    expect(trouble).toBe("");
  });
}

test("a first visit downloads the wasm once, and a return needs no host", async ({ playwright, site }) => {
  await inWebKit(playwright, async (tab) => {
    await tab.goto(site.url);
    await tab.evaluate(() => navigator.serviceWorker.ready.then(() => true));
    // The service worker takes its copy from the browser's disk cache, which a driven WebKit lacks.
    const files = site.served.map(({ path }) => path.split("/").pop());
    const byThePage = files.slice(0, files.indexOf("service-worker.js"));
    expect(byThePage.filter((file) => file === "page_bg.wasm")).toHaveLength(1);

    site.intercept = () => true;
    await tab.goto(`${site.url}?again`);
    const { said } = await tab.evaluate(playOut, { link: "#board=4x4&vs=perfect&you=o", replyMs: REPLY_MS });
    expect(said).not.toContain("stand-in");
  });
});
