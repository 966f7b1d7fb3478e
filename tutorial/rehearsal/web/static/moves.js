// The seat's turn: a menu of levels, then a move's cost and result, then one tap to play it.

import { capital, el } from "./dom.js";
import { picture, pictured } from "./pictures.js";
import { drawTile } from "./scene.js";
import { ask, button, fold, key, lineInput, ui, update } from "./ui.js";

/** @param {string} text */
const play = (text) => ask({ do: "move", text });

/** @param {string} name @param {string} [text] */
export const command = (name, text) => ask({ do: "command", name, text });

/** @param {Frame} frame @param {string} name */
export const hasCommand = (frame, name) => frame.commands.some((each) => each.name === name);

/** @param {Move[]} moves @param {string[]} path */
const under = (moves, path) =>
  moves.filter((each) => path.every((level, at) => each.path[at] === level));

/** The moves that are being looked at, once the choice has begun. @param {Frame} frame */
export function movesInMind({ moves }) {
  if (ui.chosen) return moves.filter((each) => each.move === ui.chosen);
  return ui.trail.length ? under(moves, ui.trail[ui.trail.length - 1]) : [];
}

export function backOut() {
  update(ui.chosen ? { chosen: "" } : { trail: ui.trail.slice(0, -1) });
}

/** @param {Move} move */
function drawPreview({ detail, warning }) {
  return [detail && el("p.detail", pictured(detail)), warning && el("p.warning", warning)];
}

/** @param {Frame} frame @param {Move} move */
function drawChosen(frame, move) {
  const blocks = frame.panels.flatMap((each) => each.blocks);
  const tiles = blocks.flatMap((each) => ("tiles" in each ? each.tiles : []));
  const tile = tiles.find((each) => move.card && each.card === move.card);
  return el(
    "div.chosen.stack",
    { "data-key": move.move },
    el("h3.prompt", { tabindex: -1 }, move.label),
    tile && drawTile(tile),
    drawPreview(move),
    el(
      "div.pair",
      button("quiet", backOut, "Back"),
      button("play", () => play(move.move), "Play it"),
    ),
  );
}

/**
 * A level with one group in it is no choice, and is passed through.
 * @param {Frame} frame
 * @param {string[]} path
 * @returns {HTMLElement}
 */
function drawMenu(frame, path = ui.trail[ui.trail.length - 1] ?? []) {
  const here = under([...frame.moves, ...frame.offers], path);
  const levels = [...new Set(here.map((each) => each.path[path.length]))];
  if (levels.length === 1 && here.length > 1 && levels[0]) {
    return drawMenu(frame, [...path, levels[0]]);
  }
  const rows = levels.flatMap((level) => {
    const moves = here.filter((each) => each.path[path.length] === level);
    if (moves.length === 1 || !level) return moves.map((each) => drawOption(frame, each));
    const open = () => update({ trail: [...ui.trail, [...path, level]] });
    return button("option.group", open, el("b", [...path, level].join(": ")));
  });
  const back = ui.trail.length > 0 && button("quiet.back", backOut, "‹ Back");
  return el("div.menu", { "data-key": path.join() }, back, rows);
}

/** An offer is not a move, and needs no second tap. @param {Frame} frame @param {Move} move */
function drawOption(frame, move) {
  return button(
    "option",
    () => (frame.offers.includes(move) ? play(move.move) : update({ chosen: move.move })),
    el("b", move.label),
    move.detail && el("small", pictured(move.detail)),
    move.warning && el("small.warning", move.warning),
  );
}

/** @param {Frame} frame */
function drawChoices(frame) {
  const chosen = frame.moves.find((each) => each.move === ui.chosen);
  const menu = chosen ? drawChosen(frame, chosen) : drawMenu(frame);
  const wanted = frame.moves.filter((each) => frame.wanted.includes(each.move));
  if (!wanted.length) return menu;
  return [
    wanted.map((each) => [button("play", () => play(each.move), each.label), drawPreview(each)]),
    frame.moves.length > wanted.length && fold("All your legal moves", menu),
  ];
}

/** @param {{name: string, faces: number[]}[]} dice */
function drawDice(dice) {
  const rows = dice.map(({ name, faces }, at) => {
    const keys = faces.map((face) => {
      const pick = () => update({ rolled: Object.assign([...ui.rolled], { [at]: face }) });
      const picked = { "aria-pressed": ui.rolled[at] === face };
      return button("die", pick, picked, picture(`die ${face}`), face);
    });
    const label = `${capital(name)} die`;
    return el(`div.dice ${name}`, { role: "group", "aria-label": label }, el("span", label), keys);
  });
  const disabled = dice.some((_, at) => ui.rolled[at] === undefined);
  return [rows, button("play", () => play(ui.rolled.join(" ")), { disabled }, "That is my roll")];
}

