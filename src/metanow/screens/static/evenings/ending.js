// An evening ends on its "Previously…", which says whether the backup was made.

document.addEventListener("done", (event) => {
  if (!(event instanceof CustomEvent) || !("backed_up" in event.detail)) return;
  location.assign(`previously?backup=${event.detail.backed_up ? "made" : "failed"}`);
});
