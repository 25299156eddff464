// Which part of the map is in view. It is kept here, since each update puts the server's view back.
import { find, hit } from "../dom.js";
import { centre, hexWidth, placeOf, rowHeight } from "./hex.js";

/** @typedef {import("./hex.js").Point} Point */
/** @typedef {Point & {scale: number}} View its middle, and pixels to a unit of the drawing */

const closest = 3;
const legible = 0.7; // names are hard to read below this scale
export const zoomStep = 1.4;

/** @type {View} */
let view = { x: 0, y: 0, scale: 1 };
let size = { width: 1, height: 1 };
let steered = false; // a person has panned or zoomed
let radius = 0;
/** @type {HTMLElement | null} */
let stage = null;

const resizes = new ResizeObserver(() => {
  measure();
  setView(steered ? view : opening());
});

function measure() {
  if (stage) size = { width: stage.clientWidth || 1, height: stage.clientHeight || 1 };
}

export const mapRadius = () => radius;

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

const reach = () => ({ x: radius * hexWidth, y: radius * rowHeight });
const whole = () => around([reach(), { x: -reach().x, y: -reach().y }], 0.7);

/** The tokens, with room round them to move. */
function action() {
  const points = [...document.querySelectorAll("#tokens .token")].map((token) => centre(placeOf(token)));
  const fitted = points.length > 0 ? around(points, 1.8) : { x: 0, y: 0, scale: legible };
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
  view = all ? whole() : { x: within(wanted.x, reach().x), y: within(wanted.y, reach().y), scale };
  const [width, height] = [size.width / scale, size.height / scale];
  const box = [view.x - width / 2, view.y - height / 2, width, height].map((n) => n.toFixed(1)).join(" ");
  for (const layer of stage.querySelectorAll(".layer")) if (layer.getAttribute("viewBox") !== box) layer.setAttribute("viewBox", box);
  stage.toggleAttribute("data-resting", all || !steered);
  stage.toggleAttribute("data-far", scale < legible * 0.85);
}

/**
 * Puts the view back after an update.
 * @param {boolean} following whether to keep the tokens in view, for as long as nobody has panned or zoomed
 */
export function settleView(following) {
  const now = find("#stage");
  const extent = Number(now && now.dataset.radius);
  const fresh = now !== stage || extent !== radius;
  if (now !== stage) {
    resizes.disconnect();
    if ((stage = now)) resizes.observe(stage);
    measure();
  }
  radius = extent;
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
