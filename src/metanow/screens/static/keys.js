// A control with data-key is pressed by that key, whenever nobody is typing.

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.querySelector(".menu[open]")?.removeAttribute("open");
  // A held Enter would press whichever button comes to have the focus next.
  if (event.key === "Enter" && event.repeat && !event.target.matches("textarea")) event.preventDefault();
  const typing = event.target.closest("input:not([type=checkbox], [type=radio]), textarea, select");
  if (typing || event.defaultPrevented || event.repeat || event.altKey) return;
  if (document.querySelector("dialog[open], dialog[data-opening]")) return;
  const control = document.querySelector(`[data-key="${CSS.escape(keyOf(event))}"]`);
  if (!control || getComputedStyle(control).visibility === "hidden") return;
  event.preventDefault();
  control.click();
});

function keyOf({ key, ctrlKey, metaKey, shiftKey }) {
  if (!ctrlKey && !metaKey) return key.toLowerCase();
  if (key.toLowerCase() === "z") return shiftKey ? "y" : "u";
  return "";
}
