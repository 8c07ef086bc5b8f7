// Dream's few touches: the die's tumble, the odds on one screen, and the dreams to replace.

import { show } from "../morph.js";
import { fetchScreen } from "../sending.js";

const TUMBLE_MS = 800;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let lastRoll = document.querySelector(".roll")?.id;

// The result is already on record. It is only kept from view while the die is in the air.
function tumble() {
  const roll = document.querySelector(".roll");
  if (!roll || roll.id === lastRoll) return;
  lastRoll = roll.id;
  // With no choices to follow it, as after a roll to keep a dream, the die is what a phone must show.
  if (roll.closest(".phone #outcome")) roll.closest("#scene").scrollIntoView({ block: "nearest" });
  if (stillness.matches) return;
  const die = roll.querySelector(".die");
  const flight = { rotate: ["-540deg", "12deg", "0deg"], translate: ["90px -50px", "-4px 3px", "0 0"], offset: [0, 0.8] };
  die.animate(flight, { duration: TUMBLE_MS, easing: "ease-out" });
  for (const pip of die.children) pip.animate({ filter: ["blur(9px)", "blur(5px)", "none"], offset: [0, 0.7] }, TUMBLE_MS);
  const veil = { opacity: [0, 0, 1], pointerEvents: ["none", "none", "auto"], offset: [0, 0.75] };
  for (const part of document.querySelectorAll("[data-after-die]")) part.animate(veil, TUMBLE_MS + 200);
}

function showOdds() {
  const chosen = document.querySelector("#dream-form [data-odds]:checked");
  const odds = JSON.parse(chosen?.dataset.odds ?? "{}");
  for (const place of document.querySelectorAll("[data-odds-of]")) place.textContent = odds[place.dataset.oddsOf] ?? "";
}

async function listReplaceable() {
  const list = document.querySelector("#dream-instead[open] select");
  if (!list?.offsetParent) return;
  const reply = await fetchScreen("replaceable");
  if (reply.ok) show(list, reply.html.trim());
}

let hadMoves = Boolean(document.getElementById("moves"));

// Under a long sheet or a long dream, a phone's new choices would otherwise be out of sight.
document.addEventListener("shown", ({ target }) => {
  if (!target.matches(".phone #offered")) return;
  const moves = target.querySelector("#moves");
  moves?.scrollIntoView({ block: "nearest" });
  // Once the choosing is over, what came of it is at the top.
  if (hadMoves && !moves) scrollTo({ top: 0 });
  hadMoves = Boolean(moves);
});

let hadMaker = Boolean(document.querySelector(".phone #new-dream .maker"));

// The form for a new dreamer is long, and the sheet that comes of it is at the top.
document.addEventListener("shown", ({ target }) => {
  if (!target.matches(".phone #new-dream")) return;
  const hasMaker = Boolean(target.querySelector(".maker"));
  if (hadMaker && !hasMaker) scrollTo({ top: 0 });
  hadMaker = hasMaker;
});

document.addEventListener("live:updated", () => {
  tumble();
  showOdds();
  listReplaceable();
});
document.addEventListener("toggle", listReplaceable, { capture: true });
document.addEventListener("input", showOdds);
document.addEventListener("done", showOdds);
showOdds();
