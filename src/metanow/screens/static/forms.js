// Reading a form as JSON. "a.0.b" names nest, and "a[]" names gather into a list.

export function formFields(form) {
  const fields = {};
  for (const control of form.elements) {
    if (!control.name || control.matches(":disabled, button, fieldset")) continue;
    const value = valueOf(control);
    if (control.name.endsWith("[]")) {
      const list = (fields[control.name.slice(0, -2)] ??= []);
      if (value !== undefined) list.push(...[value].flat());
    } else if (value !== undefined) {
      put(fields, control.name.split("."), value);
    }
  }
  return withoutGaps(fields);
}

const asOpened = new WeakMap();

export function noteAsOpened(form, address) {
  asOpened.set(form, { address, fields: formFields(form) });
}

// The address of the form's dialog and the fields that it came with. A form on a page has none.
export const openedWith = (form) => asOpened.get(form);

// Play goes on behind an edit, so a field that was left alone must not be sent back.
export function fieldsToSend(form) {
  const before = (/^(edit_|set_rules)/.test(form.dataset.do) && openedWith(form)?.fields) || {};
  const changed = ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name]);
  return Object.fromEntries(Object.entries(formFields(form)).filter(changed));
}

export function fill(form, values) {
  for (const [name, value] of Object.entries(values)) {
    const control = form.elements.namedItem(name);
    control.value = value;
    control.dispatchEvent?.(new Event("input", { bubbles: true }));
  }
}

function valueOf(control) {
  const { type, checked, value, dataset } = control;
  if (type === "checkbox" && !control.hasAttribute("value")) return checked;
  if ((type === "checkbox" || type === "radio") && !checked) return undefined;
  if (type === "select-multiple") return [...control.selectedOptions].map((option) => option.value);
  if (value.trim() === "") return { keep: "", null: null }[dataset.empty];
  if ("json" in dataset) return JSON.parse(value);
  if ("list" in dataset) return value.split(",").map((item) => item.trim()).filter(Boolean);
  return type === "number" || type === "range" ? Number(value) : value;
}

function put(within, [key, ...rest], value) {
  if (!rest.length) within[key] = value;
  else put((within[key] ??= /^\d+$/.test(rest[0]) ? [] : {}), rest, value);
}

function withoutGaps(fields) {
  const closed = (value) => (Array.isArray(value) ? value.filter(() => true) : value);
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, closed(value)]));
}
