// Turns pointers on the map into pans, pinches and drags.
import { find, hit } from "../dom.js";
import { steer } from "./view.js";

/** @typedef {import("./hex.js").Point} Point */

/**
 * @typedef {object} Drag what a pointer does in place of panning
 * @property {(event: PointerEvent) => void} move
 * @property {(event: PointerEvent, moved: boolean) => void} end
 * @property {() => void} cancel
 */

export const slop = 6; // pixels that a tap may wander

/** @type {Map<number, Point>} */
const pointers = new Map();
/** @type {Drag | null} */
let drag = null;
let moved = false;

/** @type {(event: MouseEvent) => Point} */
export const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

/** Gives up the drag in hand, if there is one. */
export function cancelDrag() {
  if (drag) drag.cancel();
  drag = null;
}

/** @param {PointerEvent} event */
function follow(event) {
  const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
  if (!from || (!moved && Math.hypot(to.x - from.x, to.y - from.y) < slop)) return;
  // Once captured, the pointer's click goes to the stage and not to the token that it began on.
  const stage = find("#stage");
  if (stage && !moved) stage.setPointerCapture(event.pointerId);
  moved = true;
  pointers.set(event.pointerId, to);
  const other = [...pointers.values()].find((point) => point !== to);
  if (drag) return drag.move(event);
  if (!other) return steer(from, to, 1);
  /** @type {(point: Point) => Point} */
  const between = ({ x, y }) => ({ x: (x + other.x) / 2, y: (y + other.y) / 2 });
  /** @type {(point: Point) => number} */
  const span = ({ x, y }) => Math.hypot(x - other.x, y - other.y) || 1;
  steer(between(from), between(to), span(to) / span(from));
}

/** @param {WheelEvent} event */
function wheel(event) {
  // On a page that scrolls, the wheel is for scrolling. A pinch on a trackpad comes with Ctrl.
  const scrolls = document.documentElement.scrollHeight > innerHeight + 1;
  if (scrolls && !event.ctrlKey) return;
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
  steer(pointOf(event), pointOf(event), Math.exp(-Math.max(-30, Math.min(30, pixels)) / 130));
}

/** @param {(event: PointerEvent) => Drag | null} [claim] says what a first pointer does, if it is not to pan */
export function watchGestures(claim) {
  document.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) pointers.clear();
    if (hit(event, ".zoom") || !hit(event, "#stage, [data-place]") || event.button > 1) return;
    cancelDrag();
    moved = pointers.size > 0;
    if (pointers.size === 0 && event.button === 0) drag = claim ? claim(event) : null;
    pointers.set(event.pointerId, pointOf(event));
  });
  document.addEventListener("pointermove", follow);
  document.addEventListener("pointerup", (event) => {
    if (!pointers.delete(event.pointerId)) return;
    if (drag) drag.end(event, moved);
    drag = null;
  });
  document.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId) && cancelDrag());
  // A wheel listener that can cancel slows scrolling wherever it listens, so it goes on the stage alone.
  document.addEventListener("pointerover", (event) => {
    const stage = hit(event, "#stage");
    if (stage) stage.addEventListener("wheel", wheel, { passive: false });
  });
}
