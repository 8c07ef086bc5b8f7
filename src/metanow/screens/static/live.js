// Keeps the page's live regions current over one socket, and heals it when it drops.

import { show } from "./morph.js";
import { Poller } from "./polling.js";

const SILENCE_MS = 5000;
const RETRY_MS = 700;
const RETRY_WHILE_POLLING_MS = 15_000;
const OPENING_MS = 1000;
const ANSWER_MS = 1000;
const offline = document.getElementById("offline");
let leaving = false;

// The revision that this page has shown. Commands carry it, so that a stale page cannot repeat one.
export let seen = "seen" in document.body.dataset ? Number(document.body.dataset.seen) : null;

export function sawOwn(revision) {
  if (revision === seen + 1) seen = revision;
}

// A command's effect arrives just before its answer. It is shown after, once the dialog has closed.
let answered;
let shown = Promise.resolve();

export function awaitAnswer(reply) {
  answered = new Promise((resolve) => {
    reply.finally(() => setTimeout(resolve));
    setTimeout(resolve, ANSWER_MS);
  });
  return reply;
}

export function connect(screen) {
  const poller = new Poller(`poll/${screen}${location.search}`, receive, () => setConnected(false));
  listen(screen, poller);
}

// The poller stands in whenever the socket is down, or slow to open.
function listen(screen, poller) {
  const address = new URL(`live/${screen}${location.search}`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  let socket;
  try {
    socket = new WebSocket(address);
  } catch {
    return poller.start();
  }
  let watchdog = setTimeout(drop, SILENCE_MS);
  setTimeout(() => socket.readyState === WebSocket.CONNECTING && poller.start(), OPENING_MS);

  function drop() {
    clearTimeout(watchdog);
    removeEventListener("offline", drop);
    socket.onmessage = socket.onclose = null;
    socket.close();
    if (!poller.works) setConnected(false);
    poller.start();
    setTimeout(listen, poller.works ? RETRY_WHILE_POLLING_MS : RETRY_MS, screen, poller);
  }

  addEventListener("offline", drop);
  socket.onclose = drop;
  socket.onmessage = ({ data }) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(drop, SILENCE_MS);
    poller.stop();
    receive(JSON.parse(data));
  };
}

function receive(message) {
  if (message.error) return explain(message.error);
  if (message.reload) return leave();
  setConnected(true);
  if (message.regions) shown = shown.then(() => answered).then(() => update(message)).catch(reportError);
}

// Asking twice would begin the load again, and on a slow network it might never end.
function leave(address) {
  if (leaving) return;
  // A button that gave up this page is taking it elsewhere, and a reload would cut that short.
  if (document.querySelector("[data-post][aria-busy=true]")) return void setTimeout(leave, RETRY_MS, address);
  leaving = true;
  setTimeout(() => (leaving = false), SILENCE_MS);
  if (address) location.assign(address);
  else location.reload();
}

function setConnected(connected) {
  offline.hidden = connected || leaving;
  document.body.dataset.connected = connected;
}

// A page that may no longer be shown gives way to the first one, or the server says why not.
function explain(error) {
  if (error.code === "limit" || error.code === "busy") offline.textContent = error.message;
  else leave(error.code === "no_such_page" && "./");
}

function update(message) {
  seen = message.seen;
  for (const [id, [digest, html]] of Object.entries(message.regions)) {
    const region = document.getElementById(id);
    // The same address has become another screen while the socket was down.
    if (!region) return location.reload();
    if (region.dataset.live === digest) continue;
    region.dataset.live = digest;
    show(region, html);
  }
  document.dispatchEvent(new CustomEvent("live:updated", { detail: { seen } }));
}
