// Runs a forecast, shows its progress, and keeps it up with play while that is quick.

import { show } from "../morph.js";
import { followTravellers, tried } from "./plan.js";

const QUICK_MS = 3000;
const FILE_TYPES = { svg: "image/svg+xml", json: "application/json" };
const UNREACHED = { ok: false, error: { message: "Metanow cannot be reached. Check the connection, then try again." } };

const [form, running, error, news, stale, answers] = ["form", "running", "error", "news", "stale", "answers"].map(
  (name) => document.getElementById(`forecast-${name}`),
);
const bar = running.querySelector("progress");
const storageKey = `forecast ${location.pathname}`;

let current = null;
let last = null;

const revision = () => document.querySelector("[data-revision]").dataset.revision;

function question() {
  return { days: Number(form.elements.days.value), futures: Number(form.elements.futures.value), plans: tried() };
}

// Dropping the request is what cancels the work on the server.
async function run(asked) {
  current?.abort();
  const mine = (current = new AbortController());
  const began = Date.now();
  const from = revision();
  bar.value = 0;
  running.hidden = false;
  error.textContent = news.textContent = "";
  const reply = await follow(asked, mine.signal).catch(() => UNREACHED);
  if (current !== mine) return;
  current = null;
  running.hidden = true;
  if (mine.signal.aborted) {
    news.textContent = "The forecast was cancelled.";
  } else if (reply.ok) {
    last = { asked, reply, from, quick: Date.now() - began < QUICK_MS };
    show(answers, reply.html);
    news.textContent = "The forecast is ready.";
    keepUp();
  } else {
    // A plan that can no longer be made must not leave the page without any forecast.
    if (!last && asked.plans.length) await run({ ...asked, plans: [] });
    error.textContent = reply.error.message;
  }
}

function keepUp() {
  followTravellers();
  stale.hidden = !last || last.from === revision();
  if (!stale.hidden && last.quick && !current) run({ ...last.asked, plans: form.checkValidity() ? tried() : [] });
}

// The server sends a line of JSON for each step of progress, and the reply last.
async function follow(asked, signal) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch("forecast-run", { method: "POST", headers, body: JSON.stringify(asked), signal });
  if (!response.ok) return response.json();
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (unread + part.value).split("\n");
    unread = lines.pop();
    for (const message of lines.map((line) => JSON.parse(line))) {
      if ("ok" in message) return message;
      bar.value = message.done;
    }
  }
  return UNREACHED;
}

function save(kind) {
  const href = URL.createObjectURL(new Blob([last.reply[kind]], { type: FILE_TYPES[kind] }));
  Object.assign(document.createElement("a"), { href, download: `forecast.${kind}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function restore() {
  const kept = JSON.parse(sessionStorage.getItem(storageKey)) ?? question();
  form.elements.days.value = kept.days;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  run(question());
});
form.addEventListener("input", () => sessionStorage.setItem(storageKey, JSON.stringify({ days: question().days })));
document.getElementById("forecast-cancel").addEventListener("click", () => current?.abort());
document.getElementById("forecast-from").addEventListener("shown", keepUp);
answers.addEventListener("click", ({ target }) => target.dataset.save && save(target.dataset.save));

const usual = { ...question(), plans: [] };
restore();
run(form.checkValidity() ? question() : usual);
