// Brings a new day, a wave or a question into sight on a phone, whichever page it is showing.

import { say } from "../toast.js";

const summons = document.getElementById("joined-summons");
const listed = () => [...document.querySelectorAll("#joined-tidings data")];
let known = listed().map((it) => it.value);
let summonedFor = [];

// The sheet and the date stay in view above it, if there is room for them.
function bringIntoSight(place) {
  scrollTo({ top: 0 });
  const floor = document.querySelector(".phone > .tabs").getBoundingClientRect().top;
  if (place.getBoundingClientRect().bottom > floor) place.scrollIntoView();
}

const wordsOf = (tidings) => tidings.map((it) => it.textContent).reverse().join(" ").trim();

const placeOf = (tiding) => document.getElementById(tiding.dataset.place);

function tell(fresh) {
  const place = fresh.map(placeOf).find(Boolean);
  if (place) {
    bringIntoSight(place);
    // The most pressing now speaks for itself. A new day, which comes last, may be out of sight.
    if (fresh.at(-1).value.startsWith("day-")) say(fresh.at(-1).textContent);
  } else if (summons.pathname !== location.pathname && wordsOf(fresh)) {
    summonedFor = fresh.map((it) => it.value);
  }
}

// A vote is cast low on the page, and what came of it is told above.
function showOutcome() {
  const outcome = document.getElementById("outcome");
  if (outcome && !document.activeElement.matches("textarea, input")) bringIntoSight(outcome);
}

// It calls the player from another page, for as long as what it tells of is so.
function summon() {
  const standing = listed().filter((it) => summonedFor.includes(it.value));
  summons.hidden = !wordsOf(standing);
  if (summons.hidden) return;
  summons.textContent = `${wordsOf(standing)} Go and see.`;
  summons.hash = standing[0].dataset.place;
}

document.addEventListener("live:updated", () => {
  // Whoever has only now made a dreamer has missed nothing.
  const fresh = known.length ? listed().filter((it) => !known.includes(it.value)) : [];
  const before = known;
  known = listed().map((it) => it.value);
  if (fresh.length) tell(fresh);
  else if (before.some((it) => it.startsWith("ballot-") && !known.includes(it))) showOutcome();
  if (summonedFor.length) summon();
});
