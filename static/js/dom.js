// Typed look-ups that the other modules share.

/**
 * An element that the page always has.
 * @param {string} id
 * @returns {HTMLElement}
 */
export function part(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement | null}
 */
export function find(selector, within = document) {
  return within.querySelector(selector);
}

/**
 * @param {string} selector must match inputs only
 * @param {ParentNode} [within]
 * @returns {HTMLInputElement[]}
 */
export function inputs(selector, within = document) {
  return [.../** @type {NodeListOf<HTMLInputElement>} */ (within.querySelectorAll(selector))];
}

/**
 * The element at or above an event's target that matches.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function hit(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * Has a screen reader say something.
 * @param {string} text
 */
export function announce(text) {
  if (text) part("announce").textContent = text;
}
