// An open dialog covers the toast and keeps it from screen readers, so it shows one of its own.

const NOTICED_MS = 100;
const toast = /** @type {HTMLElement} */ (document.getElementById("toast"));
const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("dialog"));
const echo = document.createElement("div");
echo.setAttribute("role", "status");
let timer = 0;
// A dialog that is opened later has no need to repeat what was said before it.
let saidInDialog = false;

function repeat() {
  clearTimeout(timer);
  if (!saidInDialog) return echo.remove();
  Object.assign(echo, { className: toast.className, textContent: "" });
  echo.style.bottom = toast.style.bottom;
  dialog.append(echo);
  // A screen reader reads only what changes in a region that it already knows of.
  timer = setTimeout(() => (echo.textContent = toast.textContent), NOTICED_MS);
}

new MutationObserver(() => {
  saidInDialog = dialog.open && Boolean(toast.textContent);
  repeat();
}).observe(toast, { childList: true });

dialog.addEventListener("shown", ({ target }) => target === dialog && repeat());
dialog.addEventListener("close", () => {
  saidInDialog = false;
  repeat();
});

export {};