/** Most typed answers are numbers. @param {(text: string) => unknown} take */
function numberInput(take) {
  const label = "Your answer";
  /** @param {string} digit */
  const type = (digit) => () => {
    const input = document.querySelector(`input[aria-label="${label}"]`);
    if (input instanceof HTMLInputElement) input.value += digit;
  };
  const digits = [..."1234567890"].map((digit) => key(type(digit), digit));
  return [lineInput(label, take), el("div.keypad", digits)];
}

/** @param {Playing} state */
function drawOnward({ waiting, offers }) {
  const label = waiting === "curtain" ? "I have it" : "Continue";
  const others = offers.map((each) => button("quiet", () => play(each.move), each.label));
  return el(
    "div.pair",
    others,
    button("play", () => ask({ do: "enter" }), label),
  );
}

/** @param {Frame} frame */
export const isMyTurn = (frame) => frame.question || ["move", "answer"].includes(frame.waiting);

/** @param {Frame} frame */
export function promptOf({ waiting, prompt, lesson, timeline, names, actor, moves, wanted }) {
  if (lesson?.dice.length) return "What did you roll?";
  if (moves.some((each) => wanted.includes(each.move) && prompt.includes(each.label))) {
    return "Your move";
  }
  if (waiting === "continue") return /\bEnter\b/.test(prompt) ? "" : prompt;
  if (waiting !== "others" || timeline) return prompt;
  return lesson ? prompt || "Listen to the conductor." : `${names[actor]} to move.`;
}

/** @param {Playing} state */
export function drawTurn(state) {
  const words = promptOf(state);
  const prompt = words && el("h2.prompt", { tabindex: -1 }, words);
  const keys = state.keys
    .filter((each) => each.label)
    .map((each) => button("quiet", () => play(each.text), capital(each.label)));
  const keyRow = keys.length > 0 && el("div.pair.wrapping", keys);
  if (state.waiting === "over") return el("section.turn.stack.waiting", prompt);
  if (state.question) {
    const options = state.offers.length ? drawMenu(state) : numberInput(play);
    const skip = button("quiet", () => ask({ do: "enter" }), "Skip the question");
    return el("section.turn.stack", prompt, options, skip);
  }
  if (state.waiting === "continue" || state.waiting === "curtain") {
    return el("section.turn.stack.dock", prompt, keyRow, drawOnward(state));
  }
  if (state.waiting === "others" && !state.offers.length) {
    return el(`section.turn.stack.waiting ${state.actor}`, prompt, keyRow);
  }
  const asked = state.lesson?.dice.length
    ? drawDice(state.lesson.dice)
    : state.moves.length + state.offers.length
      ? drawChoices(state)
      : numberInput(play);
  return el("section.turn.stack", prompt, asked, keyRow);
}

/** At a table's lesson the move is on its button, and only the conductor goes back. @param {Playing} state */
export function drawHelpers(state) {
  const mine = isMyTurn(state);
  const playing = !state.lesson && !state.timeline;
  /** @type {[boolean, string, string][]} */
  const helpers = [
    [playing && mine, "hint", "Hint"],
    [playing && mine, "do", "Do it for me"],
    [playing, "undo", state.progress ? "Go back" : "Undo"],
    [state.moves.length > 0, "why", "Why can't I…?"],
  ];
  const buttons = helpers
    .filter(([wanted, name]) => wanted && hasCommand(state, name))
    .map(([, name, label]) => button("quiet", () => command(name), label));
  return el("div.pair.wrapping.helpers", buttons);
}

/** @param {{key: string, label: string, count: number}[]} holdings */
export function drawCounting(holdings) {
  const rows = holdings.map((each) => {
    const have = ui.counts[each.key] ?? each.count;
    /** @param {number} by */
    const step = (by) => () => {
      update({ counts: { ...ui.counts, [each.key]: Math.max(have + by, 0) } });
    };
    const stepper = el(
      "div.stepper",
      key(step(-1), "−", `${each.label}: less`),
      el(`b.tone ${have === each.count ? "" : "bad"}`, have),
      key(step(1), "+", `${each.label}: more`),
    );
    return el("div.field", el("span", picture(each.key), capital(each.label)), stepper);
  });
  const check = button("play", () => ask({ do: "count", counts: ui.counts }), "What went wrong?");
  return fold("I have other amounts", rows, check);
}
