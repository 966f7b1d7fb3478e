"use strict";
// Everything the table sends goes in as text nodes, so a name can never become markup.

function el(tag, classes, ...children) {
  const node = document.createElement(tag);
  if (classes) node.className = classes;
  node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

function drawLine(line, inColumns) {
  return line.map(([text, tone, say]) => {
    const span = el("span", tone, tone.includes("chip") && !inColumns ? text.trim() : text.replace(/^(\d+) /, "$1\u00a0"));
    if (say) span.title = say;
    return span;
  });
}

function drawTile(tile) {
  return el("div", `tile ${tile.tone} ${tile.empty ? "empty" : ""} ${tile.card ? "card" : ""}`,
    el("div", "tile-head", el("b", "", tile.title), el("span", "", drawLine(tile.badge))),
    tile.lines.map((line) => el("div", "tile-line", drawLine(line))),
    el("div", "tile-foot", drawLine(tile.foot)));
}

function drawTiles({ tiles, width }) {
  const node = el("div", "tiles", tiles.map(drawTile));
  node.style.setProperty("--cells", Math.min(width, 16));
  return node;
}

function drawTrack(track) {
  const pips = Array.from({ length: track.length }, (_, at) => el("i", at < track.value ? "on" : ""));
  return el("div", "row track", el("span", "label", track.label),
    el("span", "", el("span", `pips ${track.tone}`, pips), el("b", "", track.value), " ", drawLine(track.note)));
}

function drawText(text, inColumns) {
  return el("div", "row", text.label && el("span", "label", text.label), el("span", "", drawLine(text.line, inColumns)));
}

// Some text is lined up with spaces, and must keep every one of them.
const isPadded = (block) => block.line && block.line.some(([words]) => words.includes("   "));

function drawBlocks(blocks) {
  const inColumns = blocks.some(isPadded);
  return el("div", `blocks ${inColumns ? "columns" : ""}`, blocks.map((block) => {
    if (block.tiles) return drawTiles(block);
    return block.line ? drawText(block, inColumns) : drawTrack(block);
  }));
}

function drawPanel(panel, lit, whole = lit) {
  return el("section", `panel ${lit ? "lit" : ""}`,
    el("header", "", el("h3", panel.seat, panel.title), el("span", "pieces", drawLine(panel.pieces)),
      el("span", "summary", drawLine(panel.summary)), el("span", "note", drawLine(panel.note))),
    drawBlocks(panel.blocks), whole && panel.more.length > 0 && drawBlocks(panel.more));
}

function drawAmounts(seat) {
  return el("div", "amounts", seat.amounts.map(([[, label, , tone], now, before]) => {
    const change = now === before ? "" : now > before ? "up" : "down";
    return el("div", `amount ${change} ${now ? "" : "none"}`,
      el("b", "", change && el("small", "", `${before}→`), now), el("span", tone, label));
  }));
}

function drawSeat(seat, acting) {
  return el("section", `seat ${seat.seat} ${acting ? "acting" : ""}`,
    el("header", "", el("h3", "", seat.name), el("span", "pinned", drawLine(seat.pinned))), drawAmounts(seat));
}

function drawPassage({ kind, text, title }) {
  const label = kind === "secret" ? "Only you see this" : kind === "say" ? "" : title;
  return el("div", `passage ${kind} ${kind === "say" && title ? "why" : ""}`,
    label && el("h4", "", label), text.split(/\n+/).map((part) => el("p", "", part)));
}

function drawNews(entries) {
  return el("ul", "news", entries.map((entry) => el("li", entry.seat,
    el("span", "", entry.text, entry.change && el("b", "", ` ${entry.change[1]}→${entry.change[2]}`),
      entry.why && el("em", "", entry.why)))));
}

const freshNews = (state) => state.news.slice(Math.max(state.news.length - state.fresh, 0));

function drawProgress(state) {
  const bar = el("i", "");
  if (state.progress) bar.style.width = `${(100 * state.progress[0]) / state.progress[1]}%`;
  return el("div", `progress ${state.progress ? "" : "unused"}`, bar);
}

const stepOf = (state) => (state.progress ? `Step ${state.progress[0]} of ${state.progress[1]}` : "");

function drawResult({ result, names }) {
  const { ranking, breakdown, scores } = result;
  const parts = [...new Set(ranking.flatMap((seat) => Object.keys(breakdown[seat])))]
    .filter((part) => ranking.some((seat) => breakdown[seat][part]));
  const row = (tag, label, cell) => el("tr", "", el("th", "", label),
    ranking.map((seat) => el(tag, tag === "th" ? seat : "", cell(seat))));
  return el("div", "result", el("h2", "", result.verdict), el("table", "",
    row("th", "", (seat) => names[seat]),
    row("th", "Total", (seat) => scores[seat]),
    parts.map((part) => row("td", part, (seat) => (part in breakdown[seat] ? breakdown[seat][part] : "·")))));
}
