// Choosing a move on a phone: a menu of levels, then its cost and result, then one tap to play.

function button(classes, action, ...children) {
  const node = el("button", classes, children);
  node.onclick = action;
  node.disabled = ui.busy;
  return node;
}

function choose(changes) {
  Object.assign(ui, changes);
  draw();
}

function playButton(move, label) {
  return button("play", () => ask("move", { text: move.move }), label);
}

function drawPreview(move) {
  return [move.detail && el("p", "detail", move.detail), move.warning && el("p", "warning", move.warning)];
}

function drawChosen(move) {
  return el("div", "chosen", el("h3", "", move.label), drawPreview(move),
    el("div", "pair", button("quiet", () => choose({ chosen: "" }), "Back"), playButton(move, "Play it")));
}

const movesUnder = (moves, path) => moves.filter((each) => path.every((level, at) => each.path[at] === level));

// A level with one group in it is no choice, and is passed through.
function drawMenu(moves, path = ui.path, from = path.length) {
  const depth = path.length;
  const groups = new Map();
  for (const move of movesUnder(moves, path)) {
    groups.set(move.path[depth], [...(groups.get(move.path[depth]) || []), move]);
  }
  const [[first, under]] = groups;
  if (groups.size === 1 && under.length > 1 && first) return drawMenu(moves, [...path, first], from);
  const rows = [...groups].map(([level, [move, ...others]]) => others.length
    ? button("option group", () => choose({ path: [...path, level], trail: [...ui.trail, ui.path] }),
      el("b", "", [...path.slice(from), level].join(": ")))
    : button("option", () => choose({ chosen: move.move }), el("b", "", move.path.slice(from).join(": ")),
      el("small", move.warning ? "warning" : "", move.warning || move.detail)));
  const back = () => choose({ path: ui.trail[ui.trail.length - 1], trail: ui.trail.slice(0, -1) });
  return el("div", "menu", from > 0 && button("quiet", back, `‹ ${ui.path.join(" › ")}`), rows);
}

function fold(title, ...children) {
  const node = el("details", "", el("summary", "", title), children);
  node.open = ui.open.has(title);
  node.ontoggle = () => (node.open ? ui.open.add(title) : ui.open.delete(title));
  return node;
}

function drawMoves(state) {
  const chosen = state.moves.find((move) => move.move === ui.chosen);
  const menu = chosen ? drawChosen(chosen) : drawMenu(state.moves);
  const refused = state.refused.length > 0 && fold("Why can't I…?",
    state.refused.map(({ label, why }) => el("p", "detail", el("b", "", label), ` ${why}`)));
  if (!state.lesson) return [el("h2", "", state.prompt), menu, refused];
  const wanted = state.moves.filter((move) => state.lesson.wanted.includes(move.move));
  return [wanted.map((move) => [playButton(move, move.label), drawPreview(move)]),
    state.moves.length > wanted.length && fold("All your legal moves", menu), refused];
}

function drawDice(dice) {
  const face = (at, value) => button(`die ${ui.rolled[at] === value ? "picked" : ""}`,
    () => choose({ rolled: Object.assign([...ui.rolled], { [at]: value }) }), value);
  const send = button("play", () => ask("move", { text: ui.rolled.join(" ") }), "That is my roll");
  send.disabled = ui.busy || dice.some((_, at) => ui.rolled[at] === undefined);
  return [el("h2", "", "What did you roll?"),
    dice.map((die, at) => el("div", "dice", el("span", "label", `${die.name} die`),
      die.faces.map((value) => face(at, value)))), send];
}

function drawCounting(holdings) {
  const rows = holdings.map(({ key, label, count }) => {
    const have = key in ui.counts ? ui.counts[key] : count;
    const step = (by) => () => choose({ counts: { ...ui.counts, [key]: Math.max(have + by, 0) } });
    return el("div", "count", el("span", "label", label), button("die", step(-1), "−"),
      el("b", have === count ? "" : "bad", have), button("die", step(1), "+"));
  });
  const check = button("play", () => ask("count", { counts: ui.counts }), "What went wrong?");
  return fold("I have other amounts", rows, check);
}
