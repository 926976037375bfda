// What a test of friends gets: a relay, people with a browser each, and two who have met.

import { Game, expect, test as base } from "./fixtures.js";
import { hostLive, startRelay } from "./relay.js";

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  relay: async ({}, use) => {
    const relay = await startRelay();
    await use(relay);
    await relay.stop();
  },

  /** Opens the page in a browser profile of its own. Each gets `requests`, those that left the site. */
  person: async ({ browser, relay }, use) => {
    const [site, contexts, trouble] = [await hostLive(relay), [], []];
    await use(async (fragment, { hasClock = false, stored = [], now = null } = {}) => {
      const origins = [{ origin: site.origin, localStorage: stored.map(([name, value]) => ({ name, value })) }];
      const viewport = { width: 360, height: 640 };
      const context = await browser.newContext({ viewport, serviceWorkers: "block", storageState: { cookies: [], origins } });
      const game = Object.assign(new Game(await context.newPage(), site), { requests: [] });
      contexts.push(context);
      context.on("weberror", (error) => trouble.push(error.error().message));
      context.on("request", (request) => {
        if (request.url().startsWith(relay.origin)) game.requests.push(request);
        else if (!request.url().startsWith(site.origin)) trouble.push(request.url());
      });
      await game.catchShares();
      if (hasClock) await game.useClock();
      if (now) await game.page.clock.install({ time: now });
      return game.open(fragment);
    });
    await Promise.all(contexts.map((context) => context.close()));
    site.close();
    expect(trouble).toEqual([]);
  },

  friends: async ({ person }, use) => {
    await use(async ({ board = "classic", hasClock = false } = {}) => {
      const host = await person(`#board=${board}&vs=live`, { hasClock });
      const invitation = await linkFrom(host, "Invite your friend");
      const guest = await person(invitation, { hasClock });
      await join(guest, "Blue");
      await expect(host.status).toContainText("Blue has joined.");
      await expect(guest.status).toContainText("They are here now.");
      return { host, guest, invitation };
    });
  },
});

/** Presses a button that shares a link, and gives the link's fragment. */
export async function linkFrom(game, button) {
  await game.button(button).click();
  const { url, text } = await game.shared();
  return new URL(url ?? text.split("\n").at(-1)).hash;
}

export async function join(game, name = "") {
  await game.page.getByLabel("Your name, for your friend").fill(name);
  await game.button("Join").click();
  await expect(game.page).toHaveURL(/^[^#]*$/);
}

/** The two play in turn, each when the other's move has come. */
export async function takeTurns(players, squares) {
  for (const [index, square] of squares.entries()) {
    await expect(players[index % 2].page).toHaveTitle(/^Your turn/);
    await players[index % 2].play(square);
  }
}
