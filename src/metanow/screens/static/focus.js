// A pressed button often vanishes. The keyboard then carries on from the part of the page that held it.

const PARTS = "[data-live], [data-part], main";
const isSeen = (element) => element.getClientRects().length > 0;
let last = [];

document.addEventListener("focusin", ({ target }) => {
  if (target.closest("dialog")) return;
  last = [target];
  for (let part = target; (part = part.parentElement?.closest(PARTS)); ) last.push(part);
});

function keepFocus() {
  const focused = document.activeElement;
  const lost = focused === document.body || !isSeen(focused);
  if (!lost || !last.length || isSeen(last[0]) || document.querySelector("dialog[open]")) return;
  const part = last.find(isSeen);
  part?.setAttribute("tabindex", "-1");
  part?.focus({ preventScroll: true });
}

document.addEventListener("live:updated", keepFocus);
document.addEventListener("close", keepFocus, { capture: true });
