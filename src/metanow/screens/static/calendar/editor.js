// The calendar editor: rows of months, and a year that follows what is typed.

import { formFields } from "../forms.js";
import { post } from "../sending.js";
import { say } from "../toast.js";
import { control, part } from "./elements.js";

/** @import { Chosen } from "./elements.js" */

const TYPING_MS = 150;
const PARTS = ["name", "days", "leap_days", "kind"];

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("dialog"));

/** The editor as it was left, if it was closed unfinished. @type {{keys: string, nodes: Node[]} | null} */
let unfinished = null;

/**
 * Opens the editor on a calendar's keys as JSON, or on none. Resolves to null if it is closed unused.
 * @param {string} keys
 * @returns {Promise<Chosen | null>}
 */
export async function editCalendar(keys) {
  if (unfinished?.keys === keys) {
    dialog.replaceChildren(...unfinished.nodes);
  } else {
    const reply = await post("calendar-editor", { calendar: JSON.parse(keys || "null") });
    if (!reply.ok) {
      say(reply.error.message, { refused: true });
      return null;
    }
    dialog.innerHTML = reply.html;
    listen(/** @type {HTMLFormElement} */ (part("editor")));
  }
  unfinished = { keys, nodes: [...dialog.childNodes] };
  const form = part("editor");
  dialog.showModal();
  /** @type {HTMLElement | null} */ (dialog.querySelector("[autofocus]"))?.focus();
  return new Promise((resolve) => {
    form.onsubmit = async (event) => {
      event.preventDefault();
      const chosen = await refresh(/** @type {HTMLFormElement} */ (form));
      if (!chosen) return;
      unfinished = null;
      resolve(chosen);
      dialog.close();
    };
    dialog.addEventListener("close", () => resolve(null), { once: true });
  });
}

/** @param {Element} row @param {string} name */
const field = (row, name) => control(row, `[data-column="${name}"]`);

/** @param {HTMLFormElement} form */
function listen(form) {
  const rows = part("months");
  let typing = 0;
  const changed = () => {
    if (field(/** @type {Element} */ (rows.lastElementChild), "name").value) addRow(rows);
    clearTimeout(typing);
    typing = setTimeout(() => refresh(form), TYPING_MS);
  };
  form.addEventListener("input", changed);
  form.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.key !== "Enter" || !target.matches("input")) return;
    event.preventDefault();
    const next = target.closest(".month-row")?.nextElementSibling;
    if (next) field(next, "name").focus();
  });
  rows.addEventListener("input", ({ target }) => followDays(/** @type {HTMLInputElement} */ (target)));
  rows.addEventListener("paste", (event) => pasteList(rows, event) && changed());
  rows.addEventListener("click", ({ target }) => {
    const button = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("[data-row]"));
    const row = button?.closest(".month-row");
    if (!button || !row) return;
    if (button.dataset.row === "up") {
      if (row.previousElementSibling) row.after(row.previousElementSibling);
    } else {
      field(/** @type {Element} */ (row.nextElementSibling), "name").focus();
      row.remove();
    }
    changed();
  });
  refresh(form);
}

/**
 * Adds an empty row, as long as the last month.
 * @param {Element} rows
 */
function addRow(rows) {
  const model = [...rows.children].reverse().find((row) => field(row, "kind").value === "month");
  const row = /** @type {Element} */ ((model ?? rows.children[0]).cloneNode(true));
  field(row, "name").value = field(row, "leap_days").value = "";
  field(row, "kind").value = "month";
  rows.append(row);
  return row;
}

/**
 * Months are mostly of one length, so the rows still to be named follow the one above them.
 * @param {HTMLInputElement} target
 */
function followDays(target) {
  const row = target.closest(".month-row");
  if (!row || target.dataset.column !== "days" || field(row, "kind").value !== "month") return;
  // A few days are more likely a festival that has not been marked as one yet.
  if (Number(target.value) < 10) return;
  for (let next = row.nextElementSibling; next && !field(next, "name").value; next = next.nextElementSibling) {
    field(next, "days").value = target.value;
  }
}

/**
 * Spreads a pasted list over the rows: "Thaw, Seed, Bloom", or lines such as "Thaw 30".
 * @param {Element} rows
 * @param {ClipboardEvent} event
 */
function pasteList(rows, event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const text = event.clipboardData?.getData("text").trim() ?? "";
  const items = text.split(text.includes("\n") ? "\n" : /[,;]/).filter((item) => item.trim());
  if (target.dataset.column !== "name" || items.length < 2) return false;
  event.preventDefault();
  let row = target.closest(".month-row");
  for (const item of items.slice(0, 200)) {
    row ??= addRow(rows);
    const line = item.trim().replace(/^(?:[-*•]|\d+[.)])\s+/, "");
    const [, name, days] = /^(.*?)[\s,:;(–-]+(\d+)(?: days?)?\)?$/.exec(line) ?? [line, line];
    field(row, "name").value = name;
    if (days) field(row, "days").value = days;
    row = row.nextElementSibling;
  }
  return true;
}

let latest = 0;

/**
 * Shows the year that the fields make, and returns the calendar if they make one.
 * @param {HTMLFormElement} form
 * @returns {Promise<Chosen | null>}
 */
async function refresh(form) {
  const months = [...control(form, "#calendar-months").children].map((row) =>
    Object.fromEntries(PARTS.map((name) => [name, field(row, name).value]).filter(([, value]) => value)),
  );
  const asked = ++latest;
  const reply = await post("calendar-preview", { ...formFields(form), months });
  if (asked === latest && form.isConnected) show(form, reply);
  return reply.ok ? reply : null;
}

/**
 * @param {HTMLFormElement} form
 * @param {any} reply
 */
function show(form, reply) {
  const [year, trial] = [part("year"), part("trial")];
  const empty = reply.error?.code === "no_months";
  part("fault").textContent = reply.ok || empty ? "" : (reply.error.reason ?? reply.error.message);
  year.classList.toggle("stale", !reply.ok && !empty);
  if (empty) year.textContent = reply.error.message;
  if (!reply.ok) return;
  year.innerHTML = reply.html;
  control(form, '[name="trial"]').placeholder = reply.trial.example;
  trial.textContent = reply.trial.fault || reply.trial.reading;
  trial.classList.toggle("error", Boolean(reply.trial.fault));
  const marked = year.querySelector("[aria-current]")?.closest("table");
  if (marked) year.scrollTop = marked.offsetTop;
}
