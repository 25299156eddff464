// What the GM's map shows and says of work in hand, and how that work is sent.
import { announce, find, part } from "./dom.js";
import { showTerrain } from "./mapterrain.js";
import { request, whenIdle } from "./requests.js";

/** @param {string} tail */
export const fightPath = (tail) => part("screen").dataset.path + tail;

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
 * Sends a step after those already on their way. Its sketch stays until the real thing is drawn.
 * @param {Record<string, string>} values
 * @param {Element} [standIn]
 */
export function send(values, standIn) {
  whenIdle(async () => {
    await request("post", "/act", values);
    await showTerrain(fightPath("/terrain"));
    standIn?.remove();
  });
}
