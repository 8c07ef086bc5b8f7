// Until somebody picks a length, the form suggests the usual one for the game that is ticked.

const lengthField = /** @type {HTMLSelectElement | null} */ (document.querySelector(".new-campaign [name=length]"));
let lengthPicked = false;

// It listens on the form, and so comes before the preview that reads the length.
lengthField?.form?.addEventListener("input", ({ target }) => {
  if (target === lengthField) lengthPicked = true;
  else if (!lengthPicked && target instanceof HTMLInputElement && target.name === "game") {
    lengthField.value = target.value === "waves" ? "few" : "evening";
  }
});
