// A real ntfy on loopback, and a site that uses it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { host } from "./host.js";
import { freePort } from "./ports.js";
import { releaseWithRelay } from "./releases.js";

/** It has ntfy's default limits, and forgets everything when it stops. */
export async function startRelay() {
  const address = `127.0.0.1:${await freePort()}`;
  let child;
  const relay = {
    address,
    origin: `http://${address}`,
    async start(...flags) {
      const usual = ["--config", devNull, "--listen-http", address, "--web-root", "disable"];
      child = spawn("ntfy", ["serve", ...usual, ...flags], { stdio: "ignore" });
      await once(child, "spawn");
      while (!(await fetch(`${relay.origin}/v1/health`).catch(() => null))) {
        if (child.exitCode !== null) throw new Error("ntfy did not start");
        await sleep(50);
      }
    },
    async stop() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
    async restart(...flags) {
      await relay.stop();
      await relay.start(...flags);
    },
    /** The texts that it holds for the topic of an invitation. */
    async messages(invitation) {
      const lines = await (await fetch(`${relay.topicUrl(invitation)}/json?poll=1`)).text();
      return lines.split("\n").filter(Boolean).map((line) => JSON.parse(line).message);
    },
    topicUrl: (invitation) => `${relay.origin}/${invitation.match(/topic=(\w+)/)[1]}`,
  };
  await relay.start();
  return relay;
}

/** Serves a copy of the release that uses this relay. Closing the site deletes the copy. */
export async function hostLive(relay) {
  const site = await host();
  const copy = mkdtempSync(join(tmpdir(), "noughts-live-"));
  site.folder = releaseWithRelay(site.folder, copy, relay.origin);
  const { close } = site;
  site.close = () => {
    close();
    rmSync(copy, { recursive: true });
  };
  return site;
}
