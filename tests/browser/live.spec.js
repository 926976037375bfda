import { Game, expect, test as base } from "./support/fixtures.js";
import { hostLive, startRelay } from "./support/relay.js";
import { cutOff, violations } from "./support/screens.js";
import { STOP, VOICES, heard, standIn, turnOn } from "./support/speech.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  relay: async ({}, use) => {
    const relay = await startRelay();
    await use(relay);
    await relay.stop();
  },

  /** Opens the page in a browser profile of its own. Each gets `requests`, those that left the site. */
  person: async ({ browser, relay }, use) => {
    const [site, contexts, trouble] = [await hostLive(relay), [], []];
    await use(async (fragment, { hasClock = false } = {}) => {
      const context = await browser.newContext({ viewport: { width: 360, height: 640 }, serviceWorkers: "block" });
      const game = Object.assign(new Game(await context.newPage(), site), { requests: [] });
      contexts.push(context);
      context.on("weberror", (error) => trouble.push(error.error().message));
      context.on("request", (request) => {
        if (request.url().startsWith(relay.origin)) game.requests.push(request);
        else if (!request.url().startsWith(site.origin)) trouble.push(request.url());
      });
      await game.catchShares();
      if (hasClock) await game.useClock();
      return game.open(fragment);
    });
    await Promise.all(contexts.map((context) => context.close()));
    site.close();
    expect(trouble).toEqual([]);
  },

  friends: async ({ person }, use) => {
    await use(async ({ board = "classic", hasClock = false } = {}) => {
      const host = await person(`#board=${board}&vs=live`, { hasClock });
      const invitation = await linkFrom(host, host.button("Invite your friend"));
      const guest = await person(invitation, { hasClock });
      await expect(guest.status).toContainText("You have joined");
      return { host, guest, invitation };
    });
  },
});

/** How long the page gives the relay to show a message that was posted. */
const PATIENCE_MS = 6000;
const isPost = (request) => request.method() === "POST";

async function linkFrom(game, button) {
  await button.click();
  const { url, text } = await game.shared();
  return new URL(url ?? text.split("\n").at(-1)).hash;
}

/** The two play in turn, each when the other's move has come. */
async function takeTurns(players, squares) {
  for (const [index, square] of squares.entries()) {
    await expect(players[index % 2].page).toHaveTitle(/^Your turn/);
    await players[index % 2].play(square);
  }
}

test("two friends meet from the chooser, play, and agree on a rematch", async ({ person, relay }) => {
  const host = await person("");
  await host.page.locator("#change-game").click();
  await host.radio("Friend, live").check();
  await expect(host.page.locator("dialog")).toContainText(relay.address);
  await host.page.getByLabel("Your name, for your friend").fill("<b>Red&Co");
  expect(host.requests).toEqual([]);
  await host.button("Let’s play").click();
  await host.button("Share").click();
  await expect(host.page.locator(".qr-code")).toBeVisible();
  const guest = await person(new URL(await host.page.getByLabel("Link to share").inputValue()).hash);
  await expect(host.status).toContainText("Friend has joined.");
  await expect(guest.page).toHaveTitle(/Red&Co.*’s turn/);
  await expect(guest.page.locator("#score")).toContainText("<b>Red&Co");
  expect([await cutOff(guest.page), await violations(guest.page)]).toEqual([[], []]);
  await guest.button("Add my name").click();
  await guest.page.getByLabel("Your name, for your friend").fill("Blue");
  expect(await violations(guest.page)).toEqual([]);
  await guest.page.keyboard.press("Enter");
  await expect(host.page.locator("#score")).toContainText("Blue");

  await expect(host.button("Hint")).toHaveCount(0);
  await host.page.keyboard.press("h");
  await expect(host.status).toContainText("wait until a live game is over");
  await takeTurns([host, guest], [1, 4, 2, 5, 3]);
  await Promise.all([host.scores([1, 0, 0]), guest.scores([0, 0, 1])]);
  await Promise.all([host, guest].map((it) => it.button("Play again").click()));
  await takeTurns([guest, host], [5, 1]);
  await host.button("Resign").click();
  await host.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(guest.status).toContainText(/resigned. You win!/);
  await guest.lists(["classic 5,1 x-won", "classic 1,4,2,5,3 x-won"]);
  await host.scores([1, 0, 1]);
});

