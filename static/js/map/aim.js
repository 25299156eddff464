// Aiming a power: its area follows the pointer, with the names of all whom it would catch, until a click uses it.
import { find, hit, inputs } from "../dom.js";
import { follower } from "./ask.js";
import { letGo } from "./move.js";
import { say, send, sketch } from "./sketch.js";
import { pickTarget } from "../fight/pick.js";

/** @typedef {import("./hex.js").Hex} Hex */

/**
 * @typedef {object} Aimed
 * @property {string} by
 * @property {string} power as the step takes it
 * @property {string} name
 * @property {string} at a hex, or "" before the first
 * @property {string} shownAt the hex whose area is drawn
 * @property {SVGElement} shape
 */

/** @type {Aimed | null} */
let aimed = null;

export const aiming = () => aimed !== null;

/** @param {Aimed} power */
const fieldsOf = ({ by, power, at }) => ({ "f.by": by, "f.power": power, "f.at": at });

const preview = follower(
  () => (aimed?.at ? `/aim?${new URLSearchParams(fieldsOf(aimed))}` : ""),
  ({ text, refused, area = "", caught = [] }) => {
    if (!aimed) return;
    aimed.shownAt = aimed.at;
    aimed.shape.replaceChildren();
    aimed.shape.classList.toggle("refused", refused);
    sketch("path", { d: area }, aimed.shape);
    for (const id of caught) {
      sketch("circle", { r: "22", transform: find(`#token-${id}`)?.getAttribute("transform") ?? "" }, aimed.shape);
    }
    say(`${aimed.name} · ${text}`, refused);
  },
);

/** @returns {boolean} whether a power was being aimed */
export function stopAiming() {
  if (!aimed) return false;
  aimed.shape.remove();
  aimed = null;
  say("");
  return true;
}

/** @param {Hex} hex */
export function aimAt(hex) {
  if (!aimed || aimed.at === String(hex)) return;
  aimed.at = String(hex);
  preview();
}

/**
 * Uses the power if its area has been shown at this hex, and otherwise shows it. So a finger taps twice.
 * @param {Hex} hex
 */
export function pressAt(hex) {
  if (!aimed || aimed.shownAt !== String(hex) || aimed.at !== aimed.shownAt) return aimAt(hex);
  const typed = String(inputs("#aim-typed:checked").length > 0);
  send(`Use ${aimed.name}`, { ...fieldsOf(aimed), typed }, aimed.shape, "/aim");
  aimed = null;
  say("");
}

document.addEventListener("click", (event) => {
  const button = hit(event, "[data-aim]");
  if (!button) return;
  const { aim: power = "", aimName: name = "", aimBy: by = "" } = button.dataset;
  stopAiming();
  letGo();
  button.closest("dialog")?.close();
  if (find("#roster input[name=target]:checked")) pickTarget("");
  aimed = { by, power, name, at: "", shownAt: "", shape: sketch("g", { class: "area" }) };
  find("#stage")?.focus();
  say(`${name}: point at a hex, and click to use it. Escape gives it up.`);
});

// Choosing another actor, action or power is giving this one up.
document.addEventListener("change", (event) => hit(event, "#by, #tabs, .act-form select, #map-tools") && stopAiming());
document.addEventListener("click", (event) => hit(event, "#roster, #next, [data-tab]") && stopAiming(), true);
