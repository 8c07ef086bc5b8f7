// The export dialog. A file is fetched before it is saved, so that a refusal shows in its form.

import { request } from "./files.js";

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
  const error = form.querySelector("[data-error]");
  error.textContent = "";
  form.ariaBusy = "true";
  try {
    await save(await request("download", new FormData(form, event.submitter)));
  } catch (refusal) {
    error.textContent = refusal.message;
  }
  form.ariaBusy = null;
});
