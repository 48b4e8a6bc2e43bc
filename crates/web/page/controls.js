// The keyboard, gamepads and the touch controls.

import { element } from "page/common.js";
import { ask } from "page/machine.js";

/** Reload, full screen and the developer's tools stay the browser's. */
const BROWSERS_KEYS = new Set(["F5", "F11", "F12"]);

/** @param {KeyboardEvent} event */
function isOurs(event) {
  const isAltGraph = event.getModifierState("AltGraph");
  const hasCtrl = event.ctrlKey && !isAltGraph && !rightCtrlIsDown;
  const isInDialog = document.querySelector("dialog[open]") !== null;
  return !(hasCtrl || event.metaKey || isInDialog || BROWSERS_KEYS.has(event.code));
}

/** It is a joystick's fire button. */
let rightCtrlIsDown = false;

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { code, key } = event;
  const isDown = event.type === "keydown";
  if (code === "ControlRight") rightCtrlIsDown = isDown;
  if (!event.ctrlKey) rightCtrlIsDown = false;
  if (isDown && !isOurs(event)) return;
  if (isDown) event.preventDefault();
  ask({ ask: "key", code, key, isDown });
}

/** @type {Map<number, HTMLElement>} The control under each finger. */
const fingers = new Map();
const touchControls = element("touch", HTMLElement);

/** @param {PointerEvent} event */
function onPointer(event) {
  const held = fingers.get(event.pointerId);
  const under = document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-button]");
  if (event.type === "pointerup" || event.type === "pointercancel") {
    fingers.delete(event.pointerId);
  } else if (under instanceof HTMLElement && under !== held) {
    // A thumb may roll between directions, but must not slide on to a hard drop.
    const rolls = held?.closest("#directions")?.contains(under);
    if (event.type === "pointerdown" || rolls) fingers.set(event.pointerId, under);
  }
  if (fingers.get(event.pointerId) === held) return;

  const controls = [...fingers.values()];
  held?.classList.remove("held");
  for (const control of controls) control.classList.add("held");
  ask({ ask: "touch", pressed: controls.map((control) => Number(control.dataset.button)) });
}

export function pollGamepads() {
  // Some browsers have none on a plain http host.
  for (const pad of navigator.getGamepads?.() ?? []) {
    if (!pad) continue;
    const pressed = pad.buttons.flatMap((button, number) => (button.pressed ? [number] : []));
    ask({ ask: "gamepad", index: pad.index, pressed, axes: pad.axes });
  }
}

export function listenToControls() {
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    ask({ ask: "gamepad", index: gamepad.index, pressed: null, axes: [] });
  });
  touchControls.addEventListener("pointerdown", onPointer);
  addEventListener("pointermove", onPointer);
  addEventListener("pointerup", onPointer);
  addEventListener("pointercancel", onPointer);
  // A long press is a held key, not a call for the magnifier or a menu.
  for (const type of ["touchstart", "contextmenu"]) {
    touchControls.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
}
