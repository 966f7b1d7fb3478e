// One link's page, on a phone, a tablet or a laptop.

import { chime, drawAsking, wakeSound } from "./asking.js";
import { follow } from "./connect.js";
import { byId, capital, el, redraw } from "./dom.js";
import {
  backOut,
  command,
  drawCounting,
  drawHelpers,
  drawTurn,
  hasCommand,
  isMyTurn,
  movesInMind,
  promptOf,
} from "./moves.js";
import { drawPage } from "./page.js";
import { picture } from "./pictures.js";
import { drawAmounts, drawLine, drawPanel, drawSeat, projection, spoken, table } from "./scene.js";
import { drawPassage, drawProgress, drawTurns, paragraphs } from "./story.js";
import { ask, button, tell, ui, unchosen, update } from "./ui.js";

const UNSAVED = "The laptop cannot save just now. Its screen says why.";
const SEVERAL_PANES = matchMedia("(min-width: 740px)");
const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
let historyDepth = 0;

/** The place of the move being chosen, or else the one that the table is at. @param {Frame} frame */
function placeInMind(frame) {
  const places = new Set(movesInMind(frame).map((each) => each.panel));
  return (places.size === 1 ? [...places][0] : null) ?? frame.lit;
}

/** @param {Frame} frame @param {number} at */
const drawPlace = (frame, at) => drawPanel(frame.panels[at], frame.layouts[at]);

/** @param {Playing} state */
function drawHeader(state) {
  const me = state.seats.find((each) => each.seat === state.seat);
  const total = me && state.result && `Final score: ${state.result.scores[me.seat]}`;
  const step = state.progress && `Step ${state.progress[0]} of ${state.progress[1]}`;
  return el(
    `header.top ${state.seat}`,
    el(
      "div.who",
      el("h1", state.names[state.seat] ?? state.title),
      el("span.where", el("b", total || state.status), step || (me && !total && projection(me))),
    ),
    me && !total && [el("div.pinned", drawLine(me.pinned)), drawAmounts(me)],
    drawProgress(state),
  );
}

/** A passage that ends “(type a command)” gets a button instead. @param {Passage} passage */
function drawFolded(passage) {
  const [, text, name] = /^(.*) \(type (\w+)\)$/s.exec(passage.text) ?? [];
  if (!name) return drawPassage(passage);
  const drawn = drawPassage({ ...passage, text });
  drawn.append(button("quiet", () => command(name), "Read it all"));
  return drawn;
}

/** @param {Playing} state */
function drawNow(state) {
  /** @param {(passage: Passage) => unknown} wanted */
  const passages = (wanted) => state.passages.filter(wanted).map(drawFolded);
  /** @param {Passage} passage */
  const leads = ({ kind, title }) =>
    ["secret", "task"].includes(kind) || (["say", "note"].includes(kind) && title !== "Why");
  const title = state.heading && !state.lesson ? "Just now" : "Since your last move";
  const news =
    state.since.length > 0 &&
    el(
      "section.since",
      { tabindex: 0, "aria-label": title },
      el("h2.lead", title),
      drawTurns(state.since),
    );
  const final = state.page && !state.page.closable && state.page;
  if (final) return [el("h2.heading", final.title), drawPage(final), drawHelpers(state), news];
  const at = placeInMind(state);
  const place = at !== null && el("div.in-mind", drawPlace(state, at));
  const turn = drawTurn(state);
  const rest = passages((each) => !leads(each));
  const reading = turn.classList.contains("dock");
  const newsFirst = isMyTurn(state) && !state.lesson;
  // A tap turns the page, so what to do with the pieces comes before the button.
  return [
    el("div.stack", newsFirst && news),
    el(
      "div.stack",
      state.heading && el("h2.heading", { tabindex: -1 }, state.heading),
      passages(leads),
      drawTurns(state.outcome),
    ),
    el("div.stack", !reading && [turn, drawHelpers(state)]),
    el("div.stack", rest, place, !newsFirst && news, reading && drawHelpers(state)),
    reading && turn,
  ];
}

/** Brings it to just under the buttons that jump. @param {Element} place */
function scrollToPlace(place) {
  const pane = place.closest(".pane");
  const top = pane?.querySelector(".jumps")?.getBoundingClientRect().bottom ?? 0;
  pane?.scrollBy(0, place.getBoundingClientRect().top - top);
}

