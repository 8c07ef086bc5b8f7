// What is typed in a dialog outlasts it. The tab keeps it until it is sent or discarded.

import { attempt } from "./drafts.js";
import { showTheirs } from "./edits.js";
import { openedWith } from "./forms.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} TypedControl */
/** @typedef {Record<string, {typed: string, over: string}>} Unsaved By control: its text, and what that replaced. */

// A control with data-draft keeps its own text.
const TYPED = ":is(textarea, input:not([type]), [type=text], [type=number])[name]:not([data-draft])";
const NOT_WORDS = "[type=number], [data-reader]";

/** @param {HTMLFormElement} form */
function keyOf(form) {
  const opened = openedWith(form);
  return opened && `unsaved ${new URL(opened.address, location.href)} ${form.dataset.do ?? form.dataset.post}`;
}

/** @param {HTMLFormElement} form @returns {Unsaved} */
const read = (form) => JSON.parse(attempt(() => sessionStorage.getItem(keyOf(form))) ?? "{}");

/** @param {HTMLFormElement} form @param {Unsaved} unsaved */
const write = (form, unsaved) => attempt(() => sessionStorage.setItem(keyOf(form), JSON.stringify(unsaved)));

/** @param {HTMLFormElement} form */
export const forgetUnsaved = (form) => attempt(() => sessionStorage.removeItem(keyOf(form)));

/**
 * Several controls may share a name, so each is known by its name and its place among those.
 * @param {HTMLFormElement} form
 * @returns {[string, TypedControl][]}
 */
function typedControls(form) {
  const controls = /** @type {TypedControl[]} */ ([...form.querySelectorAll(TYPED)]);
  const place = (/** @type {TypedControl} */ control) => controls.filter((it) => it.name === control.name).indexOf(control);
  return controls.map((control) => [`${control.name} ${place(control)}`, control]);
}

/**
 * Whoever leaves a dialog with only a number or a date changed means to cancel, so those are kept
 * only beside words.
 * @param {HTMLFormElement} form
 */
function keep(form) {
  const changed = typedControls(form).filter(([, it]) => it.value !== it.defaultValue);
  if (changed.every(([, it]) => it.matches(NOT_WORDS))) return forgetUnsaved(form);
  return write(form, Object.fromEntries(changed.map(([id, it]) => [id, { typed: it.value, over: it.defaultValue }])));
}

/**
 * Takes what is unsaved out of a form, for the one that replaces it.
 * @param {HTMLFormElement} form
 */
export function takeUnsaved(form) {
  const unsaved = read(form);
  forgetUnsaved(form);
  return unsaved;
}

/**
 * Types again what was left unsaved in this form, or what is `carried` from the one that it replaces.
 * @param {HTMLFormElement} form
 * @param {Unsaved} [carried]
 */
export function restoreUnsaved(form, carried = {}) {
  const unsaved = { ...read(form), ...carried };
  const restored = typedControls(form).filter(([id, it]) => id in unsaved && unsaved[id].typed !== it.value);
  for (const [id, control] of restored) {
    if (unsaved[id].over !== control.defaultValue) showTheirs(control, control.defaultValue);
    type(control, unsaved[id].typed);
  }
  if (restored.some(([id]) => !(id in carried))) offerToDiscard(form);
}

/** @param {TypedControl} control @param {string} text */
function type(control, text) {
  control.value = text;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {HTMLFormElement} form */
function offerToDiscard(form) {
  const notice = document.createElement("div");
  notice.className = "notice spread restored";
  notice.innerHTML = `<p role="status">What you typed here before is back. It is not saved yet.</p>
    <button type="button" class="small">Discard it</button>`;
  notice.querySelector("button")?.addEventListener("click", () => {
    const controls = typedControls(form).map(([, control]) => control);
    for (const control of controls) type(control, control.defaultValue);
    for (const note of form.querySelectorAll(".restored, .changed-elsewhere")) note.remove();
    controls[0].focus();
  });
  form.prepend(notice);
}

document.addEventListener("input", ({ target }) => {
  const { form } = /** @type {TypedControl} */ (target);
  if (form && openedWith(form)) keep(form);
});
