// What is told: passages, the news, and scores.

import { capital, el } from "./dom.js";
import { picture, pictured } from "./pictures.js";
import { askable, table } from "./scene.js";

/** @type {Record<string, string>} */
const LEADS = { secret: "Only you see this", sound: "Say it", callout: "With the real box" };

/** @param {string} text */
export const paragraphs = (text) => text.split(/\n+/).map((part) => el("p", part));

/** @param {Passage} passage */
export function drawPassage({ kind, text, title }) {
  const lead = kind === "rule" ? `New rule: ${title}` : title || LEADS[kind];
  const reason = kind === "say" && title;
  const classes = reason ? "why" : `${kind} ${kind === "secret" ? "paper" : ""}`;
  return el(`div.passage ${classes}`, lead && el("p.lead", lead), paragraphs(text));
}

/** @param {Entry} entry */
function drawEntry({ text, why, change, rule }) {
  return el(
    "li",
    askable("entry", Boolean(rule) && ["rule", rule], pictured(text)),
    change && el("b.whole", ` ${change[1]}→${change[2]}`),
    why && el("em", why),
  );
}

/** @param {Turn[]} turns */
export function drawTurns(turns) {
  return turns.map(({ seat, entries }) => {
    const name = table.names[seat];
    const head = name && el("p.lead", picture("worker"), name);
    return el(`div.news ${seat}`, head, el("ul", entries.map(drawEntry)));
  });
}

/** @param {Frame} frame */
export function drawProgress({ progress, timeline }) {
  const [value, max] = progress ?? (timeline ? [timeline.at, timeline.last] : []);
  return max ? el("progress", { value, max, "aria-label": `Step ${value} of ${max}` }) : null;
}

/** @param {Scores} scores */
export function drawScores({ names, parts }) {
  const seats = names.map(([seat]) => parts[seat] ?? {});
  const sources = [...new Set(seats.flatMap(Object.keys))];
  /** @param {string} label @param {(number | string)[]} cells */
  const row = (label, cells) =>
    el(
      "tr",
      el("th", { scope: "row" }, capital(label)),
      cells.map((each) => el("td", each)),
    );
  const heads = names.map(([seat, name]) => el(`th.tone ${seat}`, { scope: "col" }, name));
  const totals = seats.map((each) => Object.values(each).reduce((a, b) => a + b, 0));
  const rows = sources
    .filter((source) => seats.some((each) => each[source]))
    .map((source) =>
      row(
        source,
        seats.map((each) => each[source] ?? "·"),
      ),
    );
  const top = el("thead", el("tr", el("td"), heads));
  return el("table.scores", top, el("tbody", row("Total", totals), rows));
}

/** @param {Chart} chart */
export function drawChart({ names, points }) {
  const [width, height, left, below] = [320, 150, 26, 18];
  const all = points.flatMap((each) => Object.values(each.scores));
  const [low, high] = [Math.min(0, ...all), Math.max(1, ...all)];
  /** @param {number} at */
  const x = (at) => left + (at * (width - left - 4)) / Math.max(points.length - 1, 1);
  /** @param {number} score */
  const y = (score) => 8 + ((high - score) * (height - below - 8)) / (high - low);
  const rounds = points.map(({ round }, at) => {
    if (!round || round === points[at - 1]?.round) return null;
    const rule = el("line", { x1: x(at), x2: x(at), y1: 0, y2: height - below });
    return [rule, el("text", { x: x(at), y: height - 4 }, `R${round}`)];
  });
  const lines = names.map(([seat]) => {
    const along = points.map((each, at) => `${x(at)},${y(each.scores[seat])}`);
    return el(`polyline.tone ${seat}`, { points: along.join(" ") });
  });
  const scale = [low, high].map((score) => el("text", { x: 0, y: y(score) + 4 }, score));
  const about = { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "Scores by round" };
  const key = names.map(([seat, name]) => el(`span.tone ${seat}`, `━ ${name} `));
  return el("figure", el("svg.chart", about, rounds, scale, lines), el("figcaption", key));
}
