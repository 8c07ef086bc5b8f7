// The search box: what is typed is looked up as it comes, and Enter takes the chosen match.

import { fetchScreen } from "./sending.js";

const box = /** @type {HTMLDialogElement} */ (document.getElementById("search-box"));
const field = /** @type {HTMLInputElement} */ (box.querySelector("input"));
const list = /** @type {HTMLElement} */ (box.querySelector("[role=listbox]"));
const remark = /** @type {HTMLElement} */ (box.querySelector("[role=status]"));
/** @type {Promise<void> | null} */
let asking = null;

const options = () => /** @type {HTMLElement[]} */ (Array.from(list.querySelectorAll("[role=option]")));
const chosen = () => options().find((it) => it.getAttribute("aria-selected") === "true");

function open() {
  field.value = "";
  list.replaceChildren();
  box.showModal();
  field.focus();
  lookUp();
}

// Only one request is out at a time, and the last words typed are always the ones answered.
function lookUp() {
  asking ??= catchUp().finally(() => (asking = null));
}

async function catchUp() {
  let words, reply;
  do {
    words = field.value;
    reply = await fetchScreen(`search?${new URLSearchParams({ words })}`);
  } while (words !== field.value);
  list.innerHTML = reply.ok ? reply.html : "";
  list.scrollTop = 0;
  options().forEach((option, place) => Object.assign(option, { id: `match-${place}`, tabIndex: -1 }));
  const nothing = reply.ok ? "Nothing matches. Try fewer words." : reply.error.message;
  remark.textContent = options().length ? "" : nothing;
  // With nothing typed, Enter must not play a day.
  choose(words.trim() ? options()[0] : undefined);
}

/** @param {HTMLElement | undefined} option */
function choose(option) {
  for (const it of options()) it.setAttribute("aria-selected", String(it === option));
  if (option) field.setAttribute("aria-activedescendant", option.id);
  else field.removeAttribute("aria-activedescendant");
}

/** @param {number} by */
function step(by) {
  const all = options();
  const place = all.findIndex((it) => it === chosen());
  const next = all.at(place < 0 && by < 0 ? -1 : (place + by) % all.length);
  choose(next);
  next?.scrollIntoView({ block: "nearest" });
}

field.addEventListener("input", lookUp);
field.addEventListener("keydown", async (event) => {
  if (event.isComposing || !["ArrowDown", "ArrowUp", "Enter"].includes(event.key)) return;
  event.preventDefault();
  await asking;
  if (event.key !== "Enter") step(event.key === "ArrowDown" ? 1 : -1);
  else if (box.open) chosen()?.click();
});

// A click on the dialog itself may be on its backdrop.
box.addEventListener("click", ({ target }) => {
  if (target === box || /** @type {Element} */ (target).closest("[role=option]")) box.close();
});
document.getElementById("open-search")?.addEventListener("click", open);
document.addEventListener("keydown", (event) => {
  if (event.key !== "k" || !(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  open();
});