test("a whole game of Ultimate", async ({ friends, relay }) => {
  // Both players have one address here, and so get two addresses' worth of requests.
  await relay.stop();
  await relay.start("--visitor-request-limit-burst", "120");
  const { host, guest } = await friends({ board: "ultimate" });
  for (let [mover, other] = [host, guest]; ; [mover, other] = [other, mover]) {
    await expect(mover.page).toHaveTitle(/^(Your turn|Game over)/);
    if ((await mover.page.title()).startsWith("Game over")) break;
    await mover.page.locator(".playable").first().click();
    await expect(mover.page).toHaveTitle(/’s turn|^Game over/);
  }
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
  await expect.poll(async () => (await relay.messages(invitation)).at(-1)).toContain("1,4,2");
  await relay.stop();
  await expect(later.status).toContainText(`Cannot get through to ${relay.address}`);
  await relay.start();
  await guest.page.context().setOffline(false);
  await takeTurns([guest, later], [5, 3]);
  await Promise.all([later.scores([1, 0, 0]), guest.scores([0, 0, 1])]);
});

test("a post that hangs, and then fails, is said to be undelivered and is tried again", async ({ friends, relay }) => {
  const { host, guest } = await friends({ hasClock: true });
  const ways = [() => undefined, (route) => route.fulfill({ status: 500 })];
  await host.page.route(`${relay.origin}/*`, (route) => (ways.shift() ?? ((it) => it.continue()))(route));
  await Promise.all([host.page.waitForRequest(isPost), host.play(5)]);
  await host.skip(PATIENCE_MS);
  await expect(host.status).toContainText("Your move has not been delivered.");
  await expect(async () => {
    await host.skip(500);
    expect(await guest.picture()).toBe(".../.X./...");
  }).toPass({ intervals: [100], timeout: 15_000 });
  await expect(host.status).not.toContainText("delivered");
});

// The relay's limit goes by the real clock, so this test does too.
test("status 429 is waited out", async ({ friends, relay }) => {
  const { host, guest, invitation } = await friends();
  const useUp = async () => {
    while ((await fetch(relay.topicUrl(invitation), { method: "POST", body: "noise" })).status !== 429);
  };
  // Using up the limit at the last moment leaves no time for it to allow another request.
  await host.page.route(`${relay.origin}/*`, (route) => useUp().then(() => route.continue()), { times: 1 });
  const before = host.requests.length;
  await host.play(5);
  await expect(host.status).toContainText("Your move has not been delivered.");
  await guest.shows(".../.X./...");
  expect(host.requests.length - before).toBe(2);
});

test("if the relay stays away, the game goes on by link", async ({ friends, relay }) => {
  const { host, guest } = await friends();
  await takeTurns([host, guest], [1, 4, 2, 5]);
  await host.shows("XX./OO./...");
  await relay.stop();
  await host.play(3);
  await guest.paste(await linkFrom(host, host.button("Send by link")));
  await guest.scores([0, 0, 1]);
  await guest.lists(["classic 1,4,2,5,3 x-won"]);
});

test("bad messages change nothing, a third person only watches, and no link picks the relay", async ({ friends, person, relay }) => {
  const { host, guest, invitation } = await friends();
  await takeTurns([host, guest], [5, 1, 9]);
  await guest.shows("O../.X./..X");
  const real = await relay.messages(invitation);
  const altered = real.flatMap((text) => ["5,1,9,3", "5,5"].map((moves) => text.replace(/classic \S+/, `classic ${moves}`)));
  for (const body of [...real.toReversed(), ...altered, "{", "<img src=x>", "x".repeat(4000)]) {
    await fetch(relay.topicUrl(invitation), { method: "POST", body });
  }
  const third = await person(`${invitation}&relay=http://127.0.0.1:1`);
  await expect(third.status).toContainText("you are watching");
  await third.play(3);
  await guest.play(7);
  await Promise.all([host, guest, third].map((it) => it.shows("O../.X./O.X")));
  const policy = await third.page.locator("meta[http-equiv]").getAttribute("content");
  expect(policy.match(/https?:[^ ;]*/g)).toEqual([relay.origin]);
});

base("a site with no relay shows nothing of live games", async ({ game, page }) => {
  await game.open("#vs=live");
  await expect(game.status).toContainText("Live games are not available here.");
  await page.locator("#change-game").click();
  await expect(game.radio("Friend by link")).toBeVisible();
  await expect(page.locator("dialog")).not.toContainText(/live/i);
});

test("Read aloud speaks a friend's move after the player's own", async ({ friends }) => {
  const { host, guest } = await friends();
  await host.page.evaluate(standIn, { voices: VOICES });
  await turnOn(host);
  await takeTurns([host, guest], [5, 1]);
  await heard(host.page).toContainEqual(expect.stringMatching(/ played top left\.$/));
  const spoken = await host.page.evaluate(() => window.spoken);
  expect(spoken[spoken.lastIndexOf(STOP) + 1]).toBe("You played centre.");
});
