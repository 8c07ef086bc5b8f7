// Keeps the page's live regions current over one socket, and heals it when it drops.

import { show } from "./morph.js";

const SILENCE_MS = 5000;
const RETRY_MS = 700;
const ANSWER_MS = 1000;
const offline = document.getElementById("offline");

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
  const address = new URL(`live/${screen}${location.search}`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const socket = new WebSocket(address);
  let watchdog = setTimeout(drop, SILENCE_MS);

  function drop() {
    clearTimeout(watchdog);
    removeEventListener("offline", drop);
    socket.onmessage = socket.onclose = null;
    socket.close();
    setConnected(false);
    setTimeout(connect, RETRY_MS, screen);
  }

  addEventListener("offline", drop);
  socket.onclose = drop;
  socket.onmessage = ({ data }) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(drop, SILENCE_MS);
    const message = JSON.parse(data);
    if (message.error) return explain(message.error, socket);
    if (message.reload) return location.reload();
    setConnected(true);
    if (message.regions) shown = shown.then(() => answered).then(() => update(message)).catch(reportError);
  };
}

function setConnected(connected) {
  offline.hidden = connected;
  document.body.dataset.connected = connected;
}

// A page that may no longer be shown gives way to the first one, or the server says why not.
function explain(error, socket) {
  if (error.code === "limit" || error.code === "busy") {
    offline.textContent = error.message;
  } else {
    socket.onclose = null;
    if (error.code === "no_such_page") location.assign("./");
    else location.reload();
  }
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
