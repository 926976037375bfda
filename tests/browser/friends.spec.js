// Friends who are far apart, through a real ntfy. `relay.spec.js` has what happens when that fails.

import { readFileSync } from "node:fs";
import { expect } from "./support/fixtures.js";
import { join, takeTurns, test } from "./support/friends.js";
import { cutOff, violations } from "./support/screens.js";
import { STOP, VOICES, heard, standIn, turnOn } from "./support/speech.js";

const playTab = (game) => game.page.locator("nav button").first();
const inDialog = (game, name) => game.page.getByRole("dialog").getByRole("button", { name });

async function isSound({ page }) {
  expect([await cutOff(page), await violations(page)]).toEqual([[], []]);
}

test("two friends meet, play, and go on to another board on the same invitation", async ({ person, relay }) => {
  const host = await person("");
  await host.page.locator("#change-game").click();
  await host.radio("Friend far away").check();
  await expect(host.page.locator("dialog")).toContainText(relay.address);
  await host.page.getByLabel("Your name, for your friend").fill("<b>Red&Co");
  await host.button("Let’s play").click();
  await expect(host.button("Invite your friend")).toBeVisible();
  expect(host.requests).toEqual([]);
  await host.button("Share").click();
  const invitation = new URL(await host.page.getByLabel("Link to share").inputValue()).hash;

  const guest = await person(invitation);
  await expect(guest.page.getByRole("dialog")).toContainText(/<b>Red&Co.* invites you.*Classic/);
  await isSound(guest);
  await guest.reload();
  await expect(guest.page).toHaveURL((url) => url.hash === invitation);
  expect(guest.requests).toEqual([]);
  await join(guest, "Blue");
  await expect(host.status).toContainText("Blue has joined.");

  await takeTurns([host, guest], [1, 4, 2, 5, 3]);
  await Promise.all([host.scores([1, 0, 0]), guest.scores([0, 0, 1])]);
  await guest.page.locator("#play-again").click();
  await expect(host.status).toContainText("Blue wants to play again.");
  await guest.button("Withdraw").click();
  await expect(host.status).not.toContainText("wants");
  await guest.choose("Misère", "I start");
  await expect(host.status).toContainText("Blue wants to play Misère.");
  await isSound(host);
  await host.page.locator("#play-again").click();
  await takeTurns([guest, host], [5, 1]);
  await host.button("Resign").click();
  await inDialog(host, "Resign").click();
  await expect(guest.status).toContainText(/resigned. You win!/);
  await guest.lists(["misere 5,1 x-won", "classic 1,4,2,5,3 x-won"]);
  await host.scores([1, 0, 1]);
});

test("someone who plays the computer sees that a friend is waiting, and Back returns", async ({ friends }) => {
  const { host, guest } = await friends();
  await host.play(5);
  await host.choose("Misère", "Easy");
  await host.play(1);
  const own = await host.picture();
  await expect(playTab(host)).not.toHaveAttribute("data-waiting");
  await guest.play(9);
  await expect(playTab(host)).toHaveAttribute("data-waiting", "1");
  await expect(host.page).toHaveTitle(/^\(1\) .?Blue.? is waiting/);
  await isSound(host);
  for (const way of [host.button(/Blue.* is waiting/), playTab(host)]) {
    await way.click();
    await host.shows(".../.X./..O");
    await host.page.goBack();
    await host.shows(own);
  }

  await host.reload();
  await host.button("History").click();
  const row = host.page.locator("#friends [data-friend]");
  await expect(row).toHaveAttribute("data-turn", "yours");
  await isSound(host);
  await row.click();
  await host.play(1);
  await guest.shows("X../.X./..O");
  await host.page.goBack();
  await expect(row).toHaveAttribute("data-turn", "theirs");
});

test("a friend who is removed leaves no keys, and the page stops connecting", async ({ friends }) => {
  const { host } = await friends();
  await host.button("History").click();
  await host.button(/Rename or remove/).click();
  await host.page.getByLabel("What you call them").fill("Navy");
  await host.page.keyboard.press("Enter");
  await expect(host.page.locator("#friends [data-friend]")).toContainText("Navy");
  await host.button(/Rename or remove/).click();
  await host.button("Remove").click();
  await host.button("Remove for good").click();
  await expect(host.page.locator("#friends")).toHaveCount(0);
  expect(await host.page.evaluate(() => Object.keys(localStorage).join())).not.toContain("friend");
  host.requests.length = 0;
  await host.reload();
  await host.play(5);
  expect(host.requests).toEqual([]);
});

test("the page tells a friend who is thinking from one who has closed the tab", async ({ friends }) => {
  const { host, guest } = await friends();
  await host.play(5);
  await guest.shows(".../.X./...");
  await expect(host.status).toContainText("They are here now.");
  await guest.page.close({ runBeforeUnload: true });
  await expect(host.status).toContainText("They have your move.");
  await expect(host.button("Send by link")).toHaveCount(0);
});

test("a seat moves from a chat app's browser to the real one, and the first then watches", async ({ friends, person }) => {
  const { host, guest, invitation } = await friends();
  await takeTurns([host, guest], [1, 4, 2]);
  const moved = await person(invitation);
  await join(moved, "Blue");
  await expect(moved.status).toContainText("you are watching");
  await moved.button("Play here").click();
  await inDialog(moved, /Blue/).click();
  await expect(host.status).toContainText("asks to play on another device");
  await isSound(host);
  await host.button("Allow").click();
  await expect(guest.status).toContainText("you are watching");
  await takeTurns([moved, host], [5, 3]);
  // A watcher sees the host first.
  await Promise.all([moved.scores([0, 0, 1]), guest.scores([1, 0, 0])]);
});

test("after an old backup the page shows both boards, and the game goes on", async ({ friends, person, relay }) => {
  const { host, guest } = await friends();
  await host.play(1);
  await guest.shows("X../.../...");
  const stored = await guest.page.evaluate(() => Object.entries(localStorage));
  await takeTurns([guest, host], [4, 2]);
  await guest.page.context().close();
  await relay.restart();
  const restored = await person("", { stored });
  await expect(restored.status).toContainText("differ");
  await restored.button("See both").click();
  await isSound(restored);
  await inDialog(restored, /^Use/).click();
  await takeTurns([restored, host], [5, 3]);
  await restored.lists(["classic 1,4,2,5,3 x-won"]);
});

test("a live game from the last release goes on", async ({ person }) => {
  const open = (name) => {
    const lines = readFileSync(`tests/fixtures/${name}-v3.txt`, "utf8").trim().split("\n");
    return person("", { stored: lines.map((line) => line.split("\t")), now: "2027-01-02" });
  };
  const [host, guest] = [await open("host"), await open("guest")];
  await takeTurns([guest, host], [9, 2, 8, 3]);
  await Promise.all([host.scores([3, 0, 1]), guest.scores([1, 0, 3])]);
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
