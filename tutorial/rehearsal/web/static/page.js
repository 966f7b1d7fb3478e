// Any page: its blocks, fields, text box, items and buttons.

import { capital, el } from "./dom.js";
import { picture } from "./pictures.js";
import { drawLine, drawPanel, drawSeat, spoken } from "./scene.js";
import { drawChart, drawScores, drawTurns, paragraphs } from "./story.js";
import { ask, button, key, lineInput, tell, ui, update } from "./ui.js";

const TICKS = ["[ ]", "[x]"];

/** @param {Line} line */
const shownText = (line) => line.map(([text]) => text).join("");

/** @param {string} id */
const press = (id) => ask({ do: "press", name: id });

/** @param {Block} block @returns {Child} */
function drawBlock(block) {
  switch (block.type) {
    case "Prose": {
      const words = shownText(block.text).trim();
      const lead = shownText(block.lead).trim() && el("span.fixed", drawLine(block.lead, false));
      return (
        words && el(`div.prose.tone ${block.tone}`, lead, el("p", drawLine(block.text, false)))
      );
    }
    case "Heading":
      return el("h2", block.text, block.note && el("small", ` ${block.note}`));
    case "Table": {
      /** @param {Line} cell */
      const drawCell = (cell) => el("td", drawLine(cell, false));
      const rows = block.rows.map((row) => el("tr", row.map(drawCell)));
      return el("div.sideways", { tabindex: 0 }, el("table.facts", el("tbody", rows)));
    }
    case "News":
      return drawTurns(block.turns);
    case "Board":
      return [block.seats.map(drawSeat), block.panels.map((each) => drawPanel(each))];
    case "Scores":
      return drawScores(block);
    case "Chart":
      return drawChart(block);
    case "Meter":
      return el("progress", { value: block.share, "aria-label": "How much is done" });
    case "QrCode":
      return el("pre.code", { role: "img", "aria-label": block.link }, block.rows.join("\n"));
    case "Columns":
      return el("div.columns", drawBlocks(block.left), drawBlocks(block.right));
  }
}

/** @param {Block[]} blocks */
const drawBlocks = (blocks) => blocks.length > 0 && el("div.stack", blocks.map(drawBlock));

/** @param {{id: string}} control @param {string} sent */
const heldBy = (control, sent) => ui.typed[control.id] ?? sent;

/**
 * Shows the new value at once, until the laptop's own page has it.
 * @param {{id: string}} control @param {string} text
 */
async function setValue({ id }, text) {
  update({ typed: { ...ui.typed, [id]: text } });
  const reply = await tell({ do: "press", name: id, text });
  if (ui.typed[id] === text) delete ui.typed[id];
  update({ reply: reply.text ? reply : null });
}

/** @param {{id: string}} control */
const setFromInput = (control) => (/** @type {Event} */ event) => {
  setValue(control, /** @type {HTMLInputElement} */ (event.target).value);
};

/** @param {Field} field */
function drawControl(field) {
  const value = heldBy(field, field.value);
  const name = `${field.column} ${field.label}`.trim();
  if (field.kind === "choice") {
    const choices = field.choices.map((each) => {
      const chosen = { "aria-pressed": each === value };
      return button("pill", () => setValue(field, each), chosen, each);
    });
    return el("div.pills", { role: "group", "aria-label": name }, choices);
  }
  const box = { "aria-label": name, value, placeholder: field.placeholder, "data-key": field.id };
  if (field.kind === "text") {
    const phrases = field.suggestions.map((each) => el("option", { value: each }));
    const input = el("input", box, { list: field.id, onchange: setFromInput(field) });
    return [input, el("datalist", { id: field.id }, phrases)];
  }
  /** @param {number} by */
  const step = (by) => () => {
    const now = Number(heldBy(field, field.value) || field.placeholder) || 0;
    return setValue(field, String(Math.max(now + by, 0)));
  };
  const digits = el("input", box, { inputmode: "numeric", oninput: setFromInput(field) });
  const [less, more] = [key(step(-1), "−", `${name}: less`), key(step(1), "+", `${name}: more`)];
  return el("div.stepper", less, digits, more);
}

/** A grid's columns stand side by side, or one under another. @param {Field[]} fields */
function drawFields(fields) {
  const groups = [...new Set(fields.map((each) => each.column))].map((column) => {
    const rows = fields
      .filter((each) => each.column === column)
      .map((field) => {
        const label = el("span", field.label, " ", drawLine(field.note, false));
        const help = field.help && el("small", field.help);
        return el(`div.field ${field.kind}`, label, drawControl(field), help);
      });
    return el("section.panel", column && el("h2", column), rows);
  });
  return groups.length > 0 && el("div.fields", groups);
}

