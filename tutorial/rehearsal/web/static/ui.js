// What this browser alone knows, such as a half-made choice, and how it asks the laptop.

import { send } from "./connect.js";
import { el } from "./dom.js";

/** The page answers faster than a double tap, whose second half would land on a new button. */
const DOUBLE_TAP = { ms: 450, pixels: 32 };
const STATE_WAIT_MS = 1000;

export const unchosen = () => ({
  /** The levels of the move menu that have been opened. @type {string[][]} */
  trail: [],
  chosen: "",
  /** @type {number[]} */
  rolled: [],
  /** @type {Record<string, number>} */
  counts: {},
});

export const ui = {
  ...unchosen(),
  /** @type {State | null} */
  state: null,
  /** @type {Reply | null} */
  reply: null,
  /** What has been put in a page's controls, and is still on its way. @type {Record<string, string>} */
  typed: {},
  tab: "now",
  asking: false,
  busy: false,
  draw: () => {},
};

/** @param {Partial<typeof ui>} changes */
export function update(changes) {
  Object.assign(ui, changes);
  ui.draw();
  if (changes.state) stateCame();
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

let stateCame = () => {};

/** A reply may overtake the state that it brings. Some requests bring none. */
function nextState() {
  return new Promise((resolve) => {
    stateCame = () => resolve(null);
    setTimeout(resolve, STATE_WAIT_MS);
  });
}

/**
 * Requests go one at a time, in order, each stamped with what was on the screen.
 * @param {Ask} request
 */
export function tell(request) {
  const stamp = ui.state?.stamp ?? "";
  const sent = queue.then(async () => {
    const before = ui.state;
    const reply = await send({ ...request, stamp });
    if (reply.kind === "done" && ui.state === before) await nextState();
    return reply;
  });
  queue = sent;
  return sent;
}

/**
 * Asks for something and shows the reply. Until that comes, further taps ask for nothing.
 * @param {Ask} request
 */
export async function ask(request) {
  if (ui.busy) return;
  const slow = setTimeout(() => update({ reply: { kind: "info", text: "Thinking…" } }), 500);
  update({ busy: true, reply: null, asking: false });
  const reply = await tell(request);
  clearTimeout(slow);
  const chosen = (reply.kind === "hint" && reply.move) || ui.chosen;
  update({ busy: false, reply: reply.text ? reply : null, chosen });
}

let lastTap = { at: Number.NEGATIVE_INFINITY, x: 0, y: 0 };

/** @param {number} x @param {number} y */
const nearLastTap = (x, y) => Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP.pixels;

// A tap elsewhere, even on what is no button, parts the taps before and after it.
document.addEventListener("click", ({ clientX: x, clientY: y }) => {
  if (!nearLastTap(x, y)) lastTap.at = Number.NEGATIVE_INFINITY;
});

/** @param {MouseEvent} event */
function isSecondHalf({ detail, timeStamp: at, clientX: x, clientY: y }) {
  if (detail > 0 && nearLastTap(x, y) && at - lastTap.at < DOUBLE_TAP.ms) return true;
  lastTap = { at, x, y };
  return false;
}

/**
 * A button that takes a double tap as one.
 * @param {string} classes
 * @param {() => unknown} action
 * @param {...(Child | Record<string, unknown>)} parts
 */
export function button(classes, action, ...parts) {
  /** @param {MouseEvent} event */
  const onclick = (event) => void (isSecondHalf(event) || action());
  return el(`button.${classes}`, { type: "button", onclick }, ...parts);
}

/**
 * A button that is meant to be tapped again and again, such as a digit.
 * @param {() => unknown} action
 * @param {string} label
 * @param {string} [name] What a screen reader calls it.
 */
export function key(action, label, name) {
  const onclick = () => {
    lastTap.at = Number.NEGATIVE_INFINITY; // A tap before this one and a tap after are no pair.
    action();
  };
  return el("button.key", { type: "button", onclick, "aria-label": name }, label);
}

/** @param {string} title @param {...Child} children */
export function fold(title, ...children) {
  return el("details", { "data-key": title }, el("summary", title), children);
}

/** @param {string} label @param {(text: string) => unknown} take */
export function lineInput(label, take) {
  const input = el("input", { "aria-label": label, placeholder: label, maxlength: 200 });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    take(form.querySelector("input")?.value ?? "");
    form.reset();
  };
  return el("form.pair", { onsubmit }, input, el("button.quiet.fixed", "Go"));
}
