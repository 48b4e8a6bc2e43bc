// Files that come to the page, and those that it gives.

import { element, fromBase64, messageOf, onClick, say } from "page/common.js";
import { ask } from "page/machine.js";
import { askAndStore, earlierDisk, setDiskAside, takeStoredDisk } from "page/storage.js";

/** A recording's limit, which is the largest. */
const MOST_MEBIBYTES = 64;

/** Starts the game, on `disk` if that is given. @param {Uint8Array} [disk] */
export function play(disk) {
  askAndStore({ ask: "play", seed: Math.floor(Math.random() * 2 ** 32) }, disk);
  document.body.classList.remove("guest");
}

/** @param {File} file */
async function open(file) {
  if (file.size > MOST_MEBIBYTES * 2 ** 20) {
    throw new Error(`${file.name}: too large: the limit is ${MOST_MEBIBYTES} MiB`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const question =
    `Replace your scores, settings and bricks with those on ${file.name}?\n\n` +
    "The menu will offer your present disk as a download.";
  if (!askAndStore({ ask: "open", name: file.name }, bytes).isSavedGames) {
    document.body.classList.add("guest");
    say("");
  } else if (confirm(question)) {
    askAndStore({ ask: "close" });
    if (!setDiskAside()) return;
    say(`Your scores, settings and bricks are now those of ${file.name}.`);
    play(bytes);
  }
}

/** @param {File | undefined} file */
function openOrComplain(file) {
  element("menu", HTMLDialogElement).close();
  if (file) open(file).catch((error) => say(messageOf(error)));
}

/** @param {string} name @param {() => Uint8Array<ArrayBuffer>} contents */
function download(name, contents) {
  try {
    takeStoredDisk();
    const href = URL.createObjectURL(new Blob([contents()]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    element("menu", HTMLDialogElement).close();
    say(`${name}: ${messageOf(error)}`);
  }
}

export function listenForFiles() {
  const chooser = element("chooser", HTMLInputElement);
  onClick("open", () => chooser.click());
  chooser.addEventListener("change", () => {
    openOrComplain(chooser.files?.[0]);
    // Otherwise the same file could not be chosen twice running.
    chooser.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openOrComplain(event.dataTransfer?.files[0]);
  });
  onClick("get-disk", () => download("nibble64.d64", () => ask({ ask: "disk" }).bytes));
  onClick("get-program", () => download("nibble64.prg", () => ask({ ask: "program" }).bytes));
  onClick("get-earlier", () => download("earlier.d64", () => fromBase64(earlierDisk() ?? "")));
}
