// A plan's list of steps. The hidden `steps` field holds it as the protocol writes it.

/** @typedef {Record<string, unknown>} Step */

// A row keeps the fields of its step that it has no control for, such as those from a scenario.
/** @type {WeakMap<Element, Step>} */
const given = new WeakMap();

/** @param {Element} editor */
const listOf = (editor) => /** @type {HTMLOListElement} */ (editor.querySelector("ol"));
/** @param {Element} editor */
const fieldOf = (editor) => /** @type {HTMLTextAreaElement} */ (editor.querySelector("[name=steps]"));
/** @param {Element} row */
const controlsOf = (row) => /** @type {HTMLInputElement[]} */ ([...row.querySelectorAll("[data-field]")]);

/** @param {Element} editor @param {Step[]} steps */
export function showSteps(editor, steps) {
  listOf(editor).replaceChildren(...steps.map((step) => rowFor(editor, step)));
  fieldOf(editor).value = JSON.stringify(steps);
}

/** @param {Element} editor @returns {Step[]} */
export const readSteps = (editor) => [...listOf(editor).children].map(stepOf);

/** @param {Step} step */
const kindOf = (step) => (step.text === null ? "prevent" : (step.do ?? "wait"));
/** @param {unknown} value */
const isEmptyList = (value) => Array.isArray(value) && !value.length;
/** @type {Record<string, Step>} */
const FRESH = { wait: {}, prevent: { do: "deed", text: null } };

/** @param {Element} editor @param {Step} step */
function rowFor(editor, step) {
  const template = /** @type {HTMLTemplateElement} */ (editor.querySelector(`[data-kind=${kindOf(step)}]`));
  const row = /** @type {HTMLElement} */ (document.importNode(template.content, true).firstElementChild);
  for (const control of controlsOf(row)) {
    const value = step[control.dataset.field ?? ""];
    if (value === undefined) continue;
    if ("empties" in control.dataset) control.checked = isEmptyList(value);
    else if (control.type === "checkbox") control.checked = Boolean(value);
    else control.value = control.defaultValue = Array.isArray(value) ? value.join("; ") : String(value ?? "");
  }
  given.set(row, step);
  return row;
}

/** @param {Element} row */
function stepOf(row) {
  const step = { ...given.get(row) };
  for (const control of controlsOf(row)) {
    const name = control.dataset.field ?? "";
    if (name in step && control.type === "text" && control.value === control.defaultValue) continue;
    if ("empties" in control.dataset && !control.checked && !isEmptyList(step[name])) continue;
    step[name] = valueOf(control);
    if (name === "text") step.mentions = true;
  }
  return step;
}

/** @param {HTMLInputElement} control */
function valueOf(control) {
  if ("empties" in control.dataset) return control.checked ? [] : undefined;
  if (control.type === "checkbox") return control.checked || undefined;
  if (!control.value.trim()) return undefined;
  if ("many" in control.dataset) return control.value.split(";").map((it) => it.trim()).filter(Boolean);
  return control.type === "number" ? Number(control.value) : control.value;
}

/** @param {Element} editor */
const store = (editor) => (fieldOf(editor).value = JSON.stringify(readSteps(editor)));

/** @param {Element} editor */
const load = (editor) => showSteps(editor, JSON.parse(fieldOf(editor).value));

// It listens on the way down, so that previews and unsaved text see the field as it now is.
document.addEventListener(
  "input",
  (event) => {
    const target = /** @type {Element} */ (event.target);
    const editor = target.closest("[data-steps]");
    if (editor) (target === fieldOf(editor) ? load : store)(editor);
  },
  true,
);

document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  const editor = button?.closest("[data-steps]");
  if (!button || !editor) return;
  const row = button.closest("li");
  if (button.dataset.add) {
    const added = rowFor(editor, FRESH[button.dataset.add] ?? { do: button.dataset.add });
    listOf(editor).append(added);
    controlsOf(added)[0]?.select();
    controlsOf(added)[0]?.focus();
  } else if ("earlier" in button.dataset) {
    row?.previousElementSibling?.before(row);
    (row?.previousElementSibling ? button : row?.querySelector("input"))?.focus();
  } else {
    row?.remove();
    editor.querySelector("div.actions")?.querySelector("button")?.focus();
  }
  // The form's listeners hear only of its controls.
  editor.querySelector("[data-add]")?.dispatchEvent(new Event("input", { bubbles: true }));
});

document.addEventListener("shown", ({ target }) => {
  /** @type {Element} */ (target).querySelectorAll("[data-steps]").forEach(load);
});
