// Real dice: the command is sent with the faces typed so far, until the server needs no more.

import { stored } from "./drafts.js";
import { send } from "./sending.js";

const SETTING = "real dice";
const SECOND_DIGIT_MS = 600;
const dialog = document.getElementById("real-dice");
const part = (name) => document.getElementById(`die-${name}`);

// A tapped face, a typed digit, "back", "rest" or "cancel". They queue, so that fast typing loses none.
let entered = [];
let wake = () => {};

export const usesRealDice = () => Boolean(stored.get(SETTING));

export async function sendWithRealDice(command) {
  const dice = [];
  let rest = false;
  entered = [];
  try {
    for (;;) {
      const reply = await send({ ...command, dice, roll_rest: rest });
      if (reply.error?.code !== "needs_die") return reply;
      const entry = await ask(reply.error, dice);
      if (entry === "cancel") return null;
      if (entry === "back") dice.pop();
      else if (entry === "rest") rest = true;
      else dice.push(entry);
    }
  } finally {
    dialog.close();
  }
}

async function ask({ sides, purpose }, dice) {
  part("name").textContent = `Roll a d${sides}`;
  part("purpose").textContent = `For ${purpose}.`;
  part("typed").textContent = dice.length ? `So far: ${dice.join(" ")}.` : "";
  part("error").textContent = "";
  part("ten").hidden = sides !== 10;
  part("back").hidden = !dice.length;
  part("rest").textContent = dice.length ? "Roll the rest" : "Roll for me";
  if (part("faces").dataset.sides !== String(sides)) layOutFaces(sides);
  if (!dialog.open && !entered.includes("cancel")) dialog.showModal();
  for (;;) {
    const entry = await nextEntry(sides);
    if (typeof entry !== "number" || entry <= sides) return entry;
    // What was typed after a slip was meant for later dice, so it goes too.
    entered = entered.filter((later) => later === "cancel");
    part("error").textContent = `A d${sides} has no ${entry}.`;
  }
}

// A 1 that is typed for a d10 may be the start of 10.
async function nextEntry(sides) {
  while (!entered.length) await new Promise((resolve) => (wake = resolve));
  const entry = entered.shift();
  if (!entry.digit) return entry;
  if (entry.digit === "1" && sides === 10) {
    if (!entered.length) await new Promise((resolve) => setTimeout((wake = resolve), SECOND_DIGIT_MS));
    if (entered[0]?.digit === "0") return nextEntry(sides);
  }
  return Number(entry.digit) || 10;
}

function layOutFaces(sides) {
  const faces = Array.from({ length: sides }, (_, index) => {
    const button = document.createElement("button");
    button.textContent = button.dataset.die = index + 1;
    return button;
  });
  part("faces").dataset.sides = sides;
  part("faces").replaceChildren(...faces);
  part("faces").focus();
}

function enter(entry) {
  entered.push(entry);
  wake();
}

dialog?.addEventListener("close", () => dialog.open || enter("cancel"));
dialog?.addEventListener("click", ({ target }) => {
  const entry = target.closest("[data-die]")?.dataset.die;
  if (entry) enter(Number(entry) || entry);
});
dialog?.addEventListener("keydown", (event) => {
  const { key, ctrlKey, metaKey, repeat } = event;
  const entry = /^\d$/.test(key) ? { digit: key } : { backspace: "back", r: "rest" }[key.toLowerCase()];
  if (!entry || ctrlKey || metaKey || repeat) return;
  event.preventDefault();
  enter(entry);
});

function showSetting(within) {
  for (const box of within.querySelectorAll("[data-real-dice]")) box.checked = usesRealDice();
}

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-real-dice]")) stored.set(SETTING, target.checked ? "yes" : "");
});
document.addEventListener("shown", ({ target }) => showSetting(target));
showSetting(document);
