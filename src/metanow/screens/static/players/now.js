// A new day, a new date and the GM's latest word are at the top, where a scrolled phone would miss them.

document.addEventListener("shown", ({ target }) => {
  if (target.matches("#whereabouts, #told-lately")) scrollTo({ top: 0 });
});
