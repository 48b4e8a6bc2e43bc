// Keeps the player's disk in the browser's storage, which all tabs share.

import { fromBase64, messageOf, say, toBase64 } from "page/common.js";
import { ask } from "page/machine.js";

/** A D64 file in Base64. The number is the version of that arrangement. */
const DISK = "nibble64.disk.1";
/** The last disk that was replaced as a whole. */
const EARLIER_DISK = "nibble64.earlier-disk.1";

/** @type {string | null} What storage held when this tab last looked. */
let known = null;

/** @param {string} key */
function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    // Storage is turned off. The first save says so.
    return null;
  }
}

/** Gives the machine what another tab has saved. */
export function takeStoredDisk() {
  const stored = read(DISK);
  if (stored === null || stored === known) return;
  known = stored;
  try {
    ask({ ask: "stored" }, fromBase64(stored));
  } catch (error) {
    setDiskAside();
    say(`The stored disk is damaged, and has been set aside: ${messageOf(error)}`);
  }
}

/**
 * Asks for something that may save. Nothing comes between reading the disk and writing it back.
 * @param {import("page/machine.js").Request} request
 * @param {Uint8Array} [bytes]
 */
export function askAndStore(request, bytes) {
  takeStoredDisk();
  const reply = ask(request, bytes);
  if (reply.hasSaved) {
    const disk = toBase64(reply.bytes);
    if (write(DISK, disk)) known = disk;
  }
  return reply;
}

/** Keeps a copy of the stored disk, and says whether it is safe to replace. */
export function setDiskAside() {
  const stored = read(DISK);
  return stored === null || write(EARLIER_DISK, stored);
}

/** The disk that was set aside, in Base64. */
export function earlierDisk() {
  return read(EARLIER_DISK);
}

/** @param {string} key @param {string} value */
function write(key, value) {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    say("This browser will not store your scores. To keep them, download the disk from the menu.");
    return false;
  }
}