/** @param {Playing} state @param {boolean} own */
function drawPlaces(state, own) {
  const lit = placeInMind(state);
  const places = [...state.panels.entries()]
    .filter(([, each]) => (each.seat === state.seat) === own)
    .map(([at, each]) => ({
      id: `place-${at}`,
      name: each.tab || each.title,
      lit: at === lit,
      drawn: [drawPlace(state, at)],
    }));
  const others = state.seats.filter((each) => each.seat !== state.seat).map(drawSeat);
  if (!own && others.length)
    places.push({ id: "place-seats", name: "Players", lit: false, drawn: others });
  const jumps = places.map(({ id, name }) => {
    return el("button.pill", { onclick: () => scrollToPlace(byId(id)) }, name);
  });
  return [
    el("div.jumps", jumps),
    own && state.lesson?.holdings.length ? drawCounting(state.lesson.holdings) : null,
    el(
      "div.places",
      places.map((each) => el(`div.stack ${each.lit ? "lit" : ""}`, { id: each.id }, each.drawn)),
    ),
  ];
}

/** @param {Playing} state */
function drawTabs(state) {
  /** @param {string} tab @param {string} label @param {string} drawn @param {() => void} [action] */
  const drawTab = (tab, label, drawn, action = () => update({ tab })) => {
    const calling = tab === "now" && isMyTurn(state) ? "calling" : "";
    const how = { onclick: action, "aria-current": tab === ui.tab };
    return el(`button.tab-${tab} ${calling}`, how, picture(drawn), label);
  };
  return el(
    "nav",
    drawTab("now", isMyTurn(state) ? "Your turn" : "Now", "now"),
    state.panels.some((each) => each.seat === state.seat) && drawTab("mine", "Mine", "worker"),
    drawTab("board", "Board", "board"),
    hasCommand(state, "log") && drawTab("log", "Log", "log", () => command("log")),
    drawTab("ask", "Ask", "ask", () => update({ asking: true })),
  );
}

/** @param {State} state */
function drawReply(state) {
  const { kind, text, move } = ui.reply ?? { kind: "illegal", text: state.unsaved ? UNSAVED : "" };
  const canTry = kind === "off-script" && move && state.seat && hasCommand(state, "try");
  const reply = el(
    `div.reply ${kind}`,
    el(
      "div.stack",
      paragraphs(text ?? ""),
      canTry && button("quiet", () => command("try", move), "See what mine would do"),
    ),
    ui.reply && button("close", () => update({ reply: null }), { "aria-label": "Dismiss" }, "×"),
  );
  return el("div.replies", { role: "status" }, text && reply);
}

/** @param {string} name @param {string} label @param {Child | Record<string, string>} children */
function drawPane(name, label, children) {
  return el(`section.pane.${name}`, { tabindex: 0, "aria-label": label }, children);
}

/** What each of these panes was last drawn from. @type {Record<string, unknown[]>} */
const drawnFrom = {};

/**
 * These are most of the page, so each is drawn only when it has changed and may be in sight.
 * @param {Playing} state @param {"board" | "mine"} name
 */
function drawPlacesPane(state, name) {
  const from = [state, placeInMind(state), ui.counts];
  const exists = document.querySelector(`.pane.${name}`);
  const hidden = ui.tab !== name && !SEVERAL_PANES.matches;
  if (hidden || (exists && from.every((each, at) => each === drawnFrom[name]?.[at]))) {
    if (!exists) delete drawnFrom[name];
    return drawPane(name, capital(name), { "data-as-it-is": "" });
  }
  drawnFrom[name] = from;
  return drawPane(name, capital(name), drawPlaces(state, name === "mine"));
}

/** @param {Page} page */
const titleOf = (page) => [page.title, page.about && el("small", ` ${page.about}`)];

/** @param {State} state */
function drawScreen(state) {
  const reply = !sheetFor(state) && drawReply(state);
  if (state.seat) {
    const panes = [
      drawPane("now", "Now", drawNow(state)),
      drawPlacesPane(state, "board"),
      drawPlacesPane(state, "mine"),
    ];
    return [drawHeader(state), el(`main.at-${ui.tab}`, panes), drawTabs(state), reply];
  }
  const { page } = state;
  if (!page) return [];
  const back = page.closable && button("quiet.fixed", goBack, "‹ Back");
  const top = el("header.top", el("div.who", back, el("h1", { tabindex: -1 }, titleOf(page))));
  return [top, el("main.one-page", drawPane("now", "Page", drawPage(page))), reply];
}

/** What lies over the game, if anything: its title and its body. @param {State} state */
function sheetFor(state) {
  const { page } = state;
  if (state.seat && page?.closable) return { title: titleOf(page), draw: () => drawPage(page) };
  return state.seat && ui.asking ? { title: "Ask", draw: () => drawAsking(state) } : null;
}

/** @param {State | null} state */
function drawSheet(state) {
  const shown = state && sheetFor(state);
  if (!state || !shown) {
    sheet.close();
    return redraw(sheet);
  }
  const close = button("close", goBack, { "aria-label": "Close" }, "×");
  const body = el("div.sheet-body", { tabindex: 0, "data-key": state.page?.title }, shown.draw());
  const title = el("h2", { id: "sheet-title", tabindex: -1 }, shown.title);
  redraw(sheet, el("header", title, close), body, drawReply(state));
  if (!sheet.open) sheet.showModal();
}

