// Whose lifelines are drawn, and from where. This browser keeps the choice for each campaign.

import { closeDialog, openDialog } from "../dialogs.js";
import { attempt } from "../drafts.js";
import { fetchScreen } from "../sending.js";

const memory = `lifelines ${location.pathname}`;
/** @type {Record<string, string>} */
let choice = JSON.parse(attempt(() => localStorage.getItem(memory)) ?? "{}");

/** @returns {Record<string, string>} the part of a picture's address that says so */
export function chosenLifelines() {
  return choice;
}

/** @param {string} [day] an earlier meta day */
export function chooseLifelines(day = "") {
  openDialog(`lifelines?${new URLSearchParams({ ...chosenLifelines(), day })}`);
}

/** @param {() => void} redraw */
export function whenLifelinesChosen(redraw) {
  document.addEventListener("submit", async (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || form.id !== "lifelines") return;
    event.preventDefault();
    const refusal = await keep(form, /** @type {HTMLButtonElement | null} */ (event.submitter));
    /** @type {Element} */ (form.querySelector("[data-error]")).textContent = refusal;
    if (refusal) return;
    closeDialog();
    redraw();
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} pressed
 * @returns {Promise<string>} why the choice was not kept, or nothing
 */
async function keep(form, pressed) {
  const fields = new FormData(form);
  const ticked = fields.getAll("lifelines");
  const text = String(fields.get("seen_from")).trim();
  const reading = await fetchScreen(`read-viewpoint?${new URLSearchParams({ text })}`);
  if (!reading.ok) return reading.error.message;
  const { most, likeliest } = form.dataset;
  if (!pressed?.name && ticked.length > Number(most)) return `There is room for ${most}. Untick some.`;
  // Ticks that were left alone go on following play.
  const own = ticked.join() === likeliest ? "" : ticked.join() || "none";
  choice = { lifelines: pressed?.name ? pressed.value : own, seen_from: text };
  attempt(() => localStorage.setItem(memory, JSON.stringify(choice)));
  return "";
}

// The search box comes here from any page.
if (new URLSearchParams(location.search).get("choose") === "lifelines") {
  history.replaceState(null, "", location.pathname);
  chooseLifelines();
}
