// A passing message, which screen readers announce too.

const toast = document.getElementById("toast");
const GAP = 8;
const TO_KEEP_IN_SIGHT = [".tabs, .primary, h1, h2, h3", ".tabs, .bar-tools > button"];
let timer;

export function say(text, { refused = false } = {}) {
  toast.textContent = text;
  toast.classList.toggle("refused", refused);
  place();
  clearTimeout(timer);
  timer = setTimeout(() => (toast.textContent = ""), 2500 + 45 * text.length);
}

// It sits as low as it can without covering a tab, a heading or a main button. On a page that is
// crowded with those, it keeps clear of the tabs at least.
function place() {
  if (!toast.textContent) return;
  const { left, right, height } = toast.getBoundingClientRect();
  for (const selector of TO_KEEP_IN_SIGHT) {
    const boxes = [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());
    let bottom = innerHeight - GAP;
    for (const box of boxes.sort((one, other) => other.bottom - one.bottom)) {
      const covered = box.left < right && left < box.right && box.top < bottom && bottom - height < box.bottom;
      if (covered) bottom = box.top - GAP;
    }
    toast.style.bottom = `${innerHeight - bottom}px`;
    if (bottom >= height) return;
  }
}

document.addEventListener("live:updated", place);
