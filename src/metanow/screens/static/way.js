// Until somebody picks a length, the form suggests the usual one for the game that is ticked.

const length = /** @type {HTMLSelectElement | null} */ (document.querySelector(".new-campaign [name=length]"));
let picked = false;

// It listens on the form, and so comes before the preview that reads the length.
length?.form?.addEventListener("input", ({ target }) => {
  if (target === length) picked = true;
  else if (!picked && target instanceof HTMLInputElement && target.name === "game") {
    length.value = target.value === "waves" ? "few" : "evening";
  }
});
