// The board: spans, cards, spaces, panels and seats.

import { capital, el } from "./dom.js";
import { picture, pictured } from "./pictures.js";

export const table = {
  /** @type {Record<string, string>} */
  names: {},
  /** Opens the meaning of something. The TV has none. @type {((kind: string, what: string) => void) | null} */
  look: null,
};

/**
 * A button that asks what something means, or plain words where nothing can be tapped.
 * @param {string} classes
 * @param {[kind: string, what: string] | false} about
 * @param {...(Child | Record<string, unknown>)} parts
 */
export function askable(classes, about, ...parts) {
  const look = table.look;
  if (!look || !about) return el(`span.${classes}`, ...parts);
  return el(`button.bare.${classes}`, { type: "button", onclick: () => look(...about) }, ...parts);
}

/** @param {Line} line */
export const spoken = (line) => line.map(([text, , say]) => say ?? text).join("");

/**
 * What a span shows, and its picture's name. A piece has its owner's name, not an initial.
 * @param {Span} span
 * @returns {[string, string]}
 */
function wording([text, tone, say]) {
  const said = say ?? "";
  const owner = table.names[tone.split(" ")[0]];
  if (tone.includes("chip")) {
    const piece = owner && /^ ?(?:AI|[A-Z])([\d?].*?)? ?$/.exec(text);
    const rolled = /(\w+) die shows (\d+)/.exec(said);
    if (rolled) return [`${rolled[1]} ${rolled[2]}`, `die ${rolled[2]}`];
    const words = piece ? `${owner} ${piece[1] ?? ""}` : text;
    return [words.trim(), said.includes("worker") ? "worker" : ""];
  }
  const coloured = /^(\d+ \w+) (worker|threat)s?$/.exec(said);
  if (coloured) return [coloured[1], coloured[2]];
  if (text.startsWith("⌂")) return [text.slice(1), "house"];
  if (text.startsWith("♙")) return [text.slice(2), "worker"];
  if (text.endsWith("…") && said) return [said, ""];
  if (/^[A-Z][a-z]{2}$/.test(text) && said.startsWith(text.toLowerCase())) {
    return [capital(said), said];
  }
  return [text.replace(/ {2,}/g, "\u2002"), said === text.toLowerCase() ? said : ""];
}

/**
 * @param {Line} line
 * @param {boolean} [taps] False inside something that is itself a button.
 * @returns {Child[]}
 */
export function drawLine(line, taps = true) {
  return line.map((span) => {
    const [text, tone, say, target] = span;
    if (!tone && say === null && !target) return pictured(text);
    const [words, name] = wording(span);
    const drawn = name && picture(name);
    const sign = /\w/.test(say ?? "") && /chip|strong/.test(tone) && say !== text;
    /** @type {[string, string] | false} */
    const about = target.startsWith("card:")
      ? ["card", target.slice(5)]
      : (sign || Boolean(drawn)) && [name.split(" ")[0], say || words];
    const label = taps && about && table.look && say ? { "aria-label": `${words}: ${say}` } : {};
    const classes = `tone ${tone} ${drawn ? "whole" : ""}`;
    return askable(classes, taps && about, label, drawn, pictured(words));
  });
}

/** @param {Tile} tile */
export function drawTile(tile) {
  const words = [tile.title, ...tile.lines.map(spoken), spoken(tile.foot)].filter(Boolean);
  return askable(
    `tile ${tile.tone} ${tile.empty ? "empty" : "paper"}`,
    tile.card ? ["card", tile.card] : [tile.title, words.join(" · ")],
    el(
      "span.tile-head",
      el("b", !tile.card && picture(tile.title), tile.title),
      tile.badge.length > 0 && el("span.badge", drawLine(tile.badge, false)),
    ),
    tile.lines.map((line) => line.length > 0 && el("span.tile-line", drawLine(line, false))),
    tile.foot.length > 0 && el("span.tile-foot", drawLine(tile.foot, false)),
  );
}

