// Shows how far the server has come with a long request.

import { pollProgress } from "../progress.js";

const POLL_MS = 300;

/**
 * Fills and shows `bar` until the function that this returns is called.
 * @param {HTMLElement} bar A label that holds a span and a progress element.
 * @param {string} watch The id that the request carries.
 * @param {() => boolean} wanted Whether the bar is still this request's.
 */
export function watchProgress(bar, watch, wanted = () => true) {
  const [words, meter] = [bar.querySelector("span"), bar.querySelector("progress")];
  return pollProgress(watch, POLL_MS, ({ stage = "Working", done = 0, total }) => {
    if (!(wanted() && words && meter)) return;
    bar.hidden = false;
    words.textContent = `${stage}…`;
    if (total) meter.value = done / total;
    else meter.removeAttribute("value");
  });
}
