// Follows the table, and finds it again after sleep, a lost signal or a restart of the app.

const BASE = location.pathname.replace(/\/$/, "");
const RETRY_MS = 1500;
const SILENCE_MS = 40000;

// `show` is given each new state, or null once the link no longer leads to a seat.
function follow(show) {
  const notice = document.getElementById("link");
  let source, timer;

  function later(action, wait) {
    clearTimeout(timer);
    timer = setTimeout(action, wait);
  }

  function connect() {
    if (source) source.close();
    source = new EventSource(`${BASE}/events`);
    source.addEventListener("ping", () => later(connect, SILENCE_MS));
    source.onerror = lost;
    source.onmessage = (event) => {
      const state = JSON.parse(event.data);
      later(connect, SILENCE_MS);
      notice.textContent = "";
      show(state);
      document.body.dataset.stamp = state.stamp;
    };
    later(connect, SILENCE_MS);
  }

  async function lost() {
    source.close();
    later(connect, RETRY_MS);
    const response = await fetch(location.pathname).catch(() => null);
    if (response && response.status === 404) {
      show(null);
      document.getElementById("page").replaceChildren();
      notice.textContent = await response.text();
    } else if (source.readyState === EventSource.CLOSED) {
      notice.textContent = "Looking for the table… If the conductor has finished, close this page.";
    }
  }

  document.addEventListener("visibilitychange", () => document.hidden || connect());
  window.addEventListener("online", connect);
  connect();
}
