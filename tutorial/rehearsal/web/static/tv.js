// The public page. Nobody scrolls a TV, so it leaves things out rather than make the text small.

import { follow } from "./connect.js";
import { byId, el } from "./dom.js";
import { drawAmount, drawLine, drawPanel, table } from "./scene.js";
import { drawPassage, drawProgress, drawScores, drawTurns } from "./story.js";

const SIZES = [1.6, 1.45, 1.3, 1.15, 1];
const LATEST = 5;
const NOTHING_PUBLIC = "There is nothing here for a TV. Scan the code on the laptop to take part.";

/** @type {State | null} */
let shown = null;

/** @param {Element} node */
const tooWide = (node) => node.scrollWidth > node.clientWidth + 1;

/** @param {Element} node */
const overflows = (node) => node.scrollHeight > node.clientHeight + 1 || tooWide(node);

/**
 * Tries each size of text. At the smallest, takes out `spare` parts, in order, until all fits.
 * @param {HTMLElement} node @param {Element[]} spare @param {number} largest
 */
function fit(node, spare, largest) {
  for (const size of SIZES.filter((each) => each <= largest)) {
    node.style.fontSize = `${size}rem`;
    if (!overflows(node) && !partsOf(node, ".tile-head b").some(tooWide)) return;
  }
  for (const part of spare) if (overflows(node)) part.remove();
}

/** @param {Element} node @param {...string} selectors */
const partsOf = (node, ...selectors) =>
  selectors.flatMap((each) => [...node.querySelectorAll(each)]);

/** @param {Frame} frame */
function drawStory({ result, heading, passages, names, actor, news }) {
  if (result) return [el("h2.heading", result.verdict)];
  if (heading) return [el("h2.heading", heading), passages.map(drawPassage)];
  const latest = news.slice(-LATEST).map((each) => ({ seat: each.seat, entries: [each] }));
  const mover = el(`h2.heading.tone ${actor}`, `${names[actor]} to move`);
  return [mover, passages.map(drawPassage), drawTurns(latest)];
}

/** @param {Frame} frame */
function drawStandings({ seats, actor }) {
  const labels = new Map(
    seats.flatMap((each) => each.amounts.map(([[key, label]]) => [key, label])),
  );
  const heads = [...labels.values()].map((label) => el("th", { scope: "col" }, label));
  const rows = seats.map(({ seat, name, amounts, pinned }) => {
    const cells = [...labels.keys()].map((key) => {
      const amount = amounts.find(([holding]) => holding[0] === key);
      return el("td", amount && drawAmount(amount, false));
    });
    const head = el(`th.tone ${seat}`, { scope: "row" }, name);
    return el(
      `tr ${seat === actor ? "acting" : ""}`,
      head,
      cells,
      el("td.pinned", drawLine(pinned)),
    );
  });
  return el("table.standings", el("thead", el("tr", el("td"), heads, el("td"))), el("tbody", rows));
}

/** The other places, each in a line, for as many as there is room. @param {HTMLElement} board @param {Panel[]} panels */
function addSummaries(board, panels) {
  for (const { title, summary, pieces } of [...panels].sort((a, b) => a.rank - b.rank)) {
    const row = el("p.summary", el("b", title), " ", drawLine(pieces), " ", drawLine(summary));
    board.append(row);
    if (overflows(board)) row.remove();
  }
}

/** @param {State | null} state */
function draw(state) {
  shown = state;
  if (!state?.seat) return byId("app").replaceChildren(el("main.idle", el("h1", NOTHING_PUBLIC)));
  table.names = state.names;
  const { result, names, panels, lesson } = state;
  const at =
    state.lit ??
    Math.max(
      panels.findIndex((each) => each.place === "pit"),
      0,
    );
  const story = el("div.story", drawStory(state));
  const scores = result && {
    names: result.ranking.map((seat) => /** @type {[string, string]} */ ([seat, names[seat]])),
    parts: result.breakdown,
  };
  const board = el(
    "div.board",
    scores ? drawScores(scores) : drawPanel(panels[at], state.layouts[at]),
  );
  const next = lesson?.upcoming && el("span.next", `Next: ${lesson.upcoming}`);
  const top = el(
    "header.top",
    el("h1", state.title),
    el("b", state.status),
    drawProgress(state),
    next,
  );
  const foot = el(
    "footer",
    !result && state.seats.some((each) => each.amounts.length) && drawStandings(state),
  );
  byId("app").replaceChildren(top, el("main", story, board), foot);
  fit(story, partsOf(story, ".aside", ".why", ".news", ".task"), 1.6);
  fit(board, partsOf(board, ".tile-line", ".tile-foot", ".row").reverse(), result ? 1.6 : 1.3);
  if (!result)
    addSummaries(
      board,
      panels.filter((_, other) => other !== at),
    );
}

window.addEventListener("resize", () => draw(shown));
follow(draw);
