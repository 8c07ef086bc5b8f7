// Trying plans: each traveller's steps begin as their own plan, and are a trial once they are changed.

import { readSteps, showSteps } from "../plans/steps.js";
import { guarded, send } from "../sending.js";
import { say } from "../toast.js";

const editor = document.querySelector("[data-steps]");
const who = document.querySelector("#forecast-form [name=who]");
const storageKey = `trials ${location.pathname}`;

// Steps by traveller's id, so that a trial follows one who is renamed.
const trials = JSON.parse(sessionStorage.getItem(storageKey)) ?? {};

const travellers = () => JSON.parse(document.querySelector("[data-travellers]").dataset.travellers);
const ownPlan = (id) => JSON.parse(document.querySelector("[data-plans]").dataset.plans)[id] ?? { steps: [] };
const asLine = (id) => ({ ...ownPlan(id), who: travellers()[id], steps: trials[id] });

// The trials as the protocol's `plans`.
export const tried = () => Object.keys(travellers()).filter((id) => id in trials).map(asLine);

// Brings the form up to date with the campaign, and leaves a trial that is being typed alone.
export function followTravellers() {
  if (!editor) return;
  const chosen = who.value;
  who.replaceChildren(...Object.entries(travellers()).map(([id, name]) => new Option(name, id, false, id === chosen)));
  if (who.value !== chosen || !(chosen in trials)) showChosen();
}

function showChosen() {
  showSteps(editor, trials[who.value] ?? ownPlan(who.value).steps);
  keep();
}

function keep() {
  sessionStorage.setItem(storageKey, JSON.stringify(trials));
  document.getElementById("trial-actions").hidden = !(who.value in trials);
}

function drop() {
  delete trials[who.value];
  showChosen();
  who.focus();
  who.form.requestSubmit();
}

async function adopt() {
  if (!who.form.reportValidity()) return;
  const reply = await send(guarded({ do: "set_plan", ...asLine(who.value) }));
  say(reply.ok ? reply.said : reply.error.message, { refused: !reply.ok });
  if (reply.ok) drop();
}

if (editor) {
  who.value = Object.keys(travellers()).find((id) => id in trials) ?? who.value;
  showChosen();
  who.addEventListener("change", showChosen);
  editor.addEventListener("input", () => {
    trials[who.value] = readSteps(editor);
    keep();
  });
  document.getElementById("trial-drop").addEventListener("click", drop);
  document.getElementById("trial-adopt").addEventListener("click", adopt);
}