/** The browser's Back undoes one step of these, and only then leaves the game. */
function depth() {
  const steps = [ui.state?.page?.closable, ui.asking, ui.tab !== "now", ui.chosen];
  return steps.filter(Boolean).length + ui.trail.length;
}

function goBack() {
  if (ui.state?.page?.closable) tell({ do: "close" });
  else if (ui.asking) update({ asking: false });
  else if (ui.tab !== "now") update({ tab: "now" });
  else backOut();
}

/** @param {Element} node */
const inSight = (node) => getComputedStyle(node).visibility === "visible";

function draw() {
  const { state } = ui;
  const focused = document.activeElement;
  const wasLit = document.querySelector(".lit")?.id;
  table.names = state?.seat ? state.names : {};
  table.look = state?.seat ? (name, text) => ask({ do: "look", name, text }) : null;
  redraw(byId("app"), state && drawScreen(state));
  byId("app").setAttribute("aria-busy", String(ui.busy || Object.keys(ui.typed).length > 0));
  drawSheet(state);
  for (; historyDepth < depth(); historyDepth++) history.pushState(historyDepth + 1, "");
  const lit = document.querySelector(".lit");
  const leading = state?.seat && (isMyTurn(state) || state.heading) && ui.tab === "now";
  if (lit && lit.id !== wasLit && leading && inSight(lit)) scrollToPlace(lit);
  if (focused !== document.body && !focused?.isConnected) keepFocus();
}

/** What had the focus has gone, so it passes to the question that is now asked. */
function keepFocus() {
  const within = sheet.open ? sheet : byId("app");
  const found = [".chosen .prompt", ".prompt", ".dock .play", "[tabindex='-1']", ".pane"]
    .map((selector) => within.querySelector(selector))
    .find(Boolean);
  if (found instanceof HTMLElement) found.focus({ preventScroll: true });
}

/** The news and the question, for a screen reader. @param {State} state @returns {string[]} */
function sentences(state) {
  const prose = state.page?.blocks.map((each) => (each.type === "Prose" ? spoken(each.text) : ""));
  const page = state.page?.closable ? [] : [...(prose ?? []), state.page?.prompt ?? ""];
  if (!state.seat) return page;
  const entries = [...state.since, ...state.outcome].flatMap((each) => each.entries);
  const told = [...entries, ...state.passages].map((each) => each.text);
  return [state.heading, ...told, promptOf(state), ...page];
}

/** What is being decided. While it stays the same, so do the choice and the scroll. @param {State} state */
function decision(state) {
  if (!state.seat)
    return JSON.stringify([state.page?.id, state.page?.fields.length || state.page?.blocks]);
  const asked = state.waiting === "others" ? [] : [state.moves, state.offers, state.prompt];
  return JSON.stringify([state.heading, state.progress, asked]);
}

/** @param {State} state @param {State | null} last */
function announce(state, last) {
  const known = new Set(last ? sentences(last) : []);
  const fresh = sentences(state).filter((each) => each && !known.has(each));
  if (fresh.length) byId("announcer").textContent = fresh.join(" ");
  const mine = state.seat && isMyTurn(state);
  const name = state.seat ? `${state.names[state.seat] ?? ""} · ${state.title}` : state.page?.title;
  document.title = `${mine ? "● " : ""}${name}`;
  if (!mine || !last?.seat || isMyTurn(last) || state.alone) return;
  ui.tab = "now";
  chime();
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
}

ui.draw = draw;
SEVERAL_PANES.addEventListener("change", draw);
sheet.addEventListener("cancel", (event) => {
  event.preventDefault();
  goBack();
});
sheet.addEventListener("click", (event) => event.target === sheet && event.detail < 2 && goBack());
document.addEventListener("click", wakeSound);
document.addEventListener("keydown", (event) => event.key === "Escape" && !sheet.open && goBack());
window.addEventListener("popstate", (event) => {
  const wentBack = (event.state ?? 0) < historyDepth;
  historyDepth = event.state ?? 0;
  if (wentBack) goBack();
});

follow((state) => {
  const last = ui.state;
  if (!state) return update({ state });
  const movedOn = !last || decision(state) !== decision(last);
  if (movedOn) Object.assign(ui, unchosen(), { typed: {} });
  if (movedOn && ui.reply?.kind !== "done" && ui.reply?.kind !== "info") ui.reply = null;
  announce(state, last);
  update({ state });
  if (movedOn) document.querySelector(".pane.now")?.scrollTo(0, 0);
  if (state.page?.id !== last?.page?.id) {
    if (state.page?.at_end) sheet.querySelector(".sheet-body")?.scrollTo(0, 1e9);
    sheet.querySelector(".selected")?.scrollIntoView({ block: "center" });
  }
});
