// Pointing at a mark, by pointer or by keyboard, and saying in the caption what it is.

const KINDS = ["who", "wave", "event", "cell", "zoom", "day", "person", "lifelines"];
const nameOf = (mark) => KINDS.map((kind) => mark.dataset[kind]).join("/") + Boolean(mark.closest(".gutter"));

export class Chooser {
  #name = null;

  constructor(stage, caption) {
    Object.assign(this, { stage, caption });
    stage.addEventListener("pointerover", ({ target }) => this.#say(target.closest(".mark")));
    stage.addEventListener("pointerleave", () => this.#say(this.chosen));
    stage.addEventListener("blur", () => this.#say(null));
  }

  get chosen() {
    return this.stage.querySelector(".chosen");
  }

  // Go through the marks from left to right, and then up the days.
  step(by) {
    const marks = [...this.stage.querySelectorAll(".mark:not(.plot [data-day])")];
    marks.sort((one, other) => (one.dataset.x ?? 1e9) - (other.dataset.x ?? 1e9));
    const place = marks.indexOf(this.chosen);
    this.choose(marks.at(place < 0 && by < 0 ? -1 : (place + by) % marks.length));
  }

  choose(mark) {
    this.chosen?.classList.remove("chosen");
    mark?.classList.add("chosen");
    this.#name = mark ? nameOf(mark) : null;
    this.#say(mark);
  }

  // Find the chosen mark again in a new drawing.
  restore() {
    const marks = this.#name ? [...this.stage.querySelectorAll(".mark")] : [];
    this.choose(marks.find((mark) => nameOf(mark) === this.#name));
  }

  #say(mark) {
    const words = mark?.querySelector("title")?.textContent ?? "";
    if (this.caption.textContent !== words) this.caption.textContent = words;
  }
}
