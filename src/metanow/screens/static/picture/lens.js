// The part of time that the picture shows. Python draws it; between drawings a gesture only
// stretches and slides the last one, by a map x -> x * zoom + shift of the plot's pixels.

const MAGNET = 16;
const STILL = { zoom: 1, shift: 0 };
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const then = (first, second) => ({
  zoom: first.zoom * second.zoom,
  shift: first.shift * second.zoom + second.shift,
});
const undone = ({ zoom, shift }) => ({ zoom: 1 / zoom, shift: -shift / zoom });

export class Lens {
  // What is asked for: the spacing, and the days at the two edges. With no days, everything.
  wanted = {};
  #moved = STILL;
  #next = null;
  #drawing = null;
  #stale = false;
  #framePending = false;

  // `fetchDrawing(query)` resolves to a drawing, and `drawn(new, old)` hears of each one shown.
  constructor(stage, fetchDrawing, drawn) {
    Object.assign(this, { stage, fetchDrawing, drawn });
  }

  get sheet() {
    return this.stage.querySelector(".drawing");
  }

  get facts() {
    return this.sheet?.dataset ?? {};
  }

  // Turn a pointer's place on the page into an x of the plot.
  xOf(event) {
    return event.clientX - this.stage.getBoundingClientRect().left - Number(this.facts.gutter);
  }

  // Return the x of the mark under the pointer or, with none close by, the pointer's own.
  anchorOf(event) {
    const x = this.xOf(event);
    const mark = event.target.closest(".spot.mark");
    const exact = mark && mark.dataset.x * this.#moved.zoom + this.#moved.shift;
    return mark && Math.abs(exact - x) < MAGNET ? exact : x;
  }

  get width() {
    return Number(this.facts.width);
  }

  // Each of these two says whether there was any room left to move.
  zoom(factor, x = this.width / 2) {
    const { lowest, highest, deepest } = this.facts;
    const zoom = this.#moved.zoom;
    factor = clamp(zoom * factor, this.width / (highest - lowest), Number(deepest)) / zoom;
    return this.#move({ zoom: factor, shift: x * (1 - factor) });
  }

  pan(pixels) {
    return this.#move({ zoom: 1, shift: pixels });
  }

  // Show other dates, or another spacing, with no gesture between.
  show(wanted) {
    this.#next = wanted;
    return this.redraw();
  }

  // Ask again. Only one request is out at a time, and the last wish is always the one shown.
  redraw() {
    this.#stale = true;
    this.#drawing ??= this.#catchUp();
    return this.#drawing;
  }

  #move(step) {
    if (!this.sheet) return false;
    const { zoom, shift } = then(this.#moved, step);
    const { lowest, highest } = this.facts;
    const moved = { zoom, shift: clamp(shift, this.width - highest * zoom, -lowest * zoom) };
    const change = then(undone(this.#moved), moved);
    if (Math.abs(change.zoom - 1) < 0.002 && Math.abs(change.shift) < 0.5) return false;
    this.#moved = moved;
    if (!this.#framePending) requestAnimationFrame(() => this.#transform());
    this.#framePending = true;
    this.redraw();
    return true;
  }

  #transform() {
    this.#framePending = false;
    const { zoom, shift } = this.#moved;
    for (const layer of this.stage.querySelectorAll(".stretch")) {
      layer.setAttribute("transform", `matrix(${zoom} 0 0 1 ${shift} 0)`);
    }
    for (const spot of this.stage.querySelectorAll(".spot")) {
      spot.setAttribute("transform", `translate(${spot.dataset.x * (zoom - 1) + shift})`);
    }
  }

  async #catchUp() {
    this.stage.setAttribute("aria-busy", "true");
    try {
      while (this.#stale) {
        this.#stale = false;
        await this.#drawOnce();
      }
    } finally {
      this.#drawing = null;
      this.stage.removeAttribute("aria-busy");
    }
  }

  async #drawOnce() {
    const next = this.#next;
    const sent = this.#moved;
    const gestured = !next && sent !== STILL;
    const query = { ...(next ?? this.wanted) };
    if (gestured) {
      const { zoom, shift } = undone(sent);
      const { start, end, spacing } = this.facts;
      const left = shift / this.width;
      Object.assign(query, { start, end, spacing, left, right: left + zoom });
    }
    this.#next = null;
    const sheet = await this.fetchDrawing(query);
    if (!sheet) return;
    const old = this.sheet;
    this.stage.replaceChildren(sheet);
    const { start, end } = sheet.dataset;
    const { spacing } = next ?? this.wanted;
    this.wanted = "start" in query ? { spacing, start, end } : { spacing };
    // The gesture may have gone on while the drawing was on its way.
    this.#moved = next || this.#moved === sent ? STILL : then(undone(sent), this.#moved);
    if (this.#moved !== STILL) this.#transform();
    this.drawn(sheet, old);
  }
}
