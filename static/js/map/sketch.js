// What the GM's map shows and says of work in hand, and how that work is sent.
import { enter } from "../changes.js";
import { announce, find } from "../dom.js";
import { showTerrain } from "./terrain.js";
import { fightPath } from "../fight/screen.js";

/**
 * Adds a shape to the layer above the tokens.
 * @param {"path" | "g" | "circle" | "text"} kind
 * @param {Record<string, string>} attributes
 * @param {Element | null} [within]
 */
export function sketch(kind, attributes, within = find("#sketch")) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", kind);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  within?.append(shape);
  return shape;
}

/**
 * @param {string} text or "" to say no more
 * @param {boolean} [refused]
 */
export function say(text, refused = false) {
  const bubble = find("#map-says");
  if (!bubble) return;
  bubble.textContent = text;
  bubble.classList.toggle("refused", refused);
  announce(text);
}

/**
 * Sends a step in its place among the GM's other changes. Its sketch stays until the real thing is drawn.
 * @param {string} label what the backlog calls it
 * @param {Record<string, string | string[]>} fields
 * @param {Element} [standIn]
 * @param {string} [tail] of the address that it goes to
 * @returns {Promise<void>} settles once it has been answered and drawn
 */
export function send(label, fields, standIn, tail = "/act") {
  const values = Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, [value].flat()]));
  const answered = new Promise((over) => enter({ path: fightPath(tail), values, label, over: () => over(null) }));
  return answered.then(() => showTerrain(fightPath("/terrain"))).then(() => standIn?.remove());
}
