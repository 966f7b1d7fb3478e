// The Ask sheet, which has every command that this link may use, and the sound that marks a turn.

import { capital, el } from "./dom.js";
import { command } from "./moves.js";
import { ask, button, lineInput, update } from "./ui.js";

/** A tap elsewhere on the page does each of these. They can still be typed. */
const DONE_BY_TAPS = ["card", "board", "moves", "log", "try", "undo anyway", "help"];
const CHIME_HZ = [587, 880];

/** @type {AudioContext | undefined} */
let audio;
let sound = false;
try {
  sound = localStorage.getItem("sound") === "on";
} catch {
  // A browser that keeps nothing starts silent.
}

/** A browser lets a page start its sound only during a tap. */
export function wakeSound() {
  if (!sound) return;
  audio ??= new AudioContext();
  audio.resume();
}

export function chime() {
  if (!sound || !audio) return;
  for (const [at, frequency] of CHIME_HZ.entries()) {
    const start = audio.currentTime + at * 0.14;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.6);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.6);
  }
}

function switchSound() {
  sound = !sound;
  wakeSound();
  chime();
  update({});
  try {
    localStorage.setItem("sound", sound ? "on" : "off");
  } catch {
    // Then it lasts until the page is closed.
  }
}

/** @param {Frame} frame */
export function drawAsking(frame) {
  const rows = frame.commands
    .filter((each) => !DONE_BY_TAPS.includes(each.name))
    .map(({ name, help }) => {
      const words = [el("b", capital(name)), el("small", capital(help.split(";")[0]))];
      return button("option", () => command(name), words);
    });
  const ticked = { role: "checkbox", "aria-checked": sound };
  return el(
    "div.page.stack",
    { "data-key": "ask" },
    lineInput("Ask about a rule or a card", (text) => command("rules", text)),
    el("p.detail", "Or tap any card, place, chair or amount to see what it means."),
    el("div.menu.across", rows),
    button("option", switchSound, ticked, el("b", "A sound marks my turn")),
    lineInput("Type a move or a command", (text) => ask({ do: "enter", text })),
  );
}
