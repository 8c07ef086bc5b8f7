// The export dialog. A file is fetched before it is saved, so that a refusal shows in its form.

import { request } from "./files.js";
import { watchProgress } from "./progress.js";

async function save(response) {
  const link = document.createElement("a");
  link.download = response.headers.get("Content-Disposition").split('"')[1];
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches("[data-download]")) return;
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  const [bar, watch] = [form.querySelector("[data-progress]"), Math.random().toString(36)];
  const stopWatching = watchProgress(bar, watch);
  const error = form.querySelector("[data-error]");
  error.textContent = "";
  form.ariaBusy = "true";
  try {
    const query = [...new FormData(form), ["format", event.submitter.value], ["watch", watch]];
    const response = await request("download", query);
    form.querySelector("[data-notes]").textContent = decodeURIComponent(response.headers.get("Metanow-Notes") ?? "");
    await save(response);
  } catch (refusal) {
    error.textContent = refusal.message;
  }
  stopWatching();
  bar.hidden = true;
  form.ariaBusy = null;
});
