// Files dropped on the page, and requests that carry or fetch one.

const UNREACHED = "Metanow cannot be reached, or the file has changed. Choose it again.";

// Returns the response, or throws an error whose message can be shown.
export async function request(address, query, body) {
  const options = body === undefined ? {} : { method: "POST", body };
  const response = await fetch(`${address}?${new URLSearchParams(query)}`, options).catch(() => null);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => null);
  throw new Error(refusal?.error?.message ?? UNREACHED);
}

// While the page has a [data-drop], a file dropped anywhere on it goes to `take`.
export function onDrop(take, takeMany) {
  const wanted = (event) => document.querySelector("[data-drop]") && event.dataTransfer.types.includes("Files");
  const mark = (on) => document.body.classList.toggle("dropping", on);
  document.addEventListener("dragover", (event) => {
    if (!wanted(event)) return;
    event.preventDefault();
    mark(true);
  });
  document.addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || mark(false));
  document.addEventListener("drop", (event) => {
    if (!wanted(event)) return;
    event.preventDefault();
    mark(false);
    if (takeMany?.(event.dataTransfer)) return;
    const kept = new DataTransfer();
    kept.items.add(event.dataTransfer.files[0]);
    take(kept.files);
  });
}
