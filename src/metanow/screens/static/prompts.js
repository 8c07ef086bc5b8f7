// A button with data-prompt fetches a prompt, and shows it above itself. The form stays as it is.

import { show } from "./morph.js";
import { fetchScreen } from "./sending.js";

document.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element ? target.closest("[data-prompt]") : null;
  const place = button?.closest("div")?.querySelector("[data-prompted]");
  if (!button || !place) return;
  const reply = await fetchScreen(button.getAttribute("data-prompt"));
  if (reply.ok) show(place, reply.html.trim());
  else place.textContent = reply.error.message;
  button.textContent = "Another prompt";
});
