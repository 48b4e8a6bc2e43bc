// What the other scripts share.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

/** @param {string} id @param {() => unknown} action */
export function onClick(id, action) {
  element(id, HTMLButtonElement).addEventListener("click", action);
}

/** @param {string} text */
export function fromBase64(text) {
  const binary = atob(text);
  // Several times quicker than `Uint8Array.from`, which counts before the title shows.
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

const notice = element("notice", HTMLElement);

/**
 * Shows a line until it is clicked or replaced. An empty one takes it down.
 * @param {string} text
 */
export function say(text) {
  notice.textContent = text;
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

notice.addEventListener("click", () => say(""));
