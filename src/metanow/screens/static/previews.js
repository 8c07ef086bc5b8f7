// What is shown while typing: how a date is read, and any data-preview screen in the form.

import { formFields } from "./forms.js";
import { show } from "./morph.js";
import { fetchScreen } from "./sending.js";

const PAUSE_MS = 120;
const timers = new WeakMap();

// A list of words goes with commas between, and anything deeper as JSON.
const asText = (value) => ([value].flat().some((it) => it instanceof Object) ? JSON.stringify(value) : (value ?? ""));

function refresh(place, address, query) {
  const url = new URL(address, location.href);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, asText(value));
  clearTimeout(timers.get(place));
  const timer = setTimeout(async () => {
    const reply = await fetchScreen(url);
    if (timers.get(place) !== timer) return;
    place.classList.toggle("error", !reply.ok);
    if (reply.ok) show(place, reply.html.trim());
    else place.textContent = reply.error.message;
  }, PAUSE_MS);
  timers.set(place, timer);
}

function read(field) {
  refresh(field.parentElement.querySelector("[data-reading]"), field.dataset.reader, { text: field.value });
}

function preview(place) {
  const form = place.closest("form");
  const fields = { ...JSON.parse(form.dataset.fields ?? "{}"), ...formFields(form) };
  refresh(place, place.dataset.preview, { width: form.clientWidth, ...fields });
}

function start(within) {
  for (const field of within.querySelectorAll("[data-reader]")) if (field.value) read(field);
  within.querySelectorAll("form [data-preview]").forEach(preview);
}

document.addEventListener("input", ({ target }) => {
  if (target.dataset?.reader) read(target);
  target.form?.querySelectorAll("[data-preview]").forEach(preview);
});
document.addEventListener("reset", ({ target }) => {
  for (const place of target.querySelectorAll("[data-reading], [data-preview]")) {
    timers.delete(place);
    place.replaceChildren();
  }
});
document.addEventListener("shown", ({ target }) => start(target));
start(document);
