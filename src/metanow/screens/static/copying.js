// A button with data-copy puts that attribute's text on the clipboard.

import { say } from "./toast.js";

document.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element && target.closest("[data-copy]");
  if (!(button instanceof HTMLElement)) return;
  const text = button.dataset.copy ?? "";
  if (copyBySelecting(text, button) || (await copyByClipboard(text))) say("Copied.");
  else say("This browser will not copy. Select the text, and copy it yourself.", { refused: true });
});

/**
 * Plain HTTP has no clipboard interface, so this older way is tried first, while the tap counts.
 * @param {string} text
 * @param {HTMLElement} button
 */
function copyBySelecting(text, button) {
  const field = document.createElement("textarea");
  field.value = text;
  field.readOnly = true; // Or a phone would raise its keyboard.
  Object.assign(field.style, { position: "fixed", top: "0", opacity: "0" });
  // Nothing outside an open dialog can be selected.
  (button.closest("dialog") ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, field.value.length);
  const copied = document.execCommand("copy");
  field.remove();
  button.focus({ preventScroll: true });
  return copied;
}

/** @param {string} text */
async function copyByClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
