// One seat's page.

const TABS = { now: "Now", mine: "Mine", board: "Board", log: "Log" };
// The table answers faster than a double tap, whose second half would land on the next move.
const DOUBLE_TAP_MS = 450;
const unchosen = () => ({ path: [], trail: [], chosen: "", rolled: [], counts: {}, reply: null, open: new Set() });
const ui = { tab: "now", busy: false, ...unchosen() };
let table;

async function post(body) {
  try {
    const response = await fetch(`${BASE}/act`, { method: "POST", body: JSON.stringify(body) });
    return response.ok ? await response.json() : { kind: "illegal", text: await response.text() };
  } catch (error) {
    return { kind: "illegal", text: "The table did not answer. Look again before you retry." };
  }
}

async function ask(action, details) {
  if (ui.busy) return;
  const sent = post({ do: action, stamp: table.stamp, ...details });
  const settled = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  choose({ busy: true, reply: action === "hint" ? { kind: "hint", text: "Thinking…" } : null });
  const reply = await sent;
  const chosen = reply.kind === "hint" && reply.move ? reply.move : ui.chosen;
  choose({ reply: reply.kind === "done" ? null : reply, chosen });
  await settled;
  choose({ busy: false });
}

const isMine = (state) => state.moves.length > 0 || Boolean(state.lesson && state.lesson.dice.length);

function drawTurn(state) {
  if (state.lesson && state.lesson.dice.length) return el("section", "turn", drawDice(state.lesson.dice));
  if (state.moves.length) return el("section", "turn", drawMoves(state));
  const waiting = state.lesson ? state.prompt || "Listen to the conductor." : `${state.names[state.actor]} to move.`;
  return el("p", `waiting ${state.actor}`, waiting);
}

// A lesson's move is on its button, and only the conductor goes back.
function drawHelpers(state) {
  return !state.lesson && el("div", "pair", state.moves.length > 0 && button("quiet", () => ask("hint"), "Hint"),
    button("quiet", () => ask("undo"), "Undo my move"));
}

// The place of the move being chosen, or else the one that the table is at.
function panelInMind(state) {
  const moves = ui.chosen ? state.moves.filter((each) => each.move === ui.chosen) : movesUnder(state.moves, ui.path);
  const chosen = (ui.chosen || ui.path.length > 0) && new Set(moves.map((each) => each.panel));
  const [at] = chosen && chosen.size === 1 ? chosen : [];
  return state.panels[at ?? state.lit];
}

function drawNow(state) {
  if (state.result) return drawResult(state);
  const passages = (...kinds) => state.passages.filter((each) => kinds.includes(each.kind)).map(drawPassage);
  const [story, ...reasons] = passages("say");
  const news = freshNews(state), panel = panelInMind(state);
  // A tap turns the page, so what to do with the pieces comes before the button.
  return [state.heading && el("h1", "", state.heading), passages("secret"), story, passages("task"),
    drawTurn(state), reasons, drawHelpers(state), panel && drawPanel(panel, true), passages("aside"),
    news.length > 0 && [el("h4", "", "Just now"), drawNews(news)]];
}

function drawTab(state) {
  const panels = (own) => state.panels.filter((each) => (each.seat === state.seat) === own)
    .map((each) => drawPanel(each, false, true));
  if (ui.tab === "mine") return [state.lesson && drawCounting(state.lesson.holdings), panels(true)];
  if (ui.tab === "board") return [panels(false), state.seats.slice(1).map((each) => drawSeat(each))];
  if (ui.tab === "now") return drawNow(state);
  return state.news.length ? drawNews([...state.news].reverse()) : el("p", "waiting", "Nothing new has happened.");
}

function drawTabs(state) {
  return el("nav", "", Object.entries(TABS).map(([tab, label]) => {
    const classes = `${tab === ui.tab ? "current" : ""} ${tab === "now" && isMine(state) ? "calling" : ""}`;
    const node = button(classes, () => { choose({ tab }); window.scrollTo(0, 0); }, label);
    node.disabled = false;
    return node;
  }));
}

function drawReply(reply) {
  const node = el("div", `reply ${reply.kind}`, reply.text.split("\n\n").map((part) => el("p", "", part)));
  node.setAttribute("role", "alert");
  node.onclick = () => choose({ reply: null });
  return node;
}

function draw() {
  if (!table) return;
  const [me] = table.seats;
  document.title = `${isMine(table) ? "● " : ""}${me.name} · ${table.title}`;
  document.getElementById("page").replaceChildren(
    el("header", `top ${me.seat}`,
      el("div", "who", el("h2", "", me.name), el("span", `pinned ${me.pinned.length > 1 ? "long" : ""}`, drawLine(me.pinned)),
        el("span", "where", el("span", "", table.status), el("span", "", stepOf(table)))),
      drawAmounts(me), drawProgress(table)),
    el("main", "", drawTab(table)),
    el("footer", "", ui.reply && drawReply(ui.reply), drawTabs(table)));
}

follow((state) => {
  if (!state) {
    table = null;
    return;
  }
  const moment = (each) => JSON.stringify([each.heading, each.moves, each.seats]);
  const movedOn = !table || moment(state) !== moment(table);
  const called = table && isMine(state) && !isMine(table);
  if (movedOn) Object.assign(ui, unchosen());
  if (called) ui.tab = "now";
  if (called && navigator.vibrate && navigator.userActivation?.hasBeenActive) navigator.vibrate(80);
  table = state;
  draw();
  if (movedOn && ui.tab === "now") window.scrollTo(0, 0);
});
