// A stand-in for the device's speech.

import { expect } from "@playwright/test";

/** What `window.spoken` gets when the page stops the speech. */
export const STOP = "(stop)";

export const VOICES = [
  { name: "Server", lang: "en-US", localService: false },
  { name: "Albert", lang: "en-US", localService: true },
  { name: "Daniel", lang: "en-GB", localService: true },
  { name: "Samantha", lang: "en-US", localService: true },
  { name: "Thomas", lang: "fr_FR", localService: true },
];

/** An init script. It adds each text to `window.spoken`, and then reports `error` if there is one. */
export function standIn({ voices, error, throws, isMissing }) {
  Object.assign(window, { voices, spoken: [] });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const synthesis = {
    getVoices: () => window.voices,
    cancel: () => window.spoken.push("(stop)"),
    speak(utterance) {
      if (throws) throw new Error("refused");
      if (error) setTimeout(() => utterance.onerror({ error }));
      window.spoken.push(utterance.text);
      window.lastVoice = utterance.voice.name;
    },
  };
  Object.defineProperty(window, "speechSynthesis", { value: isMissing ? undefined : synthesis, configurable: true });
}

export const heard = (page) => expect.poll(() => page.evaluate(() => window.spoken));

/** Turns Read aloud on, and forgets what it has said by the time that the menu is closed. */
export async function turnOn(game) {
  await game.pick("Read aloud");
  await heard(game.page).toEqual(["I will read aloud."]);
  await game.page.keyboard.press("Escape");
  await expect.poll(() => game.page.evaluate(() => window.spoken.length)).toBeGreaterThan(2);
  await game.page.evaluate(() => (window.spoken = []));
}
