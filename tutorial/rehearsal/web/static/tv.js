// The public page. Nobody scrolls a TV, so the words shrink and the panels fold until all fits.

const SMALLEST = 0.55;
const overflows = (node) => node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1;
let shown;

function drawStory(state) {
  if (state.result) return drawResult(state);
  if (state.lesson) return [el("h1", "", state.heading), state.passages.map(drawPassage)];
  return [el("h1", "", `${state.names[state.actor]} to move`), el("div", "passage say", state.prompt),
    drawNews(state.news.slice(-8))];
}

function fitStory(story) {
  for (let size = 1; overflows(story) && size > SMALLEST; size -= 0.05) story.style.fontSize = `${size}em`;
}

function fitBoard(board, drawn) {
  for (const { node } of drawn) node.classList.add("folded");
  for (const { node } of [...drawn].sort((a, b) => a.rank - b.rank)) {
    node.classList.remove("folded");
    node.classList.toggle("folded", overflows(board));
  }
}

function draw(state) {
  shown = state;
  if (!state) return;
  const others = state.panels.filter((_, at) => at !== state.lit)
    .map((panel) => ({ rank: panel.rank, node: drawPanel(panel, false) }));
  const story = el("div", "story", drawStory(state));
  const rest = el("div", "rest", others.map((each) => each.node));
  const next = state.lesson && state.lesson.upcoming;
  document.getElementById("page").replaceChildren(
    el("header", "top", el("h2", "", state.title), el("b", "", state.status), drawProgress(state),
      el("span", "soft", stepOf(state))),
    el("div", "left", story, next && el("p", "next", `Next: ${next}`)),
    el("div", "board", state.lit !== null && drawPanel(state.panels[state.lit], true), rest),
    el("footer", "", state.seats.map((seat) => drawSeat(seat, seat.seat === state.actor))));
  fitStory(story);
  fitBoard(rest, others);
}

window.addEventListener("resize", () => draw(shown));
follow(draw);
