// The new-campaign form's calendar: a ready-made one, the GM's own, or one from a file.

import { request } from "../exchange/files.js";
import { post } from "../sending.js";
import { editCalendar } from "./editor.js";
import { control, part } from "./elements.js";

/** @import { Chosen } from "./elements.js" */

const kind = /** @type {HTMLSelectElement} */ (part("kind"));
const keys = /** @type {HTMLInputElement} */ (part("keys"));
const file = /** @type {HTMLInputElement} */ (part("file"));
const form = /** @type {HTMLFormElement} */ (kind.form);
const dates = [control(form, '[name="past"]'), control(form, '[name="present"]')];

let kindInUse = kind.value;
let suggested = dates.map((field) => field.value);
// The GM's own calendar outlasts a look at another.
let own = "";

/** @param {Chosen} chosen @param {boolean} [keepsDates] */
function use(chosen, keepsDates = false) {
  kindInUse = kind.value;
  keys.value = JSON.stringify(chosen.calendar);
  if (kind.value === "own") own = keys.value;
  part("summary").textContent = chosen.summary;
  part("about").hidden = chosen.earthly;
  const suggestion = kind.value === "earth" ? dates.map((it) => it.defaultValue) : [chosen.past, chosen.present];
  dates.forEach((field, place) => {
    if (field.value === suggested[place] && !keepsDates) field.value = suggestion[place];
    field.dataset.reader = `calendar-date?${new URLSearchParams({ calendar: keys.value })}`;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
  if (!keepsDates) suggested = suggestion;
}

/** @param {Chosen | null} brought */
function tellOfFile(brought) {
  const remarks = brought ? [`Read as ${brought.format}${brought.title && `: ${brought.title}`}.`, ...brought.notes] : [];
  part("remarks").replaceChildren(...remarks.map((textContent) => Object.assign(document.createElement("li"), { textContent })));
  const notes = brought?.dated_notes ?? 0;
  part("notes").hidden = control(part("notes"), "input").disabled = !notes;
  control(part("notes"), "span").textContent = `Bring its ${notes === 1 ? "dated note as an event" : `${notes} dated notes as events`}`;
}

function showKind() {
  part("error").textContent = "";
  part("source").hidden = kind.value !== "file";
  // Begin must wait for the file, or the campaign would have another calendar than the form shows.
  file.required = kind.value === "file";
  if (kind.value === "file") return;
  file.value = "";
  tellOfFile(null);
}

kind.addEventListener("change", async () => {
  const picked = kind.value;
  if (picked === "own") {
    const chosen = await editCalendar(own);
    if (chosen) use(chosen);
    else kind.value = kindInUse;
  } else if (picked === "file") {
    part("about").hidden = true;
  } else {
    const reply = await post("calendar-ready-made", { name: picked });
    if (!reply.ok) kind.value = kindInUse;
    else if (kind.value === picked) use(reply);
  }
  showKind();
});

part("change").addEventListener("click", async () => {
  const chosen = await editCalendar(keys.value);
  if (!chosen) return;
  if (kind.value !== "file" && JSON.stringify(chosen.calendar) !== keys.value) kind.value = "own";
  use(chosen, kind.value === "file");
});

file.addEventListener("change", async () => {
  part("error").textContent = "";
  try {
    const chosen = await (await request("calendar-file", {}, file.files?.[0] ?? "")).json();
    use(chosen);
    tellOfFile(chosen);
  } catch (refusal) {
    file.value = "";
    part("about").hidden = true;
    tellOfFile(null);
    part("error").textContent = /** @type {Error} */ (refusal).message;
  }
});

// Dream has no dates, so a file that is still to be chosen must not hold it up.
form.addEventListener("change", () => {
  file.disabled = control(form, '[name="game"]:checked').value === "dream";
});

// The form is emptied as soon as it is sent, so the file is taken first.
form.addEventListener("submit", () => {
  const notes = file.files?.[0];
  form.addEventListener("done", (event) => bringNotes(/** @type {CustomEvent} */ (event).detail.table, notes), { once: true });
});

/** @param {string | undefined} table @param {File | undefined} notes */
async function bringNotes(table, notes) {
  if (!table || !notes) return;
  try {
    const reply = await (await request(`${table}import-events`, { name: notes.name, skip_bad: true }, notes)).json();
    const [first] = reply.bad;
    if (first) alert(`${reply.bad.length} of the notes could not be read. Note ${first.line}: ${first.reason}`);
  } catch (refusal) {
    alert(`The campaign was made, without its notes. ${/** @type {Error} */ (refusal).message}`);
  }
  location.assign(table);
}

form.addEventListener("reset", () => {
  kind.value = kindInUse = "earth";
  keys.value = "";
  part("about").hidden = true;
  suggested = dates.map((field) => field.defaultValue);
  for (const field of dates) field.dataset.reader = "calendar-date";
  showKind();
});
