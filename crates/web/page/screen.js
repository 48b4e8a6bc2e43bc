// Shows the picture as large as it can be while it stays sharp.

import { element } from "page/common.js";
import { ask } from "page/machine.js";

/** From this many of the display's pixels to one of the C64's, on a phone, uneven ones do not show. */
const FINE_ENOUGH = 2.5;

const stage = element("stage", HTMLElement);
const canvas = element("screen", HTMLCanvasElement);
const context = canvas.getContext("2d", { alpha: false });
let room = { width: 0, height: 0 };

/** Draws the machine's latest picture. */
export function draw() {
  const { width, bytes } = ask({ ask: "picture", wholeBorder: showsWholeBorder() });
  const picture = new ImageData(new Uint8ClampedArray(bytes.buffer), width);
  if (canvas.width !== picture.width || canvas.height !== picture.height) {
    canvas.width = picture.width;
    canvas.height = picture.height;
    fit();
  }
  context?.putImageData(picture, 0, 0);
  // The border goes on to the edges.
  stage.style.backgroundColor = `rgb(${bytes.subarray(0, 3).join()})`;
}

/** The game does without it where that makes the picture larger. Another program may draw in it. */
function showsWholeBorder() {
  return document.body.classList.contains("guest") || scaleFor(384, 272) === scaleFor(328, 208);
}

/** @param {number} width @param {number} height */
function scaleFor(width, height) {
  const most = Math.min(room.width / width, room.height / height) * devicePixelRatio;
  const isPhone = document.body.classList.contains("touch") && devicePixelRatio >= 2;
  return most < 1 || (isPhone && most >= FINE_ENOUGH) ? most : Math.floor(most);
}

/** Also puts the picture's corner on one of the display's pixels. */
function fit() {
  const scale = scaleFor(canvas.width, canvas.height) / devicePixelRatio;
  /** @param {number} all @param {number} part */
  const margin = (all, part) => Math.floor(((all - part * scale) / 2) * devicePixelRatio);
  canvas.style.width = `${canvas.width * scale}px`;
  canvas.style.height = `${canvas.height * scale}px`;
  canvas.style.left = `${margin(room.width, canvas.width) / devicePixelRatio}px`;
  canvas.style.top = `${margin(room.height, canvas.height) / devicePixelRatio}px`;
}

function measure() {
  const { width, height } = stage.getBoundingClientRect();
  room = { width, height };
  fit();
}

new ResizeObserver(measure).observe(stage);
// Moving to another display can change the pixel ratio and nothing else.
addEventListener("resize", measure);
measure();
