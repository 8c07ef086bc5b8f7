// Paper has room for what the screen folds away.

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-print]")) print();
});

addEventListener("beforeprint", () => {
  for (const folded of document.querySelectorAll(".previously details")) folded.setAttribute("open", "");
});
