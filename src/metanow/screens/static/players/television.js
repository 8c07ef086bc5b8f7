// Nobody can scroll a television. A long reveal is set smaller, and a longer one turns its own pages.

const SIZES = [1, 0.85, 0.7];
const MS_A_LETTER = 60;
const [SHORTEST_MS, LONGEST_MS] = [8000, 45_000];
// A line that the foot of one page cuts through is whole at the head of the next.
const OVERLAP = 0.2;

const latest = /** @type {HTMLElement} */ (document.getElementById("table-latest"));
const pageNumber = /** @type {HTMLElement} */ (document.getElementById("page-number"));
let page = 0;
let timer = 0;

const hiddenHeight = () => Math.max(0, latest.scrollHeight - latest.clientHeight - 1);

function fit() {
  for (const size of SIZES) {
    latest.style.setProperty("--size", String(size));
    if (!hiddenHeight()) break;
  }
  turnTo(0);
}

/** @param {number} wanted */
function turnTo(wanted) {
  const step = latest.clientHeight * (1 - OVERLAP);
  const pages = 1 + Math.ceil(hiddenHeight() / (step || 1));
  page = (wanted + pages) % pages;
  latest.scrollTop = page * step;
  pageNumber.textContent = pages > 1 ? `Page ${page + 1} of ${pages}` : "";
  clearTimeout(timer);
  const toRead = (MS_A_LETTER * latest.innerText.length) / pages;
  if (pages > 1) timer = setTimeout(() => turnTo(page + 1), Math.min(Math.max(toRead, SHORTEST_MS), LONGEST_MS));
}

latest.addEventListener("shown", fit);
latest.addEventListener("click", () => turnTo(page + 1));
document.addEventListener("keydown", ({ key }) => {
  if (key === "ArrowRight") turnTo(page + 1);
  if (key === "ArrowLeft") turnTo(page - 1);
});
new ResizeObserver(fit).observe(/** @type {HTMLElement} */ (latest.parentElement));
