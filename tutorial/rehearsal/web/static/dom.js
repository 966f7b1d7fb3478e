// Building and updating the page. All text goes in as text nodes, so a name is never markup.

const SVG_TAGS = ["svg", "use", "circle", "rect", "line", "polyline", "text"];
const HANDLERS = ["onclick", "oninput", "onchange", "onsubmit"];

/**
 * `el("p.note", { title: "…" }, "words")`. The attributes may be left out.
 * @param {string} selector A tag, then any classes, with dots or spaces between.
 * @param {...(Child | Record<string, unknown>)} parts
 * @returns {HTMLElement}
 */
export function el(selector, ...parts) {
  const [tag, ...classes] = selector.split(/[. ]+/).filter(Boolean);
  const space = SVG_TAGS.includes(tag) ? "2000/svg" : "1999/xhtml";
  const node = document.createElementNS(`http://www.w3.org/${space}`, tag);
  node.classList.add(...classes);
  for (const part of /** @type {unknown[]} */ (parts).flat(9)) {
    if (part instanceof Node) node.append(part);
    else if (part && typeof part === "object") setAll(node, part);
    else if (part || part === 0) node.append(...withSigns(String(part)));
  }
  return /** @type {HTMLElement} */ (node);
}

/**
 * The words that mark a made-up rule become a sign, which a screen reader still reads as words.
 * @param {string} text
 */
function withSigns(text) {
  const sign = () => el("abbr", { role: "img", title: "stand-in", "aria-label": "stand-in" }, "°");
  return text.split(" (stand-in)").flatMap((part, at) => (at ? [sign(), part] : [part]));
}

/** @param {Element} node @param {object} attributes */
function setAll(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (HANDLERS.includes(name)) Reflect.set(node, name, value);
    else if (value !== undefined && (value !== false || name.startsWith("aria-"))) {
      node.setAttribute(name, String(value));
    }
  }
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Makes `parent` hold `children`, keeping the nodes that it has wherever they fit.
 * So focus, scrolling and open folds outlast a redraw. A changed `data-key` forces a new node,
 * and `data-as-it-is` leaves a node's children alone.
 * @param {Element} parent
 * @param {...Child} children
 */
export function redraw(parent, ...children) {
  const wanted = [...el("div", children).childNodes];
  wanted.forEach((fresh, at) => {
    const old = parent.childNodes[at];
    if (!old) parent.append(fresh);
    else if (old instanceof Element && fresh instanceof Element && alike(old, fresh)) {
      bringUpToDate(old, fresh);
    } else if (!old.isEqualNode(fresh)) old.replaceWith(fresh);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** @param {Element} old @param {Element} fresh */
const alike = (old, fresh) =>
  old.tagName === fresh.tagName && old.getAttribute("data-key") === fresh.getAttribute("data-key");

/** @param {Element} old @param {Element} fresh */
function bringUpToDate(old, fresh) {
  const was = old.getAttribute("value") ?? "";
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  for (const name of HANDLERS) Reflect.set(old, name, Reflect.get(fresh, name));
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) {
    const beingTyped = old === document.activeElement && old.value !== was;
    if (was !== fresh.defaultValue && !beingTyped) old.value = fresh.defaultValue;
  }
  if (!fresh.hasAttribute("data-as-it-is")) redraw(old, ...fresh.childNodes);
}
