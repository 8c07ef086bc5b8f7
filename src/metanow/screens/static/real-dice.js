// Real dice: the faces are asked for one by one, and nothing is played until they are confirmed.

import { stored } from "./drafts.js";
import { post, send } from "./sending.js";

const SETTING = "real dice";
const KEYS = { backspace: "back", r: "rest", enter: "enter", " ": "gap", ",": "gap" };
const dialog = document.getElementById("real-dice");
const part = (name) => document.getElementById(`die-${name}`);

// A tapped face, a typed digit, "done", "cancel" or a word of KEYS. They queue, so that fast typing loses none.
let entered = [];
let wake = () => {};
let listening = false;

export const usesRealDice = () => Boolean(stored.get(SETTING));

export async function sendWithRealDice(command) {
  entered = [];
  listening = true;
  try {
    const reply = await send({ ...command, dice: [] });
    return reply.error?.code === "needs_die" ? await collect(command, reply.error) : reply;
  } finally {
    listening = false;
    dialog.close();
  }
}

async function collect(command, first) {
  const dice = [];
  // Which die each face is for, and then the next one: null once no more are needed.
  const wanted = [first];
  let last;
  let slipped = false;
  for (;;) {
    const next = wanted[dice.length];
    ask(next, dice);
    const entry = await nextEntry();
    if (entry === "cancel") return null;
    // Faces typed blind after a slip may be one die out, so they are not played unseen.
    if (entry === "enter" && !next && slipped) {
      slipped = false;
      part("error").textContent = "A face was left out. Check them, then press Enter again.";
      continue;
    }
    if (entry === "rest" || (!next && (entry === "done" || entry === "enter"))) return play({ ...command, dice, roll_rest: Boolean(next) });
    // However long the pause, a 0 that is typed straight after a d10's 1 makes it a 10.
    const makesTen = entry.digit === "0" && last?.digit === "1" && wanted[dice.length - 1].sides === 10;
    if (entry === "back" || makesTen) dice.pop();
    last = entry;
    part("error").textContent = "";
    if (typeof entry === "string") continue;
    const face = Number(entry.digit ?? entry) || 10;
    if (!fits(face, wanted[dice.length])) {
      [last, slipped] = [null, true];
      continue;
    }
    dice.push(face);
    const reply = await post("next-die", { ...command, dice });
    if (!reply.ok && reply.error.code !== "needs_die") return reply;
    wanted[dice.length] = reply.error ?? null;
  }
}

async function play(command) {
  const reply = await send(command);
  dialog.close();
  // The focus has gone back to a button, which one Enter too many would press.
  if (reply.ok) document.activeElement?.blur();
  return reply;
}

function fits(face, die) {
  if (die && face <= die.sides) return true;
  part("error").textContent = die ? `A d${die.sides} has no ${face}.` : "No more dice are needed.";
  return false;
}

function ask(die, dice) {
  part("name").textContent = die ? `Roll a d${die.sides}` : "That is every die";
  part("purpose").textContent = die ? `For ${die.purpose}.` : "Nothing is played until you press Done.";
  part("typed").textContent = dice.length ? `So far: ${dice.join(" ")}.` : "";
  part("how").hidden = part("rest").parentElement.hidden = !die;
  part("done").hidden = Boolean(die);
  part("ten").hidden = die?.sides !== 10;
  part("back").hidden = !dice.length;
  part("rest").textContent = dice.length ? "Roll the rest" : "Roll for me";
  if (die && part("faces").dataset.sides !== String(die.sides)) layOutFaces(die.sides);
  for (const face of part("faces").children) face.disabled = !die;
  if (!dialog.open && !entered.includes("cancel")) {
    part("error").textContent = "";
    dialog.showModal();
  }
}

async function nextEntry() {
  while (!entered.length) await new Promise((resolve) => (wake = resolve));
  return entered.shift();
}

function layOutFaces(sides) {
  const faces = Array.from({ length: sides }, (_, index) => {
    const button = document.createElement("button");
    button.textContent = button.dataset.die = index + 1;
    return button;
  });
  part("faces").dataset.sides = sides;
  part("faces").replaceChildren(...faces);
}

function enter(entry) {
  // A face that kept the focus would be entered again by Enter.
  part("faces").focus();
  entered.push(entry);
  wake();
}

dialog?.addEventListener("close", () => dialog.open || enter("cancel"));
dialog?.addEventListener("click", ({ target }) => {
  const entry = target.closest("[data-die]")?.dataset.die;
  if (entry) enter(Number(entry) || entry);
});

// Keys count from the moment that a roll is asked for, whether or not its dialog has opened yet.
function takeKey(event) {
  const { key, ctrlKey, metaKey, repeat, target } = event;
  const entry = listening && (/^\d$/.test(key) ? { digit: key } : KEYS[key.toLowerCase()]);
  const pressesButton = (key === "Enter" || key === " ") && target.matches("#real-dice button");
  if (!entry || ctrlKey || metaKey || pressesButton) return;
  event.preventDefault();
  if (!repeat) enter(entry);
}

document.addEventListener("keydown", takeKey, { capture: true });

function showSetting(within) {
  for (const box of within.querySelectorAll("[data-real-dice]")) box.checked = usesRealDice();
}

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-real-dice]")) stored.set(SETTING, target.checked ? "yes" : "");
});
document.addEventListener("shown", ({ target }) => showSetting(target));
showSetting(document);
