// An edit must not replace, unseen, what somebody else has saved since its dialog opened.

import { formFields, openedWith } from "./forms.js";
import { fetchScreen } from "./sending.js";

const EDITS = /^(edit_|set_|correct$|rewrite$|settle_story_question$)/;
const CONTROLS = "input, textarea, select";
const REFUSAL = {
  ok: false,
  error: {
    code: "changed_elsewhere",
    message: "Not saved yet: this was changed elsewhere while you were editing. Look above, then save again to keep yours.",
  },
};

/** @param {unknown} one @param {unknown} other */
const differ = (one, other) => JSON.stringify(one) !== JSON.stringify(other);

/**
 * Fetches the form's dialog afresh, and returns a refusal if a field that is about to be sent has
 * changed there. Each change is refused once: after that it has been seen.
 * @param {HTMLFormElement} form
 * @param {Record<string, unknown>} fields
 */
export async function refusalToOverwrite(form, fields) {
  const opened = openedWith(form);
  if (!opened || !EDITS.test(form.dataset.do ?? "")) return null;
  const reply = await fetchScreen(opened.address);
  // Where the thing has gone altogether, the command's own refusal says so best.
  if (!reply.ok) return reply.error.code === "unreached" ? reply : null;
  const page = new DOMParser().parseFromString(reply.html, "text/html");
  const alike = [...page.forms].filter((it) => it.dataset.do === form.dataset.do);
  // A dialog may have several forms for one command, which differ in their fixed fields.
  const current = alike.find((it) => it.dataset.fields === form.dataset.fields) ?? alike[0];
  if (!current) return null;
  const now = formFields(current);
  const clashes = Object.keys(fields).filter(
    (name) => differ(now[name], opened.fields[name]) && differ(now[name], fields[name]),
  );
  for (const name of clashes) {
    opened.fields[name] = now[name];
    const [control] = controlsOf(form, name);
    if (control) showTheirs(control, controlsOf(current, name).map(inWords).filter(Boolean).join("\n"));
  }
  return clashes.length ? REFUSAL : null;
}

/**
 * Shows, under a control, what has been saved there by somebody else.
 * @param {Element} control
 * @param {string} theirs
 */
export function showTheirs(control, theirs) {
  const field = control.closest("form > *") ?? control;
  const label = control.closest("fieldset")?.querySelector("legend") ?? control.closest("label")?.querySelector("span");
  const note = document.createElement("div");
  note.className = "notice changed-elsewhere";
  note.dataset.of = control.getAttribute("name") ?? "";
  const heading = note.appendChild(document.createElement("b"));
  heading.textContent = `${label?.firstChild?.textContent?.trim() ?? "This"}, as saved elsewhere:`;
  note.appendChild(document.createElement("p")).textContent = theirs || "(nothing)";
  field.parentElement?.querySelector(`[data-of="${CSS.escape(note.dataset.of)}"]`)?.remove();
  field.after(note);
}

/**
 * Returns the controls that make up one field: "tags[]" and "speeds.0.least" belong to lists.
 * @param {HTMLFormElement} form
 * @param {string} name
 */
function controlsOf(form, name) {
  return [...form.querySelectorAll(CONTROLS)].filter((it) => it.getAttribute("name")?.split(/[.[]/)[0] === name);
}

/** @param {Element} control */
function inWords(control) {
  if (control instanceof HTMLSelectElement) return [...control.selectedOptions].map((it) => it.text).join(", ");
  const { type, checked, value, labels } = /** @type {HTMLInputElement} */ (control);
  if (type !== "checkbox" && type !== "radio") return value;
  if (!control.hasAttribute("value")) return checked ? "yes" : "no";
  return checked ? (labels?.[0]?.textContent?.trim() ?? value) : "";
}
