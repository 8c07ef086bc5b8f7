// Opens a screen as a dialog. It is outside the live regions, so nothing pushed disturbs typing.

import { noteAsOpened } from "./forms.js";
import { show } from "./morph.js";
import { fetchScreen } from "./sending.js";
import { say } from "./toast.js";

const dialog = document.getElementById("dialog");

export async function openDialog(address) {
  const reply = await fetchScreen(address);
  if (!reply.ok) return say(reply.error.message, { refused: true });
  dialog.replaceChildren();
  show(dialog, reply.html);
  dialog.querySelectorAll("form").forEach(noteAsOpened);
  if (!dialog.open) dialog.showModal();
  const first = dialog.querySelector("[autofocus]") ?? dialog.querySelector("[data-close]");
  first?.focus();
  if (first?.matches("input")) first.select();
}

export function closeDialog() {
  dialog.close();
}

dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-dialog]");
  if (opener) openDialog(opener.dataset.dialog);
  target.closest("[data-close]")?.closest("dialog").close();
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (!menu.contains(target) || target.closest("button, a")) menu.open = false;
  }
});
