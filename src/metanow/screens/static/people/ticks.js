// The ticks for people and needs in a form. The server works them out from the form's words and
// from the choices made by hand, which are all that is kept here.

import { openDialog } from "../dialogs.js";
import { formFields } from "../forms.js";
import { show } from "../morph.js";
import { fetchScreen } from "../sending.js";

const PAUSE_MS = 150;
// The words travel in an address. An @ further on is still read when the form is sent.
const MOST_LETTERS = 4000;
const UNSEEN = "Not sent yet: look at the ticks, then send it again.";

/**
 * @typedef {object} Ticking
 * @property {Record<string, string | boolean>} choices
 * @property {string} shown The query that the ticks on show were made for.
 * @property {number} [timer]
 * @property {boolean} [held] Whether the form is waiting to be sent.
 */

/** @type {WeakMap<HTMLFormElement, Ticking>} */
const tickings = new WeakMap();

/** @param {ParentNode} within @param {string} selector */
const all = (within, selector) => /** @type {HTMLInputElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {EventTarget | null} target Returns its form, if that has ticks. */
function formOf(target) {
  const form = target instanceof Element ? target.closest("form") : null;
  return form?.querySelector("[data-ticks]") ? form : null;
}

/** @param {HTMLFormElement} form */
function tickingOf(form) {
  const ticking = tickings.get(form) ?? { choices: {}, shown: "" };
  tickings.set(form, ticking);
  return ticking;
}

/** @param {HTMLFormElement} form Returns the line that it would send, without what the ticks add. */
function lineOf(form) {
  const line = { do: form.dataset.do, ...JSON.parse(form.dataset.fields ?? "{}"), ...formFields(form) };
  for (const { name } of all(form, "[data-ticks] [name]")) delete line[name.replace("[]", "")];
  delete line.notes;
  if (line.do === "edit_event") delete line.affects;
  if (line.text?.length > MOST_LETTERS) line.text = line.text.slice(0, line.text.lastIndexOf(" ", MOST_LETTERS) + 1);
  return line;
}

/** @param {HTMLFormElement} form */
function queryOf(form) {
  const [line, choices] = [lineOf(form), tickingOf(form).choices].map((it) => JSON.stringify(it));
  return `${new URLSearchParams({ line, choices })}`;
}

/** @param {HTMLFormElement} form Returns why the ticks could not be fetched, if they could not. */
async function refresh(form) {
  const [ticking, query, places] = [tickingOf(form), queryOf(form), all(form, "[data-ticks]")];
  clearTimeout(ticking.timer);
  if (query === ticking.shown) return "";
  const replies = await Promise.all(places.map((place) => fetchScreen(`${place.dataset.ticks}?${query}`)));
  if (query !== queryOf(form)) return refresh(form);
  const refused = replies.find((reply) => !reply.ok);
  if (refused) return String(refused.error.message);
  ticking.shown = query;
  for (const [number, place] of places.entries()) show(place, replies[number].html.trim());
  // A tick that has been touched no longer follows its attribute by itself.
  for (const tick of all(form, "[data-choice][type=checkbox]")) tick.checked = tick.defaultChecked;
  // The quick-entry box lies at the foot of the screen.
  if (form.matches(".jot:focus-within")) form.scrollIntoView({ block: "nearest" });
  return "";
}

/** @param {HTMLFormElement} form */
function refreshSoon(form) {
  const ticking = tickingOf(form);
  clearTimeout(ticking.timer);
  ticking.timer = setTimeout(() => refresh(form), PAUSE_MS);
}

/** @param {HTMLFormElement} form @param {string} key @param {string | boolean} value */
function choose(form, key, value) {
  tickingOf(form).choices[key] = value;
  return refresh(form);
}

/** @param {HTMLFormElement} form @param {HTMLInputElement} field */
function addName(form, field) {
  const name = field.value.trim().replace(/^@/, "");
  field.value = "";
  if (name) choose(form, `add ${name}`, true);
}

