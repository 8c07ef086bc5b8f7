// Forms and buttons that act: data-do sends a command, and data-post sends JSON to a route.

import { finishDialog, openDialog } from "./dialogs.js";
import { forgetDrafts } from "./drafts.js";
import { refusalToOverwrite } from "./edits.js";
import { fieldsToSend, fill, formFields } from "./forms.js";
import { sendWithRealDice, usesRealDice } from "./real-dice.js";
import { guarded, post, send } from "./sending.js";
import { say } from "./toast.js";
import { forgetUnsaved } from "./unsaved.js";

const DOUBLE_TAP_MS = 600;
let holding;

const fixedFields = (element) => JSON.parse(element?.dataset.fields ?? "{}");

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.matches("[data-do], [data-post]")) return;
  event.preventDefault();
  const pressed = submitter?.name ? { [submitter.name]: submitter.value } : {};
  const fields = { ...fixedFields(form), ...fieldsToSend(form), ...fixedFields(submitter), ...pressed };
  act(form, { ...form.dataset, ...submitter?.dataset }, fields);
});

document.addEventListener("change", ({ target }) => {
  if (target.form?.matches("[data-at-once]")) target.form.requestSubmit();
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  // The second click of a double click must not answer a refusal that nobody has read.
  if (button?.form && event.detail > 1) event.preventDefault();
  if (!button || (button.form && button.type === "submit")) return;
  if (button.dataset.fill) fill(button.form, JSON.parse(button.dataset.fill));
  // The second click of a double click must not play a second day.
  if (!button.matches("[data-do], [data-post]") || (event.detail > 1 && "rolls" in button.dataset)) return;
  const typed = "withForm" in button.dataset ? formFields(button.form) : {};
  act(button, button.dataset, { ...typed, ...fixedFields(button) });
});

async function act(source, options, fields) {
  if (source.ariaBusy === "true" || (options.confirm && !confirm(options.confirm))) return;
  const form = source.closest("form");
  const inDialog = source.closest("#dialog");
  source.ariaBusy = "true";
  holdOffSecondTap();
  const reply = (await refusalToOverwrite(source, fields)) ?? (await deliver(options, fields));
  // It stays busy while the next page loads, or a second click would make a second campaign.
  if (reply?.go) addEventListener("pagehide", () => (source.ariaBusy = null), { once: true });
  else source.ariaBusy = null;
  if (!reply) return;
  showRefusal(form, reply.error);
  if (!reply.ok) return;
  if (source === form) {
    forgetDrafts(form);
    forgetUnsaved(form);
    if (!("stay" in options)) form.reset();
  }
  if (reply.fill) fill(form, reply.fill);
  if (reply.said && !("quiet" in options)) say(reply.said);
  (source.isConnected ? source : document).dispatchEvent(new CustomEvent("done", { bubbles: true, detail: reply }));
  if (reply.go ?? options.go) location.assign(reply.go ?? options.go);
  else if (options.then) openDialog(options.then);
  else if (inDialog && !("stay" in options)) finishDialog();
}

function holdOffSecondTap() {
  document.body.dataset.justActed = "";
  clearTimeout(holding);
  holding = setTimeout(() => delete document.body.dataset.justActed, DOUBLE_TAP_MS);
}

function deliver(options, fields) {
  if (options.post) return post(options.post, fields);
  const command = guarded({ do: options.do, ...fields });
  const real = options.rolls === "real" || ("rolls" in options && usesRealDice());
  return real ? sendWithRealDice(command) : send(command);
}

function showRefusal(form, error) {
  for (const control of form?.elements ?? []) control.ariaInvalid = null;
  const place = form?.isConnected && form.querySelector("[data-error]");
  const control = error?.field && form?.elements.namedItem(error.field);
  const label = control?.labels?.[0]?.querySelector("span")?.textContent;
  const message = label && error.reason ? `${label}: ${error.reason}` : (error?.message ?? "");
  // The form may be hidden until the table is free, and by then this would be untrue.
  const passing = error?.code === "table_busy" && !form?.closest("dialog");
  if (place) showOnce(place, passing ? "" : message, error);
  if (error && (passing || !place)) say(message, { refused: true });
  if (label) {
    control.ariaInvalid = "true";
    control.focus();
  }
}

// A date's reading or a preview may be saying the same already.
function showOnce(place, message, error) {
  place.textContent = message.replaceAll("`", "");
  if (!error) return;
  if (error.retry) place.append(" ", retryButton(error.retry));
  for (const other of place.closest("form").querySelectorAll(".error")) {
    if (other !== place && [error.message, error.reason].includes(other.textContent.trim())) other.textContent = "";
  }
  place.scrollIntoView({ block: "nearest" });
}

// A refusal may offer a way on: the same form, sent again with a few more fields.
function retryButton({ label, fields }) {
  const button = document.createElement("button");
  button.textContent = label;
  button.dataset.fields = JSON.stringify(fields);
  // Enter presses a form's first submit button, and must not agree to this unread.
  button.type = "button";
  button.addEventListener("click", () => {
    button.type = "submit";
  });
  return button;
}
