// The behaviour of history's forms: picking events, a deed's two kinds, jotting, and filters.

import { fetchScreen } from "../sending.js";

const PAUSE_MS = 150;
const timers = new WeakMap();

// What is ticked moves up among the picked, where the next search leaves it alone.
function offerEvents(picker) {
  const url = new URL(picker.dataset.picker, location.href);
  url.searchParams.set("words", picker.querySelector("[type=search]").value);
  const date = picker.form.elements.namedItem("date");
  if (date) url.searchParams.set("date", date.value);
  clearTimeout(timers.get(picker));
  const timer = setTimeout(async () => {
    const reply = await fetchScreen(url);
    if (!reply.ok || timers.get(picker) !== timer) return;
    const [picked, offered] = picker.querySelectorAll("[data-picked], [data-offered]");
    for (const tick of offered.querySelectorAll(":checked")) picked.append(tick.closest("label"));
    const listed = new Set([...picked.querySelectorAll("input")].map((tick) => tick.value));
    offered.innerHTML = reply.html;
    for (const tick of offered.querySelectorAll("input")) {
      if (listed.has(tick.value)) tick.closest("label").remove();
    }
  }, PAUSE_MS);
  timers.set(picker, timer);
}

document.addEventListener("shown", ({ target }) => target.querySelectorAll("[data-picker]").forEach(offerEvents));

document.addEventListener("input", ({ target }) => {
  if (target.matches("[data-picker] [type=search]")) offerEvents(target.closest("[data-picker]"));
  if (target.name === "date") target.form.querySelectorAll("[data-picker]").forEach(offerEvents);
  if (target.name === "rewrites" && target.form.querySelector("[data-prevents]")) {
    const picker = target.form.querySelector("[data-picker]");
    picker.disabled = picker.hidden = target.value !== "";
    target.form.querySelector("[data-prevents]").hidden = target.value === "";
  }
  if (target.matches("[data-filters] select")) target.form.requestSubmit();
  if (target.matches(".jot input")) {
    target.form.querySelector(".jot-details").hidden = true;
    target.form.querySelector("[data-error]").textContent = "";
  }
});

document.addEventListener("click", ({ target }) => {
  target.closest("[data-filters] [data-fill]")?.form.requestSubmit();
});

// Enter in a picker's search field must not send the form half filled.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("[data-picker] [type=search]")) event.preventDefault();
});

document.addEventListener("done", ({ target, detail }) => {
  const details = target.matches?.(".jot") && target.querySelector(".jot-details");
  if (!details) return;
  details.dataset.dialog = `edit-event?${new URLSearchParams({ id: detail.id })}`;
  details.hidden = false;
});
