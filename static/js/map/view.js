// Which part of the map is in view. It is kept here, since each update puts the server's view back.
import { find, hit } from "../dom.js";
import { centre, distance, hexWidth, placeOf } from "./hex.js";

/** @typedef {import("./hex.js").Point} Point */
/** @typedef {Point & {scale: number}} View its middle, and pixels to a unit of the drawing */

const closest = 3;
const legible = 0.7; // names are hard to read below this scale
export const zoomStep = 1.4;

/** @type {View} */
let view = { x: 0, y: 0, scale: 1 };
let size = { width: 1, height: 1 };
let steered = false; // a person has panned or zoomed
let shape = ""; // the radius, width and height, as the stage gives them
/** @type {HTMLElement | null} */
let stage = null;

const resizes = new ResizeObserver(() => {
  measure();
  setView(steered ? view : opening());
});

function measure() {
  if (stage) size = { width: stage.clientWidth || 1, height: stage.clientHeight || 1 };
}

/** @param {import("./hex.js").Hex} hex */
export function onMap(hex) {
  const [radius = 0, width = 0, height = 0] = shape.split(" ").map(Number);
  const [column, row] = [hex[0] + (hex[1] >> 1) + (width >> 1), hex[1] + (height >> 1)];
  return radius ? distance(hex, [0, 0]) <= radius : column >= 0 && column < width && row >= 0 && row < height;
}

/**
 * @param {Point[]} points
 * @param {number} margin in hexes
 * @returns {View}
 */
function around(points, margin) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const scale = Math.min(size.width / (right - left + 2 * margin * hexWidth), size.height / (bottom - top + 2 * margin * hexWidth));
  return { x: (left + right) / 2, y: (top + bottom) / 2, scale };
}

/** The centres of the map's outermost hexes. */
function bounds() {
  const [left = 0, top = 0, right = 0, bottom = 0] = ((stage && stage.dataset.bounds) || "").split(" ").map(Number);
  return { left, top, right, bottom };
}

function whole() {
  const { left, top, right, bottom } = bounds();
  return around([{ x: left, y: top }, { x: right, y: bottom }], 0.7);
}

/** The tokens, with room round them to move. */
function action() {
  const points = [...document.querySelectorAll("#tokens .token")].map((token) => centre(placeOf(token)));
  if (points.length === 0) return whole();
  const fitted = around(points, 1.8);
  return { ...fitted, scale: Math.min(fitted.scale, Math.max(1.25, whole().scale)) };
}

const opening = () => (whole().scale >= legible ? whole() : action());

/** @type {(value: number, limit: number) => number} */
const within = (value, limit) => Math.max(-limit, Math.min(limit, value));

/** @param {number} scale */
const allowed = (scale) => Math.max(whole().scale, Math.min(scale, Math.max(closest, whole().scale)));

/** @param {View} wanted */
function setView(wanted) {
  if (!stage) return;
  const scale = allowed(wanted.scale);
  const all = scale <= whole().scale * 1.001;
  const { left, top, right, bottom } = bounds();
  const [x, y] = [Math.max(left, Math.min(right, wanted.x)), Math.max(top, Math.min(bottom, wanted.y))];
  view = all ? whole() : { x, y, scale };
  const [width, height] = [size.width / scale, size.height / scale];
  const box = [view.x - width / 2, view.y - height / 2, width, height].map((n) => n.toFixed(1)).join(" ");
  for (const layer of stage.querySelectorAll(".layer")) if (layer.getAttribute("viewBox") !== box) layer.setAttribute("viewBox", box);
  stage.toggleAttribute("data-resting", all || !steered);
  stage.toggleAttribute("data-far", scale < legible * 0.85);
  document.dispatchEvent(new Event("stagger:view"));
}

/**
 * Puts the view back after an update.
 * @param {boolean} following whether to keep the tokens in view, for as long as nobody has panned or zoomed
 */
export function settleView(following) {
  const now = find("#stage");
  const outline = (now && now.dataset.shape) || "";
  const fresh = now !== stage || outline !== shape;
  if (now !== stage) {
    resizes.disconnect();
    if ((stage = now)) resizes.observe(stage);
    measure();
  }
  shape = outline;
  if (fresh) steered = false;
  setView(fresh || (following && !steered) ? opening() : view);
}

/**
 * @param {Point} point on the screen
 * @returns {Point} in the drawing
 */
export function toMap({ x, y }) {
  const { left, top } = stage ? stage.getBoundingClientRect() : new DOMRect();
  return { x: view.x + (x - left - size.width / 2) / view.scale, y: view.y + (y - top - size.height / 2) / view.scale };
}

/**
 * Carries what lies under one point of the screen to another, and scales the map about it.
 * @param {Point} from
 * @param {Point} to
 * @param {number} factor
 */
export function steer(from, to, factor) {
  const [held, under] = [toMap(from), toMap(to)];
  const scale = allowed(view.scale * factor);
  const shrink = view.scale / scale;
  steered = true;
  setView({ x: held.x - (under.x - view.x) * shrink, y: held.y - (under.y - view.y) * shrink, scale });
}

/** @param {number} factor */
export function zoom(factor) {
  steered = true;
  setView({ ...view, scale: view.scale * factor });
}

/** Stops the view from refitting itself, as it must not while someone is working on the map. */
export function holdView() {
  steered = true;
}

/** Goes to the tokens, and from there to the whole map. */
export function fit() {
  const before = view;
  setView(action());
  steered = Math.hypot(view.x - before.x, view.y - before.y) < 1 && Math.abs(view.scale - before.scale) < 0.001;
  setView(steered ? whole() : view);
}

/**
 * Pans no further than it takes to show a hex.
 * @param {import("./hex.js").Hex} hex
 */
export function bringIntoView(hex) {
  const { x, y } = centre(hex);
  /** @type {(pixels: number) => number} */
  const room = (pixels) => Math.max(0, pixels / view.scale / 2 - 1.5 * hexWidth);
  setView({ x: x + within(view.x - x, room(size.width)), y: y + within(view.y - y, room(size.height)), scale: view.scale });
}

document.addEventListener("click", (event) => {
  const button = hit(event, "[data-zoom]");
  const way = button && button.dataset.zoom;
  if (way === "fit") fit();
  else if (way) zoom(way === "in" ? zoomStep : 1 / zoomStep);
});