/** @param {Button} each */
const drawButton = (each) =>
  button(each.default ? "play" : "quiet", () => press(each.id), capital(each.label));

/** @param {Item} item @param {boolean} selected */
function drawItem(item, selected) {
  const tick = TICKS.indexOf(shownText(item.note));
  const cells = [...item.cells, ...(tick < 0 ? [item.note] : [])].filter((each) => spoken(each));
  const choose = button(
    `option ${selected && tick < 0 ? "selected" : ""}`,
    () => press(item.id),
    tick >= 0 && { role: "checkbox", "aria-checked": tick > 0 },
    el("b", picture(item.label), item.label),
    cells.map((cell) => el("span.cell", drawLine(cell, false))),
    item.detail && el("small", item.detail),
  );
  const buttons = item.buttons.map(drawButton);
  if (buttons.length > 1) return el("div.menu", choose, el("div.pair", buttons));
  return buttons.length ? el("div.pair", choose, buttons) : choose;
}

/** A search shows its best answer in full. @param {Page} page */
function drawItems({ items, style, box, selected }) {
  if (style !== "search") {
    const drawn = items.map((item, at) => drawItem(item, !box && at > 0 && at === selected));
    return items.length > 0 && el("div.menu", drawn);
  }
  return items.map(({ label, detail }, at) => {
    const open = at === 0 && Boolean(box?.text);
    const how = { open, "data-key": `${label} ${open}` };
    return el("details.stack", how, el("summary", label), paragraphs(detail));
  });
}

/** @param {Page} page @param {TextBox} box */
function drawBox(page, box) {
  const now = () => heldBy(box, box.text);
  const enter = page.buttons.find((each) => each.default);
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (enter) press(enter.id);
    else if (page.reads) ask({ do: "enter", text: now() });
  };
  const input = el("input", {
    "aria-label": page.prompt || page.title,
    "data-key": box.id,
    value: now(),
    placeholder: page.style === "search" ? "Ask in your own words" : "Tap or type",
    autocomplete: "off",
    maxlength: 200,
    oninput: setFromInput(box),
  });
  /** @param {string} text */
  const add = (text) => () => setValue(box, now() + text);
  /** @param {string} word */
  const addWord = (word) => () => setValue(box, `${now().trimEnd()} ${word}`.trimStart());
  const isDigit = (/** @type {string} */ part) => /^\d$/.test(part);
  const digits = box.parts.filter(isDigit).map((digit) => key(add(digit), digit));
  const words = box.parts.filter((each) => !isDigit(each)).map((each) => key(addWord(each), each));
  const rubOut = key(() => setValue(box, now().replace(/\s*(\d|[^\s\d]+)\s*$/, "")), "⌫", "Delete");
  const names = box.suggestions.map((each) => button("pill", () => press(each.id), each.label));
  return el(
    "form.stack",
    { onsubmit },
    page.prompt && box.placeholder && el("p.detail", box.placeholder),
    el("div.pair", input, page.reads && rubOut),
    names.length + words.length > 0 && el("div.pills.many", names, words),
    digits.length > 0 && el("div.keypad", digits, key(add(" "), "space")),
  );
}

/** Everything under the title. @param {Page} page */
export function drawPage(page) {
  const { box, buttons } = page;
  const answersListed = page.items.length > 0 && page.reads;
  const tapped = answersListed && !TICKS.includes(shownText(page.items[0].note)) && box;
  const typing = page.reads && !box && !page.fields.length && !buttons.some((each) => each.default);
  const main = el(
    "div.stack.asked",
    drawBlocks(page.blocks),
    drawFields(page.fields),
    page.prompt && el("h2.prompt", { tabindex: -1 }, page.prompt),
    box && !answersListed && drawBox(page, box),
    drawItems(page),
    typing && lineInput("Type here", (text) => ask({ do: "enter", text })),
    drawBlocks(page.foot),
    !tapped && el("div.dock", buttons.filter((each) => each.default).map(drawButton)),
    el("div.pair.wrapping", buttons.filter((each) => !each.default).map(drawButton)),
  );
  const side = page.side.length > 0 && el("aside.panel", drawBlocks(page.side));
  return el(`div.page ${side ? "with-side" : ""}`, { "data-key": page.title }, main, side);
}
