// Opens a screen as a dialog. It is outside the live regions, so nothing pushed disturbs typing.

import { noteAsOpened } from "./forms.js";
import { show } from "./morph.js";
import { fetchScreen } from "./sending.js";
import { say } from "./toast.js";
import { restoreUnsaved, takeUnsaved } from "./unsaved.js";

const dialog = document.getElementById("dialog");
const screenOf = (address) => address.split("?")[0];
let showing = "";
// What is begun inside an element with data-come-back ends in that element's dialog again.
let wayBack = null;

export async function openDialog(address) {
  // Words typed ahead of a slow dialog must not be taken for keys such as U and N.
  dialog.toggleAttribute("data-opening", true);
  const reply = await fetchScreen(address).finally(() => dialog.removeAttribute("data-opening"));
  if (!reply.ok) return say(reply.error.message, { refused: true });
  // A dialog that only changes its kind, as Reveal does, takes the typed words along.
  const carried = screenOf(address) === screenOf(showing) ? [...dialog.querySelectorAll("form")].map(takeUnsaved) : [];
  showing = address;
  dialog.replaceChildren();
  show(dialog, reply.html);
  dialog.querySelectorAll("form").forEach((form, place) => {
    noteAsOpened(form, address);
    restoreUnsaved(form, carried[place]);
  });
  if (!dialog.open) dialog.showModal();
  const first = dialog.querySelector("[autofocus]") ?? dialog.querySelector("[aria-pressed=true]") ?? dialog.querySelector("[data-close]");
  first?.focus();
  if (first?.matches("input")) first.select();
}

export function closeDialog() {
  dialog.close();
}

export async function finishDialog() {
  if (!wayBack || !dialog.open) return dialog.close();
  const { address, scrollTop, unfolded, opened } = wayBack;
  wayBack = null;
  await openDialog(address);
  if (showing !== address) return dialog.close();
  dialog.querySelectorAll("details").forEach((details, place) => (details.open = unfolded[place]));
  dialog.scrollTop = scrollTop;
  [...dialog.querySelectorAll("[data-dialog]")].find((it) => it.dataset.dialog === opened)?.focus();
}

function noteWayBack(button) {
  if (!button?.closest("[data-come-back]")) return;
  const unfolded = [...dialog.querySelectorAll("details")].map((details) => details.open);
  wayBack = { address: showing, scrollTop: dialog.scrollTop, unfolded, opened: button.dataset.dialog };
}

dialog.addEventListener("close", () => {
  if (dialog.open) return;
  dialog.replaceChildren();
  wayBack = null;
});

document.addEventListener("click", ({ target }) => {
  noteWayBack(target.closest("button"));
  const opener = target.closest("[data-dialog]");
  if (opener) openDialog(opener.dataset.dialog);
  target.closest("[data-close]")?.closest("dialog").close();
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (!menu.contains(target) || target.closest("button, a")) menu.open = false;
  }
});
