// The home page: a backup, exported JSON or a scenario becomes a new campaign.

import { say } from "../toast.js";
import { onDrop, request } from "./files.js";

const input = document.getElementById("open-file");
const error = document.getElementById("open-error");

async function open([file]) {
  if (!file) return;
  error.textContent = "";
  say(`Opening ${file.name}…`);
  try {
    const response = await request("open-file", { name: file.name }, file);
    location.assign((await response.json()).go);
  } catch (refusal) {
    say("");
    error.textContent = refusal.message;
    error.scrollIntoView({ block: "nearest" });
  }
  input.value = "";
}

input.addEventListener("change", () => open(input.files));
onDrop(open, (transfer) => {
  if (!transfer.items[0]?.webkitGetAsEntry()?.isDirectory) return false;
  error.textContent = "That is a folder. To bring in a vault, begin a campaign and drop it on History.";
  error.scrollIntoView({ block: "nearest" });
  return true;
});
