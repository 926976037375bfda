// A whole game in WebKit: through WebKitGTK's driver where there is one, else Playwright's build.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { webKitDriver } from "./support/browsers.js";
import { expect, test } from "./support/fixtures.js";

/** Runs in the page: pastes a link, then takes the first free square until the game ends. */
async function playOut(link) {
  const state = () => document.querySelector(".tic-tac-toe").dataset.state;
  const said = new Set();
  const pause = () => new Promise((resolve) => setTimeout(resolve, 50));
  while (state() === "loading") await pause();
  location.hash = link;
  await pause();
  while (!/won|draw/.test(state())) {
    if (state() === "playing") (document.querySelector(".playable") ?? document.querySelector(".tile.free")).click();
    await pause();
    said.add(document.querySelector("#status").textContent);
  }
  while (!document.querySelector("#review").textContent) await pause();
  return {
    state: state(),
    tile: document.querySelector(".tile").offsetHeight,
    said: [...said].join(""),
    trouble: document.querySelector("#trouble").textContent,
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function playThroughDriver(url, link) {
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
    await send(`/session/${sessionId}/url`, { url });
    const result = await send(`/session/${sessionId}/execute/async`, {
      script: `(${playOut})(arguments[0]).then(arguments[1])`,
      args: [link],
    });
    await send(`/session/${sessionId}`, undefined, "DELETE");
    return result;
  } finally {
    process.kill(-driver.pid); // the group that was started above
  }
}

async function playThroughPlaywright(playwright, url, link) {
  const browser = await playwright.webkit.launch();
  try {
    const page = await browser.newPage();
    await page.goto(url);
    return await page.evaluate(playOut, link);
  } finally {
    await browser.close();
  }
}

test.describe.configure({ mode: "serial" }); // two `xvfb-run`s can pick the same display

for (const board of ["classic", "5x5", "ultimate"]) {
  test(`the top level beats a careless player at ${board}`, async ({ playwright, site }) => {
    const link = `#board=${board}&vs=perfect&you=o`;
    const { state, tile, said, trouble } = await (webKitDriver
      ? playThroughDriver(site.url, link)
      : playThroughPlaywright(playwright, site.url, link));
    expect(state).toBe("x-won");
    expect(tile).toBeGreaterThan(20);
    expect(said).not.toContain("stand-in");
    expect(trouble).toBe("");
  });
}
