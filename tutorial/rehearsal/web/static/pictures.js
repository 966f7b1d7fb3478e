// The pictures in pictures.svg. Each is drawn beside its word, never in place of it.

import { el } from "./dom.js";

/** @type {Record<string, string>} */
const SAME_PICTURE = { prestige: "star", point: "star", guilder: "money", instrument: "strings" };
const PIPS = ["", "4", "08", "048", "0268", "02468", "023568"];
const AMOUNT = /(\d+ (?:animal|wood|metal|inspiration|apprentices?|prestige|guilders?)\b)/;

/**
 * The picture for a word, if there is one. `die 3` is a die that shows 3.
 * @param {string} word
 */
export function picture(word) {
  if (/^die \d+$/.test(word)) return die(Number(word.slice(4)));
  const lower = word.toLowerCase();
  const names = [lower, lower.replace(/s$/, "")].map((each) => SAME_PICTURE[each] ?? each);
  const name = names.find((each) => document.getElementById(each)?.tagName === "symbol");
  return name && el("svg.picture", { "aria-hidden": true }, el("use", { href: `#${name}` }));
}

/** @param {number} face */
function die(face) {
  const pips = [...(PIPS[face] ?? "")].map(Number).map((at) => {
    return el("circle", { cx: 7 + (at % 3) * 5, cy: 7 + Math.floor(at / 3) * 5, r: 1.7 });
  });
  const body = el("rect", { x: 2, y: 2, width: 20, height: 20, rx: 4.5, fill: "currentColor" });
  return el("svg.picture", { viewBox: "0 0 24 24", "aria-hidden": true }, body, pips);
}

/**
 * `text`, with a picture before each amount such as “2 wood”.
 * @param {string} text
 * @returns {Child[]}
 */
export function pictured(text) {
  return text
    .split(AMOUNT)
    .map((part, at) => (at % 2 ? el("span.whole", picture(part.split(" ")[1]), part) : part));
}
