// A passing message, which screen readers announce too.

const toast = document.getElementById("toast");
let timer;

export function say(text, { refused = false } = {}) {
  toast.textContent = text;
  toast.classList.toggle("refused", refused);
  clearTimeout(timer);
  timer = setTimeout(() => (toast.textContent = ""), 2500 + 45 * text.length);
}
