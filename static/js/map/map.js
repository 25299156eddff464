// The GM's map: decides what a pointer on it does, and keeps it drawn.
import { find, hit } from "../dom.js";
import { aimAt, aiming, pressAt, stopAiming } from "./aim.js";
import { pointOf, slop, watchGestures } from "./gestures.js";
import { hexAt, placeOf } from "./hex.js";
import { groundAt, parkCursor } from "./keys.js";
import { dropLine, endLine, lineTo, measuring } from "./measure.js";
import { carry, holding, letGo, pickUp, putDown, swingDoor, takeOff } from "./move.js";
import { dropStroke, finishStroke, painting, showBrush, strokeTo, tool } from "./paint.js";
import { slidePicture } from "./picture.js";
import { say } from "./sketch.js";
import { showTerrain } from "./terrain.js";
import { bringIntoView, holdView, settleView, toMap } from "./view.js";
import { pickTarget } from "../fight/pick.js";
import { fightPath } from "../fight/screen.js";

/** @typedef {import("./gestures.js").Drag} Drag */

/** Whether the press now under way is the map's own, so that its click must not pick a target. */
let spent = false;
/** The id of the token that the press tapped. */
let tapped = "";
/** What the press does if it turns out to be a click, and not a pan. @type {((hex: import("./hex.js").Hex) => unknown) | null} */
let onClick = null;
let pressedAt = { x: 0, y: 0 };
let inFocus = "";

/** @param {MouseEvent} event */
const hexUnder = (event) => hexAt(toMap(pointOf(event)));
/** @param {MouseEvent} event */
const carryTo = (event) => carry(hexUnder(event), event.shiftKey || tool() === "place");
/** @type {(event: MouseEvent, selector: string) => boolean} */
const over = (event, selector) => Boolean(document.elementFromPoint(event.clientX, event.clientY)?.closest(selector));

/**
 * The nearest token in the hex under a pointer. A whole hex is easier to hit than a disc.
 * @param {MouseEvent} event
 */
function tokenUnder(event) {
  /** @type {(token: Element) => number} */
  const off = (token) => {
    const box = find(".disc", token)?.getBoundingClientRect() ?? new DOMRect();
    return Math.hypot(box.x + box.width / 2 - event.clientX, box.y + box.height / 2 - event.clientY);
  };
  return [...document.querySelectorAll(`#tokens .token[data-at="${hexUnder(event)}"]`)].sort((a, b) => off(a) - off(b))[0] ?? null;
}

/** @param {PointerEvent} event */
function release(event) {
  parkCursor(hexUnder(event));
  if (over(event, "#stage")) {
    carryTo(event);
    putDown();
  } else if (over(event, "#map-foot")) takeOff();
  else letGo();
}

/**
 * @param {Element} source a token, or a button of the tray
 * @returns {Drag}
 */
function dragToken(source) {
  let lifted = false;
  return {
    move(event) {
      if (!lifted) pickUp(source);
      lifted = spent = true;
      carryTo(event);
    },
    end(event, moved) {
      if (moved) return release(event);
      spent = source.matches(".token") && tool() === "place";
      if (spent) pickUp(source);
      else tapped = source.getAttribute("data-target") ?? "";
    },
    cancel: letGo,
  };
}

/**
 * @param {PointerEvent} press
 * @returns {Drag}
 */
function dragLine(press) {
  /** @param {PointerEvent} event */
  const move = (event) => lineTo(toMap(pointOf(event)));
  dropLine();
  move(press);
  return { move, end: endLine, cancel: dropLine };
}

/**
 * @param {PointerEvent} event
 * @returns {Drag | null}
 */
function claim(event) {
  const source = hit(event, "[data-place]") ?? tokenUnder(event);
  holdView();
  find("#map-refusal")?.remove();
  if (source?.matches("[data-place]")) return dragToken(source);
  if (hit(event, ".way")) return null;
  parkCursor(hexUnder(event));
  spent = Boolean(holding()) || painting() || measuring() || aiming();
  if (aiming()) {
    onClick = pressAt;
    return null;
  }
  if (holding()) {
    carryTo(event);
    return { move: carryTo, end: release, cancel() {} };
  }
  say("");
  if (measuring()) return tool() === "picture" && event.shiftKey ? slidePicture(event) : dragLine(event);
  if (!painting() && source) return dragToken(source);
  if (!painting()) {
    onClick = swingDoor;
    return null;
  }
  strokeTo(hexUnder(event));
  return { move: (next) => strokeTo(hexUnder(next)), end: finishStroke, cancel: dropStroke };
}

/** @param {MouseEvent} event */
function click(event) {
  const [waiting, way] = [hit(event, "[data-place]"), hit(event, ".way")];
  const still = Math.hypot(event.clientX - pressedAt.x, event.clientY - pressedAt.y) < slop;
  if (onClick && still && event.detail > 0 && hit(event, "#stage")) onClick(hexUnder(event));
  if (spent && event.detail > 0 && hit(event, "#stage, [data-place]")) {
    event.stopPropagation();
  } else if (tapped && event.detail > 0) {
    event.stopPropagation();
    pickTarget(tapped, event.shiftKey || event.ctrlKey || event.metaKey);
  } else if (way && event.detail < 2) {
    find(`#answer button[value="${CSS.escape(way.dataset.answer ?? "")}"]`)?.click();
  } else if (waiting && holding() === waiting.dataset.place) {
    letGo();
  } else if (waiting) {
    pickUp(waiting);
    find("#stage")?.focus();
  }
}

/** @param {PointerEvent} event */
function hover(event) {
  const stage = hit(event, "#stage");
  if (!stage || event.buttons) return;
  stage.classList.toggle("at-door", find(`#terrain .door[data-at="${hexUnder(event)}"]`) !== null);
  if (aiming()) aimAt(hexUnder(event));
  else if (holding()) carryTo(event);
  else stage.title = groundAt(hexUnder(event));
}

function draw() {
  settleView(false);
  showTerrain(fightPath("/terrain"));
  if (!find("#stage")) [letGo, stopAiming, dropLine].forEach((giveUp) => giveUp());
  // A new target, or a new choice of hexes, is no use out of sight.
  const marked = [...document.querySelectorAll("#tokens :is(.token .aimed, .mark, .way)")];
  const wanted = marked.map((mark) => placeOf((mark.matches(".aimed") && mark.closest(".token")) || mark));
  if (wanted.join(" ") !== inFocus) wanted.forEach(bringIntoView);
  inFocus = wanted.join(" ");
}

document.addEventListener("pointerdown", (event) => ([spent, tapped, onClick, pressedAt] = [false, "", null, pointOf(event)]), true);
document.addEventListener("click", click, true);
document.addEventListener("pointermove", hover);
document.addEventListener("change", (event) => {
  if (!hit(event, "#map-tools")) return;
  letGo();
  dropStroke();
  dropLine();
  showBrush();
});
document.addEventListener("stagger:drawn", draw);
watchGestures(claim);
draw();
