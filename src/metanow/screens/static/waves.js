// A new day starts at the top, where the picture moves and the morning is reported.

document.getElementById("meta-day").addEventListener("shown", () => {
  for (const scrolled of [window, document.querySelector(".gm-side")]) scrolled.scrollTo({ top: 0 });
});
