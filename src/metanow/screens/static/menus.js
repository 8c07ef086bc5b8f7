// A menu closes when Tab leaves it, and one that has closed hands the focus back to its button.

/** @param {EventTarget | null} target */
const menuOf = (target) => /** @type {HTMLDetailsElement | null} */ (target instanceof Element ? target.closest("details.menu") : null);

// It listens on the window, and so comes after whatever closes the menu, and before a dialog opens.
for (const type of ["click", "keydown"]) {
  addEventListener(type, () => {
    const menu = menuOf(document.activeElement);
    if (menu && !menu.open) menu.querySelector("summary")?.focus({ preventScroll: true });
  });
}

document.addEventListener("focusout", ({ target, relatedTarget }) => {
  const menu = menuOf(target);
  // A click on a label passes the focus through whatever holds the menu.
  const hasLeft = relatedTarget instanceof Element && !menu?.contains(relatedTarget) && !relatedTarget.contains(menu);
  if (menu && hasLeft) menu.open = false;
});
