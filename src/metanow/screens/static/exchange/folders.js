// A vault that is chosen or dropped. Its notes are joined into one file, and its attachments stay.

import { say } from "../toast.js";

/** @typedef {[path: string, file: File]} Note */

const FOLDER = "application/x-metanow-folder";
const NOTE_BYTES = 1_000_000;

/** @param {string} path */
const isHidden = (path) => /(^|\/)\./.test(path);
/** @param {string} path */
const isNote = (path) => /\.md$/i.test(path) && !isHidden(path);

/**
 * Returns a list of one file: a line of JSON with each note's path and size, and then the notes.
 * @param {string} name
 * @param {Note[]} notes
 */
function joined(name, notes) {
  const contents = notes.map(([, file]) => file.slice(0, NOTE_BYTES));
  const listing = JSON.stringify({ name, notes: notes.map(([path], n) => [path, contents[n].size]) });
  const list = new DataTransfer();
  list.items.add(new File([listing, "\n", ...contents], name || "notes", { type: FOLDER }));
  return list.files;
}

/**
 * @param {FileSystemDirectoryEntry} folder
 * @returns {Promise<FileSystemEntry[]>}
 */
async function entriesOf(folder) {
  const reader = folder.createReader();
  const entries = [];
  // A browser hands them over a hundred at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const more = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!more.length) return entries;
    entries.push(...more);
  }
}

/**
 * @param {FileSystemEntry[]} entries
 * @param {string} within The path that leads to them.
 * @returns {Promise<Note[]>}
 */
async function notesAmong(entries, within) {
  const found = entries.map(async (entry) => {
    const path = within + entry.name;
    if (entry.isDirectory && !isHidden(path)) {
      return notesAmong(await entriesOf(/** @type {FileSystemDirectoryEntry} */ (entry)), `${path}/`);
    }
    if (!isNote(path)) return [];
    /** @type {File} */
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return [/** @type {Note} */ ([path, file])];
  });
  return (await Promise.all(found)).flat();
}

/** @param {FileSystemEntry[]} entries */
async function dropped(entries) {
  if (entries.length > 1) return joined("", await notesAmong(entries, ""));
  const folder = /** @type {FileSystemDirectoryEntry} */ (entries[0]);
  return joined(folder.name, await notesAmong(await entriesOf(folder), ""));
}

/** @param {File[]} files Each has a path that begins with the folder's own name. */
function chosen(files) {
  /** @type {Note[]} */
  const all = files.map((file) => [file.webkitRelativePath.replace(/^[^/]*\//, ""), file]);
  const name = files[0]?.webkitRelativePath.split("/")[0] ?? "";
  return joined(name, all.filter(([path]) => isNote(path)));
}

/**
 * Gives `take` each folder that is chosen. The function returned does the same for a drop, and says
 * whether that was a folder or several notes.
 * @param {(files: FileList) => void} take
 */
export function onFolder(take) {
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.id === "import-vault") document.getElementById("import-folder")?.click();
  });
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.id === "import-folder")) return;
    take(chosen([...(target.files ?? [])]));
    target.value = "";
  });
  return (/** @type {DataTransfer} */ transfer) => {
    const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    const severalNotes = entries.filter((entry) => isNote(entry.name)).length > 1;
    if (!severalNotes && !entries.some((entry) => entry.isDirectory)) return false;
    dropped(entries).then(take, () => say("That folder could not be read. Zip it, and drop the zip."));
    return true;
  };
}
