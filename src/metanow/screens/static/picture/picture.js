// The picture on the GM's screen: keeping it current, and what its marks, tools and keys do.

import { openDialog } from "../dialogs.js";
import { show } from "../morph.js";
import { fetchScreen } from "../sending.js";
import { say } from "../toast.js";
import { Chooser } from "./choosing.js";
import { replayNight } from "./dawn.js";
import { followGestures } from "./gestures.js";
import { Lens } from "./lens.js";
import { chooseLifelines, chosenLifelines, whenLifelinesChosen } from "./lifelines.js";

const HOME = 10;

const picture = document.getElementById("picture");
const stage = picture.querySelector(".picture-stage");
const tables = document.getElementById("picture-tables");
const tool = (name) => picture.querySelector(`[data-tool=${name}]`);
const bygone = picture.dataset.bygone;
const memory = `picture ${location.pathname}`;

const chooser = new Chooser(stage, picture.querySelector(".picture-caption"));
const lens = new Lens(stage, fetchDrawing, drawn);
// The traveller being dragged, and the x that they have been dragged to.
let aim = null;

function address(screen, query) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return `${screen}?${new URLSearchParams(given)}`;
}

const scope = () => ({ day: bygone, ...chosenLifelines() });

async function fetchDrawing(query) {
  const size = { width: stage.clientWidth, height: stage.clientHeight };
  const reply = await fetchScreen(address("picture", { ...query, ...size, ...aim, ...scope() }));
  if (!reply.ok) return reply.error.code === "unreached" ? null : say(reply.error.message, { refused: true });
  const template = document.createElement("template");
  template.innerHTML = reply.html;
  return template.content.firstElementChild;
}

function drawn(sheet, old) {
  sessionStorage.setItem(memory, JSON.stringify(lens.wanted));
  tool("spacing").setAttribute("aria-pressed", sheet.dataset.spacing === "even");
  tool("lifelines").hidden = sheet.dataset.people !== "1";
  stage.style.minHeight = `${sheet.dataset.least}px`;
  const theme = matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";
  for (const link of picture.querySelectorAll("[data-same-view]")) {
    link.search = address("", { ...lens.wanted, ...scope(), theme });
  }
  chooser.restore();
  if (!tables.hidden) fillTables();
  if (old && Number(sheet.dataset.today) > Number(old.dataset.today)) replayNight(sheet);
}

async function fillTables() {
  const sheet = lens.sheet;
  const reply = await fetchScreen(address("picture-tables", { ...lens.wanted, ...scope() }));
  if (reply.ok && sheet === lens.sheet) show(tables, reply.html);
}

async function showTables(shown) {
  tables.hidden = !shown;
  tool("tables").setAttribute("aria-expanded", shown);
  tool("tables").textContent = shown ? "Hide the tables" : "Show it as tables";
  if (!shown) return;
  await fillTables();
  tables.focus();
}

// A crowd is zoomed in on until it parts. One that never does is listed in the tables.
function open(mark) {
  const { zoom, who, wave, cell, event, day, person, lifelines } = mark?.dataset ?? {};
  if (zoom && lens.facts.deepest > 2.5) {
    const [start, end] = zoom.split(" ");
    lens.show({ spacing: lens.wanted.spacing, start, end, left: -0.5, right: 1.5 });
  } else if (day) location.assign(address("timescape", { day }));
  else if (event) location.assign(address("event", { id: event, day: bygone }));
  else if (person) location.assign(address("person", { id: person, day: bygone }));
  else if (lifelines) TOOLS.lifelines();
  else if (zoom) showTables(true);
  else if (bygone) chooser.choose(stage.contains(mark) ? mark : null);
  else if (who) openDialog(address("edit-traveller", { who }));
  else if (wave === "present") openDialog("edit-timescape");
  else if (wave) openDialog(address("edit-wave", { wave }));
  else if (cell) openDialog(address("edit-cell", { cell }));
}

function aimAt(next) {
  aim = next;
  return lens.redraw();
}

const TOOLS = {
  in: () => lens.zoom(2, Number(chooser.chosen?.dataset.x ?? lens.width / 2)),
  out: () => lens.zoom(0.5),
  fit: () => lens.show({ spacing: lens.wanted.spacing }),
  spacing: () => lens.show({ ...lens.wanted, spacing: lens.facts.spacing === "even" ? "true" : "even" }),
  lifelines: () => chooseLifelines(bygone),
  tables: () => showTables(tables.hidden),
};

const KEYS = {
  ArrowLeft: () => lens.pan(lens.width / 6),
  ArrowRight: () => lens.pan(-lens.width / 6),
  ArrowDown: () => chooser.step(1),
  ArrowUp: () => chooser.step(-1),
  Enter: () => open(chooser.chosen),
  Escape: () => (aim ? aimAt(null) : chooser.choose(null)),
  "+": TOOLS.in,
  "=": TOOLS.in,
  "-": TOOLS.out,
  0: TOOLS.fit,
  e: TOOLS.spacing,
};

followGestures(stage, lens, {
  canDrag: () => !bygone,
  tap: open,
  drag: (who, at, from) => aimAt(Math.abs(at - from) > HOME ? { who, at } : null),
  cancel: () => aimAt(null),
  async drop() {
    await lens.redraw();
    const jump = { who: aim?.who, to: stage.querySelector("[data-to]")?.dataset.to };
    if (jump.to) await openDialog(address("jump", jump));
    aimAt(null);
  },
});

stage.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(KEYS, event.key)) return;
  event.preventDefault();
  KEYS[event.key]();
});
picture.addEventListener("click", ({ target }) => {
  TOOLS[target.closest("[data-tool]")?.dataset.tool]?.();
  if (tables.contains(target)) open(target.closest("button"));
});
document.addEventListener("live:updated", ({ detail }) => {
  if (String(detail.seen) !== lens.facts.revision) lens.redraw();
});
whenLifelinesChosen(() => lens.redraw());

lens.wanted = JSON.parse(sessionStorage.getItem(memory) ?? "{}");
new ResizeObserver(() => stage.clientWidth && lens.redraw()).observe(stage);
