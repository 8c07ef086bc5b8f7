// A dream rewrites one of today's events or affects later ones, so a tick clears the other kind.

document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-aim]:checked")) return;
  for (const other of target.form.querySelectorAll("[data-aim]:checked")) {
    if (other !== target && [other.name, target.name].includes("rewrites")) other.checked = false;
  }
});

// On one screen the list is a preview, and a journey or a new day changes what lies near.
document.addEventListener("live:updated", () => {
  const form = document.querySelector("#dream-form:has([data-preview])");
  if (form?.offsetParent) form.dispatchEvent(new CustomEvent("shown", { bubbles: true }));
});
