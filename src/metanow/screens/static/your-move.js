// Marks the tab's title while the table waits for this player, who may be looking at another tab.

const title = document.title;

function mark() {
  document.title = document.querySelector("[data-your-move]") ? `● Your move · ${title}` : title;
}

mark();
document.addEventListener("live:updated", mark);
