// The map by keyboard: a cursor that goes from hex to hex, and does there what a pointer would.
import { find } from "../dom.js";
import { aimAt, aiming, pressAt, stopAiming } from "./aim.js";
import { cancelDrag } from "./gestures.js";
import { centre, outline, placeOf } from "./hex.js";
import { dropLine, endLine, lineInHand, lineTo, measuring } from "./measure.js";
import { carry, holding, letGo, passThrough, pickUp, putDown, swingDoor, takeOff } from "./move.js";
import { dropStroke, finishStroke, painting, strokeTo, tool } from "./paint.js";
import { say, sketch } from "./sketch.js";
import { bringIntoView, fit, onMap, zoom, zoomStep } from "./view.js";
import { pickTarget } from "../fight/pick.js";

/** @typedef {import("./hex.js").Hex} Hex */

/** @type {Hex} */
let cursor = [0, 0];
let chosen = ""; // the id of the token meant, where several share the cursor's hex

/** @param {string} selector */
const all = (selector) => [...document.querySelectorAll(`#stage ${selector}`)];
/** @param {string} selector */
const here = (selector) => all(`${selector}[data-at="${cursor}"]`);
const tokenHere = () => here(".token").find((token) => token.id === chosen) ?? here(".token")[0];

/**
 * What the terrain is at a hex, in the server's words.
 * @param {Hex} hex
 */
export function groundAt(hex) {
  const { x, y } = centre(hex);
  const regions = all("#terrain [data-says]").filter((path) => path instanceof SVGPathElement && path.isPointInFill(new DOMPoint(x, y)));
  return regions.map((path) => path.getAttribute("data-says")).join(" · ");
}

/** @param {Hex} hex */
function goTo(hex) {
  cursor = hex;
  (find("#cursor") ?? sketch("path", { id: "cursor" })).setAttribute("d", outline(hex));
  bringIntoView(hex);
  if (aiming()) return aimAt(hex);
  if (lineInHand()) return lineTo(centre(hex));
  if (holding()) return carry(hex, tool() === "place");
  const said = [`[${hex.join(", ")}]`, tokenHere()?.querySelector("title")?.textContent, here(".way")[0]?.getAttribute("aria-label"), groundAt(hex)];
  say(said.filter(Boolean).join(" · "));
}

/**
 * Up and down zigzag, so that they keep to one column.
 * @param {string} key
 * @returns {Hex | undefined}
 */
function neighbour(key) {
  const [q, r] = cursor;
  const odd = Math.abs(r % 2);
  /** @type {Record<string, Hex>} */
  const ways = { ArrowLeft: [q - 1, r], ArrowRight: [q + 1, r], ArrowUp: [q + 1 - odd, r - 1], ArrowDown: [q - odd, r + 1] };
  return ways[key];
}

/** @param {number} step */
function nextToken(step) {
  const [tokens, present] = [all("#tokens .token"), tokenHere()];
  const next = tokens.at(present ? (tokens.indexOf(present) + step) % tokens.length : 0);
  if (!next) return;
  chosen = next.id;
  goTo(placeOf(next));
}

/** @param {boolean} free */
function press(free) {
  const [way, token] = [here(".way")[0], tokenHere()];
  if (way) {
    way.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  } else if (aiming()) {
    pressAt(cursor);
  } else if (holding()) {
    chosen = `token-${holding()}`;
    carry(cursor, free || tool() === "place");
    putDown();
  } else if (painting()) {
    strokeTo(cursor);
    finishStroke();
  } else if (lineInHand()) {
    endLine();
  } else if (measuring()) {
    lineTo(centre(cursor));
  } else if (token) {
    pickUp(token);
  } else {
    swingDoor(cursor);
  }
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key was the map's
 */
function handle({ key, shiftKey, repeat }) {
  // Held down, these would act again and again.
  if (repeat && ["Enter", " ", "Delete", "Backspace"].includes(key)) return true;
  const [to, token] = [neighbour(key), tokenHere()];
  if (to) {
    const next = onMap(to) ? to : cursor;
    if (shiftKey && painting()) [cursor, next].forEach(strokeTo);
    goTo(next);
  } else if (key === "Enter" || key === " ") press(shiftKey);
  else if (key.toLowerCase() === "n") nextToken(shiftKey ? -1 : 1);
  else if (key.toLowerCase() === "t" && token) pickTarget(token.getAttribute("data-target") ?? "", shiftKey);
  else if (key === "Delete" || key === "Backspace") {
    if (token && !holding()) pickUp(token);
    takeOff();
  } else if (key === "+" || key === "=") zoom(zoomStep);
  else if (key === "-") zoom(1 / zoomStep);
  else if (key.toLowerCase() === "f") fit();
  else return false;
  return true;
}

/** Puts the cursor where work is likeliest: on a hex to choose, the actor or the target. */
function begin() {
  const start = all(".way")[0] ?? (all(".token .acts")[0] ?? all(".token .aimed")[0])?.closest(".token");
  if (start && !holding()) chosen = start.id;
  goTo(start && !holding() ? placeOf(start) : onMap(cursor) ? cursor : [0, 0]);
}

/**
 * Lets the keys carry on from where a pointer was.
 * @param {Hex} hex
 */
export function parkCursor(hex) {
  if (onMap(hex)) cursor = hex;
  find("#cursor")?.remove();
}

// It captures, so that Escape gives up the work in hand before the screen takes it to clear the target.
document.addEventListener(
  "keydown",
  (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape" && (dropStroke() || stopAiming() || dropLine() || holding())) {
      cancelDrag();
      letGo();
      event.preventDefault();
    } else if (event.key.toLowerCase() === "v" && holding()) {
      if (!event.repeat) passThrough();
      event.preventDefault();
    } else if (event.target === find("#stage") && handle(event)) {
      event.preventDefault();
    }
  },
  true,
);

document.addEventListener("focusin", ({ target }) => find("#stage:focus-visible") === target && begin());
document.addEventListener("focusout", ({ target }) => {
  if (target !== find("#stage")) return;
  find("#cursor")?.remove();
  if (!holding() && !aiming()) say("");
});