/** @param {HTMLFormElement} form @param {string} typed @param {string} meant */
function completeName(form, typed, meant) {
  const field = all(form, "[name=line], [name=title], [name=text]").find((it) => it.value.includes(`@${typed}`));
  if (!field) return;
  const start = field.value.lastIndexOf(`@${typed}`) + 1;
  field.setRangeText(meant, start, start + typed.length, "end");
  field.focus();
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("input", ({ target }) => {
  const [form, control] = [formOf(target), /** @type {HTMLInputElement} */ (target)];
  if (!form) return;
  const { choice } = control.dataset;
  if (choice && control.type === "checkbox") choose(form, choice, control.checked);
  else if (choice) tickingOf(form).choices[choice] = control.value;
  refreshSoon(form);
});

document.addEventListener("change", ({ target }) => {
  const [form, control] = [formOf(target), /** @type {HTMLInputElement} */ (target)];
  if (form && control.matches("[data-adds]")) addName(form, control);
});

document.addEventListener("keydown", (event) => {
  const [form, control] = [formOf(event.target), /** @type {HTMLInputElement} */ (event.target)];
  if (!form || event.key !== "Enter" || !control.matches("[data-adds]")) return;
  event.preventDefault();
  addName(form, control);
});

document.addEventListener("click", async ({ target }) => {
  const form = formOf(target);
  const button = /** @type {Element} */ (target).closest("button");
  if (!form || !button) return;
  const { choice, leadsTo, typed, meant, withDependents } = button.dataset;
  if (typed && meant) completeName(form, typed, meant);
  if (withDependents !== undefined) {
    openDialog(`fall?${new URLSearchParams({ line: JSON.stringify({ ...lineOf(form), text: null }) })}`);
  }
  if (!choice) return;
  await choose(form, choice, true);
  all(form, leadsTo ?? "#cast-state")[0]?.focus();
});

/**
 * Returns the births and deaths that the words suggest. A campaign with nobody in it is not held up
 * for a mere offer.
 * @param {HTMLFormElement} form
 */
const suggested = (form) => all(form, form.querySelector("[data-has-people]") ? "[data-suggested]" : "[data-suggested]:checked");

// Ticks that lag behind the words must not be sent, and a birth or death must not go by unseen.
document.addEventListener("submit", async (event) => {
  const form = formOf(event.target);
  if (!form) return;
  const [ticking, query] = [tickingOf(form), queryOf(form)];
  const inPlay = query.includes(encodeURIComponent("@")) || form.querySelector("[data-choice], [data-has-people]");
  if (query === ticking.shown || !inPlay) return;
  event.preventDefault();
  event.stopPropagation();
  if (ticking.held) return;
  const seen = suggested(form).map((tick) => tick.id);
  ticking.held = true;
  const trouble = await refresh(form);
  ticking.held = false;
  const unseen = suggested(form).find((tick) => !seen.includes(tick.id));
  unseen?.scrollIntoView({ block: "nearest" });
  if (trouble || unseen) all(form, "[data-error]")[0].textContent = trouble || UNSEEN;
  // A form cannot be sent again from within its own event.
  else setTimeout(() => form.requestSubmit(event.submitter));
}, true);

document.addEventListener("reset", ({ target }) => {
  const form = formOf(target);
  if (!form) return;
  clearTimeout(tickingOf(form).timer);
  tickings.delete(form);
  for (const part of all(form, "[data-ticks] > :not([data-has-people])")) part.remove();
});

/** @param {Element | Document} within Fills in a dialog that opens, and a form whose words were kept. */
function start(within) {
  for (const form of within.querySelectorAll("form")) {
    const typed = all(form, "[name=line], [name=text]").some((it) => it.value);
    if (formOf(form) && !tickings.has(form) && (typed || form.closest("dialog"))) refreshSoon(form);
  }
}

document.addEventListener("shown", ({ target }) => start(/** @type {Element} */ (target)));
start(document);
