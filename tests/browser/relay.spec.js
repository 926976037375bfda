// Games with a friend while a real ntfy forgets, refuses, stays away or carries junk.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { expect } from "./support/fixtures.js";
import { join, linkFrom, takeTurns, test } from "./support/friends.js";

/** How long the page gives the relay to show a message that was posted. */
const PATIENCE_MS = 6000;
const isPost = (request) => request.method() === "POST";

test("a whole game of Ultimate", async ({ friends, relay }) => {
  // Both players have one address here, and so get two addresses' worth of requests.
  await relay.restart("--visitor-request-limit-burst", "120");
  const { host, guest } = await friends({ board: "ultimate" });
  for (let [mover, other] = [host, guest]; ; [mover, other] = [other, mover]) {
    await expect(mover.page).not.toHaveTitle(/’s turn/);
    if (!(await mover.page.title()).startsWith("Your turn")) break;
    await mover.page.locator(".playable").first().click();
    await expect(mover.page).not.toHaveTitle(/^Your turn/);
  }
  await expect(host.board).toHaveAttribute("data-state", /won|draw/);
  await guest.shows(await host.picture());
});

test("a reload, a closed tab, a sleeping phone and an emptied relay cost no move", async ({ friends, relay }) => {
  const { host, guest, invitation } = await friends();
  await host.play(1);
  await host.reload();
  await guest.shows("X../.../...");

  await host.page.goto("about:blank");
  await guest.play(4);
  const later = await host.another(invitation);
  await later.shows("X../O../...");

  await guest.page.context().setOffline(true);
  await later.play(2);
  await relay.stop();
  await expect(later.status).toContainText(`Cannot get through to ${relay.address}`);
  await relay.start();
  await guest.page.context().setOffline(false);
  await takeTurns([guest, later], [5, 3]);
  await Promise.all([later.scores([1, 0, 0]), guest.scores([0, 0, 1])]);
});

test("a move that the relay forgot is said to be unseen, and goes by link", async ({ friends, relay }) => {
  const { host, guest } = await friends();
  await guest.page.goto("about:blank");
  await host.play(5);
  await expect(host.status).toContainText("They have not seen your move yet.");
  const link = await linkFrom(host, "Send by link");
  await host.page.goto("about:blank");
  await relay.restart();
  await guest.open(link);
  await guest.play(1);
  await host.open();
  await host.shows("O../.X./...");
});

test("a game that begins by link with the relay down goes on when it is back", async ({ person, relay }) => {
  await relay.stop();
  const host = await person("#vs=live");
  await host.play(5);
  const guest = await person(await linkFrom(host, "Send by link"));
  await join(guest);
  await guest.play(1);
  await relay.start();
  await takeTurns([host], [9]);
  await guest.shows("O../.X./..X");
});

test("a friend who connects before the relay has written a move to its cache still gets it", async ({ friends, relay }) => {
  const folder = mkdtempSync(joinPath(tmpdir(), "noughts-cache-"));
  // The batch outlasts the test, so only a second copy can bring the move.
  await relay.restart("--cache-file", joinPath(folder, "ntfy.db"), "--cache-batch-timeout", "10m", "--cache-batch-size", "1000");
  const { host, guest, invitation } = await friends();
  await guest.page.goto("about:blank");
  await Promise.all([host.page.waitForResponse((response) => isPost(response.request())), host.play(5)]);
  await guest.open();
  await guest.shows(".../.X./...");
  expect(await relay.messages(invitation)).toEqual([]);
  await relay.stop();
  rmSync(folder, { recursive: true });
});

test("a post that hangs, and then fails, is tried again", async ({ friends, relay }) => {
  const { host, guest } = await friends({ hasClock: true });
  const ways = [() => undefined, (route) => route.fulfill({ status: 500 })];
  await host.page.route(`${relay.origin}/*`, (route) => (ways.shift() ?? ((it) => it.continue()))(route));
  await Promise.all([host.page.waitForRequest(isPost), host.play(5)]);
  await host.skip(PATIENCE_MS);
  await expect(host.status).toContainText("Cannot get through");
  await expect(async () => {
    await host.skip(500);
    expect(await guest.picture()).toBe(".../.X./...");
  }).toPass({ intervals: [100], timeout: 15_000 });
  await expect(host.status).not.toContainText("Cannot get through");
});

// The relay's limit goes by the real clock, so this test does too.
test("status 429 is waited out", async ({ friends, relay }) => {
  const { host, guest, invitation } = await friends();
  const useUp = async () => {
    while ((await fetch(relay.topicUrl(invitation), { method: "POST", body: "noise" })).status !== 429);
  };
  // Using up the limit at the last moment leaves no time for it to allow another request.
  await host.page.route(`${relay.origin}/*`, (route) => useUp().then(() => route.continue()), { times: 1 });
  await host.play(5);
  await expect(host.status).toContainText("Cannot get through");
  await guest.shows(".../.X./...");
});

test("once the day's quota is spent the page stops posting, says why, and offers the link", async ({ friends, relay }) => {
  await relay.restart("--visitor-message-daily-limit", "10");
  const { host, guest, invitation } = await friends({ hasClock: true });
  while ((await fetch(relay.topicUrl(invitation), { method: "POST", body: "noise" })).ok);
  await host.play(5);
  await expect(host.status).toContainText("takes no more messages today");
  const posts = host.requests.filter(isPost).length;
  for (let step = 0; step < 4; step++) await host.skip(20_000);
  await guest.paste(await linkFrom(host, "Send by link"));
  await guest.shows(".../.X./...");
  expect(host.requests.filter(isPost)).toHaveLength(posts);
});

test("bad messages change nothing, a third person only watches, and no link picks the relay", async ({ friends, person, relay }) => {
  const { host, guest, invitation } = await friends();
  await takeTurns([host, guest], [5, 1, 9]);
  await guest.shows("O../.X./..X");
  const real = await relay.messages(invitation);
  const moves = Buffer.from([5, 1, 9, 3]).toString("base64url");
  const altered = real.map((text) => text.replace(/classic\.[^.]+/, `classic.${moves}`));
  for (const body of [...real.toReversed(), ...altered, "{", "<img src=x>", "x".repeat(4000)]) {
    await fetch(relay.topicUrl(invitation), { method: "POST", body });
  }
  const third = await person(`${invitation}&relay=http://127.0.0.1:1`);
  await join(third);
  await expect(third.status).toContainText("you are watching");
  await third.play(3);
  await guest.play(7);
  await Promise.all([host, guest, third].map((it) => it.shows("O../.X./O.X")));
  const policy = await third.page.locator("meta[http-equiv]").getAttribute("content");
  expect(policy.match(/https?:[^ ;]*/g)).toEqual([relay.origin]);
});
