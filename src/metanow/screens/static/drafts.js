// Half-typed text in a field with data-draft outlives the page.

const folder = location.pathname.replace(/[^/]*$/, "");
const keyOf = (field) => `draft ${folder} ${field.dataset.draft}`;

// Storage can be switched off or full, and the page must work without it.
export const stored = {
  get: (key) => attempt(() => localStorage.getItem(key)),
  set: (key, value) => attempt(() => (value ? localStorage.setItem(key, value) : localStorage.removeItem(key))),
};

export function attempt(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

export function restoreDrafts(within) {
  for (const field of within.querySelectorAll("[data-draft]")) {
    const draft = stored.get(keyOf(field));
    if (draft && field.value === field.defaultValue) field.value = draft;
  }
}

export function forgetDrafts(form) {
  for (const field of form.querySelectorAll("[data-draft]")) stored.set(keyOf(field), "");
}

document.addEventListener("input", ({ target }) => {
  if (target.dataset?.draft) stored.set(keyOf(target), target.value);
});
