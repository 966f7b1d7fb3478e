// Follows the laptop, and finds it again after sleep, a lost signal or a restart of the app.

import { byId, el } from "./dom.js";

const BASE = location.pathname.replace(/\/$/, "");
const RETRY_MS = 1000;
const PATIENCE_MS = 3500;
/** The laptop speaks at least every 2.5 seconds. */
const SILENCE_MS = 6000;
const LOST = "Looking for the table… If it has finished, close this page.";
const CLOSED = "The laptop has stopped. This page stays for you to read.";
const NO_ANSWER = "The table has not answered yet. Trying again…";
const ELSEWHERE = "This link is open in another tab. ";

const notices = { stream: "", request: "" };
let reconnect = () => {};

/** @param {Partial<typeof notices>} changes */
function notify(changes) {
  const { stream, request } = Object.assign(notices, changes);
  const here = stream === ELSEWHERE && el("button", { onclick: reconnect }, "Use it here");
  const fresh = el("div", stream || request, here);
  if (fresh.textContent !== byId("link").textContent) {
    byId("link").replaceChildren(...fresh.childNodes);
  }
}

/** @param {string} address @param {RequestInit} [how] */
async function fetchSoon(address, how) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(address, { ...how, signal: patience.signal });
    return { status: response.status, text: await response.text() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Sends a request until it is answered. Its id lets the laptop carry it out only once.
 * @param {Ask & {stamp: string}} request
 * @returns {Promise<Reply>}
 */
export async function send(request) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const body = JSON.stringify({ ...request, id });
  if (notices.stream) reconnect();
  for (;;) {
    const answer = await fetchSoon(`${BASE}/act`, { method: "POST", body });
    notify({ request: answer ? "" : NO_ANSWER });
    if (answer?.status === 200) return JSON.parse(answer.text);
    if (answer) return { kind: "illegal", text: answer.text };
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/**
 * A browser allows six connections to one host, and a stream holds one. So a tab lets go of its
 * stream when its link is opened in another.
 * @param {(state: State | null) => void} show Given null once the link leads nowhere.
 */
export function follow(show) {
  const tabs = BASE && window.BroadcastChannel ? new BroadcastChannel(BASE) : null;
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;
  let ended = false;

  /** @param {() => void} action @param {number} wait */
  function later(action, wait) {
    clearTimeout(timer);
    timer = setTimeout(action, wait);
  }

  function rest() {
    clearTimeout(timer);
    source?.close();
  }

  function connect() {
    rest();
    source = new EventSource(`${BASE}/events`);
    source.addEventListener("ping", () => later(lost, SILENCE_MS));
    source.onerror = lost;
    source.onmessage = (event) => {
      /** @type {State} */
      const state = JSON.parse(event.data);
      later(lost, SILENCE_MS);
      ended = Boolean(state.seat && (state.result || state.lesson?.last));
      notify({ stream: "" });
      show(state);
      document.body.dataset.stamp = state.stamp;
    };
    later(lost, SILENCE_MS);
  }

  async function lost() {
    rest();
    later(connect, RETRY_MS);
    notify({ stream: ended ? CLOSED : LOST });
    const answer = await fetchSoon(location.pathname);
    if (answer?.status !== 404) return;
    rest();
    show(null);
    notify({ stream: answer.text });
  }

  reconnect = () => {
    tabs?.postMessage("opened");
    connect();
  };
  tabs?.addEventListener("message", () => {
    rest();
    notify({ stream: ELSEWHERE });
  });
  document.addEventListener("visibilitychange", () => document.hidden || reconnect());
  window.addEventListener("online", () => notices.stream === ELSEWHERE || connect());
  reconnect();
}
