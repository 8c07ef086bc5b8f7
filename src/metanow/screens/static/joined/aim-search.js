// Finds events to aim at beyond the few that the form for a dream lists.

import { awaited, dreamForm } from "../dream/composing.js";
import { show } from "../morph.js";
import { fetchScreen } from "../sending.js";

const PAUSE_MS = 120;
const AIMS = ["rewrites", "affects[]"];
let timer = 0;
let asked = "";

const found = () => document.getElementById("aims-found");

function address() {
  const fields = new FormData(dreamForm() ?? undefined);
  const ticked = [...fields, ...awaited].filter(([name]) => AIMS.includes(name)).map(([, id]) => id);
  const words = /** @type {HTMLInputElement | null} */ (document.querySelector("#aim-search input"));
  const query = { who: String(fields.get("who") ?? ""), q: words?.value ?? "", ticked: ticked.join("\n") };
  return `aim-search?${new URLSearchParams(query)}`;
}

async function fetchFound() {
  const mine = (asked = address());
  const reply = await fetchScreen(mine);
  const place = found();
  if (!place || !reply.ok || asked !== mine) return;
  // Something was ticked meanwhile, and must not be dropped from the list.
  if (address() !== mine) {
    search();
    return;
  }
  show(place, reply.html.trim());
  if (document.activeElement?.closest("#aim-search")) place.querySelector("input")?.scrollIntoView({ block: "nearest" });
}

function search() {
  clearTimeout(timer);
  if (found()) timer = setTimeout(fetchFound, PAUSE_MS);
}

const searchAgain = () => found()?.hasChildNodes() && search();

for (const type of ["input", "focusin"]) {
  document.addEventListener(type, ({ target }) => {
    if (!(target instanceof Element)) return;
    if (target.closest("#aim-search")) search();
    else if (type === "input" && target.matches("[name=who]")) searchAgain();
  });
}

// Enter in a field would put the dream to the table.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target instanceof Element && event.target.closest("#aim-search")) event.preventDefault();
});

document.addEventListener("reset", ({ target }) => {
  if (target !== dreamForm()) return;
  clearTimeout(timer);
  asked = "";
  found()?.replaceChildren();
});

function fetchAwaited() {
  if (awaited.some(([name]) => AIMS.includes(name)) && address() !== asked) search();
}

document.addEventListener("live:updated", searchAgain);
document.addEventListener("dream:awaiting", fetchAwaited);
fetchAwaited();
