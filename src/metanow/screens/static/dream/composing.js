// The form for a dream: all its fields outlive the page, and one that was sent can be put another way.

import { stored } from "../drafts.js";
import { fetchScreen } from "../sending.js";

/** @typedef {[name: string, value: string]} Field */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

const folder = location.pathname.replace(/[^/]*$/, "");
const DRAFT = `dream draft ${folder}`;
const SENT = `dream sent ${folder}`;
// Set from when the draft is sent until its answer comes, which a page that is left never hears.
const UNANSWERED = `dream unanswered ${folder}`;

/**
 * Fields that wait for their choices to be fetched: the dream to replace, and the events aimed at.
 * @type {Field[]}
 */
export let awaited = [];

export const dreamForm = () => /** @type {HTMLFormElement | null} */ (document.querySelector("#dream-form"));

/** @type {(key: string) => Field[]} */
const read = (key) => JSON.parse(stored.get(key) ?? "[]");

/** @type {(fields: Field[]) => string} */
const textOf = (fields) => (fields.find(([name]) => name === "text")?.[1] ?? "").normalize().trim();

/** @param {HTMLFormElement} form */
function fieldsOf(form) {
  // Hidden fields are worked out afresh from the others.
  const typed = (/** @type {string} */ name) => !form.querySelector(`[type=hidden][name="${name}"]`);
  const filled = [...new FormData(form)].filter(([name, value]) => value && typed(name));
  return JSON.stringify([...filled, ...awaited]);
}

/** @type {(form: HTMLFormElement, field: Field) => Control | undefined} */
function enter(form, [name, value]) {
  for (const control of /** @type {Control[]} */ ([...form.elements])) {
    if (control.name !== name) continue;
    const folded = control.closest("details");
    if (folded) folded.open = true;
    if (control instanceof HTMLInputElement) {
      if (control.value !== value) continue;
      control.checked = true;
    } else if (control instanceof HTMLTextAreaElement) {
      control.value = value;
    } else if (control instanceof HTMLSelectElement && [...control.options].some((it) => it.value === value)) {
      control.value = value;
    } else {
      continue;
    }
    return control;
  }
  return undefined;
}

function enterAwaited() {
  const form = dreamForm();
  if (!form || !awaited.length) return;
  const entered = awaited.map((field) => enter(form, field));
  awaited = awaited.filter((_, index) => !entered[index]);
  entered.find(Boolean)?.dispatchEvent(new Event("input", { bubbles: true }));
  if (awaited.length) form.dispatchEvent(new CustomEvent("dream:awaiting", { bubbles: true }));
}

/** @param {Field[]} fields */
function refill(fields) {
  dreamForm()?.reset();
  awaited = fields;
  enterAwaited();
}

function forget() {
  stored.set(DRAFT, "");
  stored.set(UNANSWERED, "");
}

async function restore() {
  refill(read(DRAFT));
  if (!stored.get(UNANSWERED)) return;
  const reply = await fetchScreen("proposed");
  const listed = new DOMParser().parseFromString(reply.html ?? "", "text/html").querySelectorAll("data");
  if (stored.get(UNANSWERED) && [...listed].some((it) => it.value === textOf(read(DRAFT)))) {
    forget();
    refill([]);
  }
}

/** @param {Event} event */
function keep({ target, isTrusted }) {
  const form = dreamForm();
  if (!(target instanceof Element) || !form?.contains(target)) return;
  if (isTrusted) {
    stored.set(UNANSWERED, "");
    // A choice that has not come by now is no longer on offer.
    if (!target.matches("textarea")) awaited = [];
  }
  stored.set(DRAFT, fieldsOf(form));
}

document.addEventListener("input", keep);
document.addEventListener("change", keep);
document.addEventListener("shown", enterAwaited);

document.addEventListener("submit", ({ target }) => {
  const form = dreamForm();
  if (!form || target !== form) return;
  awaited = [];
  stored.set(SENT, fieldsOf(form));
  stored.set(UNANSWERED, "yes");
});

document.addEventListener("done", ({ target }) => {
  const form = dreamForm();
  if (!form || target !== form) return;
  forget();
  for (const unfolded of form.querySelectorAll("details")) unfolded.open = false;
});

// Only the page that sent a dream knows its aim, since an aim may be a secret.
document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.dataset.reword) return;
  const told = /** @type {Field[]} */ (Object.entries(JSON.parse(target.dataset.reword)).filter(([, value]) => value));
  const sent = textOf(read(SENT)) === textOf(told) ? read(SENT) : [];
  refill([...told, ...sent.filter(([name]) => !told.some(([other]) => other === name))]);
  dreamForm()?.querySelector("textarea")?.focus();
});

// What has just been unfolded may lie under the button that sticks to the foot of a phone.
document.addEventListener("click", ({ target }) => {
  const folded = target instanceof Element && target.closest("#dream-form summary")?.parentElement;
  if (folded) requestAnimationFrame(() => folded.scrollIntoView({ block: "nearest" }));
});

// Another tab of the browser may have sent this very dream.
addEventListener("storage", ({ key, newValue }) => {
  if (key === DRAFT && !newValue) refill([]);
});
addEventListener("pageshow", ({ persisted }) => persisted && restore());
restore();
