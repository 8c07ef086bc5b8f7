// A page that waits is loaded again only once its answer has changed, so nobody loses their place.

const EVERY_MS = 2000;
const waitingFor = document.querySelector("[data-refusal]")?.getAttribute("data-refusal");

async function tryAgain() {
  const response = await fetch(location.href).catch(() => null);
  const refusal = await response?.json().catch(() => null);
  if (response && refusal?.error?.code !== waitingFor) location.reload();
  else setTimeout(tryAgain, EVERY_MS);
}

setTimeout(tryAgain, EVERY_MS);

export {};