/** @param {Space} space */
function drawSpace(space) {
  return askable(
    `space ${space.tone} ${space.taken ? "taken" : ""}`,
    [space.picture.split(" ")[0], space.say],
    table.look && { "aria-label": `${space.label}: ${space.say}` },
    picture(space.picture),
    el("span", space.label, space.note.length > 0 && el("small", drawLine(space.note, false))),
  );
}

/** @param {Grid} grid */
function drawGrid({ columns, rows }) {
  const spaces = rows.some(([, cells]) => cells.flat().some((each) => !Array.isArray(each)));
  /** @param {Span | Space} each */
  const part = (each) => (Array.isArray(each) ? drawLine([each]) : drawSpace(each));
  const heads = columns.map((each) => el("th", { scope: "col" }, drawLine(each, false)));
  const body = rows.map(([head, cells]) => {
    const drawn = cells.map((cell) => el("td", cell.map(part)));
    return el("tr", el("th", { scope: "row" }, el("span", drawLine(head, false))), drawn);
  });
  const top = el("thead", el("tr", el("td"), heads));
  return el(`table.grid ${spaces ? "of-spaces" : ""}`, top, el("tbody", body));
}

/** @param {string} label @param {Child} steps @param {Line} note */
function drawPath(label, steps, note) {
  const head = el("div.path-head", el("b", label), el("span", drawLine(note)));
  return el("div.path", (label || note.length > 0) && head, el("div.spaces", steps));
}

/** @param {SceneBlock} block */
function drawSceneBlock(block) {
  if ("tiles" in block) {
    return el(`div.tiles ${block.width > 24 ? "wide" : ""}`, block.tiles.map(drawTile));
  }
  if ("rows" in block) return drawGrid(block);
  if ("spaces" in block) return drawPath(block.label, block.spaces.map(drawSpace), block.note);
  if ("line" in block) {
    const label = block.label && el("span.label", block.label);
    return el("div.row", label, el("span", drawLine(block.line)));
  }
  const steps = Array.from({ length: block.length }, (_, at) =>
    el(`span.space ${block.tone} ${at < block.value ? "taken" : ""}`, at + 1),
  );
  return drawPath(`${block.label}: ${block.value}`, steps, block.note);
}

/**
 * @param {Panel} panel
 * @param {SceneBlock[]} [blocks] Its layout for a browser, if it has one.
 */
export function drawPanel(panel, blocks = [...panel.blocks, ...panel.more]) {
  const title = askable("place", ["place", `${panel.place} ${panel.seat}`], panel.title);
  return el(
    `section.panel ${panel.seat}`,
    el(
      "header",
      el("h2", title),
      el("span.pieces", drawLine(panel.pieces)),
      el("span.note", drawLine(panel.note.filter(([, , say]) => say !== ""))),
    ),
    blocks.map(drawSceneBlock),
  );
}

/** @param {Amount} amount @param {boolean} [labelled] */
export function drawAmount([[key, label], now, before], labelled = true) {
  const change = now === before ? "" : now > before ? "up" : "down";
  const by = change && el("small", now > before ? `+${now - before}` : `−${before - now}`);
  return askable(
    `amount ${change} ${now ? "" : "none"}`,
    [label, `${label}: ${now}`],
    el("b", picture(key), now, by),
    labelled && el("span", label),
  );
}

/** @param {Seat} seat */
export const drawAmounts = (seat) =>
  el(
    "div.amounts",
    seat.amounts.map((each) => drawAmount(each)),
  );

/** @param {Seat} seat */
export const projection = (seat) => seat.projected && `${seat.projected} if it ended now`;

/** @param {Seat} seat */
export function drawSeat(seat) {
  const notes = [projection(seat), drawLine(seat.pinned)].map((each) => el("span.note", each));
  const head = el("header", el("h2", seat.name), notes);
  return el(`section.panel.seat ${seat.seat}`, head, drawAmounts(seat));
}
