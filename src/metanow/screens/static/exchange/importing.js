// The import dialog. It keeps the file and the GM's choices, and asks for a preview as either changes.

import { closeDialog, openDialog } from "../dialogs.js";
import { sawOwn } from "../live.js";
import { say } from "../toast.js";
import { onDrop, request } from "./files.js";
import { onFolder } from "./folders.js";
import { watchProgress } from "./progress.js";

const TYPING_MS = 300;

const part = (name) => document.getElementById(`import-${name}`);

let choices = {};
let latest;
let typing;

// Sends the file, showing how far the server has come. Only the latest request gets to `use` its reply.
async function upload(address, use) {
  const [file] = part("file").files;
  const body = file ?? part("text").value;
  const [form, bar, error] = [part("file").form, part("progress"), part("error")];
  const watch = (latest = Math.random().toString(36));
  const wanted = () => latest === watch;
  const stopWatching = watchProgress(bar, watch, wanted);
  error.textContent = "";
  form.querySelector(".primary")?.setAttribute("disabled", "");
  try {
    const text = body && (await (await request(address, { ...choices, name: file?.name ?? "", watch }, body)).text());
    if (wanted()) use(text);
  } catch (refusal) {
    if (wanted()) error.textContent = refusal.message;
  }
  stopWatching();
  if (!wanted()) return;
  latest = null;
  bar.hidden = true;
}

// The preview is replaced whole, since one choice can change what every other control shows.
function preview() {
  const place = part("preview");
  upload("import-preview", (html) => {
    const focused = place.contains(document.activeElement) && document.activeElement.name;
    const open = place.querySelector("details")?.open;
    const isNewFile = !place.firstChild && part("file").files.length > 0;
    place.innerHTML = html;
    if (isNewFile) place.scrollIntoView();
    if (open) place.querySelector("details")?.setAttribute("open", "");
    if (focused) (place.querySelector(`[name="${focused}"]:checked`) ?? place.querySelector(`[name="${focused}"]`))?.focus();
  });
}

function startOver() {
  choices = {};
  part("preview").replaceChildren();
  preview();
}

document.addEventListener("change", ({ target }) => {
  if (target.id === "import-file") {
    part("text").value = "";
    startOver();
  } else if (target.closest("#import-preview")) {
    if (target.name === "sheet") choices = {};
    if (target.name === "year") delete choices.date;
    choices[target.name] = target.type === "checkbox" ? target.checked : target.value;
    preview();
  }
});

document.addEventListener("input", ({ target }) => {
  if (target.id !== "import-text") return;
  part("file").value = "";
  clearTimeout(typing);
  typing = setTimeout(() => part("text") && startOver(), TYPING_MS);
});

document.addEventListener("submit", async (event) => {
  if (event.target.getAttribute("id") !== "import") return;
  event.preventDefault();
  await upload("import-events", (text) => {
    const reply = JSON.parse(text);
    sawOwn(reply.revision);
    if (event.target.isConnected) closeDialog();
    say(reply.said);
  });
  event.submitter?.removeAttribute("disabled");
});

async function takeFiles(files) {
  // A dialog that has only just closed still has its fields.
  if (!part("file")?.closest("dialog[open]")) await openDialog("import");
  if (!part("file")) return;
  part("file").files = files;
  part("file").dispatchEvent(new Event("change", { bubbles: true }));
}

onDrop(takeFiles, onFolder(takeFiles));
